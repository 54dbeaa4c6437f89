package alley.app.web.competitions;

import alley.app.competitions.Opened;
import alley.app.competitions.words.Labels;
import alley.app.text.Message;
import alley.app.web.http.Page;
import alley.competition.cards.Card;
import alley.competition.cards.Score;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The parts of a competition's pages that are a format's own. */
public interface FormatPages {
    /** A template, with what it shows. */
    record Part(String template, Object view) {}

    /** Adds the routes that its parts post to. */
    void add(Edits edits);

    /** The body of a week's standings sheet. */
    Part sheet(Opened opened, int week, Page page);

    /** Each match's scores in full, where the format has matches. */
    Optional<Part> recaps(Opened opened, int week, Page page);

    /** Who bowls where in a week. */
    Part lanes(Opened opened, int week, LocalDate today);

    /** What the set-up page has beside the roster and the rules. */
    Optional<Part> setUp(Opened opened);

    /** The roster's columns after the name, as {@link RosterView} knows them. */
    List<RosterView.Column> rosterColumns();

    /** What a box can be filled with by one tap. */
    List<Score> marks();

    /** The small print by a card's name. */
    List<Message> about(Card card, Labels labels);

    /** The small print under the cards that have any, by each card's id. */
    Map<Integer, Message> sums(Opened opened, int week);
}
