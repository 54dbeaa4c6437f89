package alley.app.web.competitions;

import alley.app.competitions.Competitions;
import alley.app.competitions.Kind;
import alley.app.competitions.Opened;
import alley.app.competitions.words.Labels;
import alley.app.tables.TitledTable;
import alley.app.text.Message;
import alley.app.web.http.Page;
import alley.competition.Competition;
import alley.competition.Sitting;
import alley.competition.cards.Card;
import alley.competition.cards.Score;
import alley.competition.roster.BowlerId;
import alley.competition.roster.TeamId;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The parts of a competition's pages that are a format's own. */
public interface FormatPages {
    /** A template, with what it shows. */
    record Part(String template, Object view) {}

    /** A week's page: what stands above the scores, and whether they and Publish are shown too. */
    record Top(Part part, boolean showsScores, boolean showsPublishing) {}

    /** A page of the format's own that members can open. */
    record Link(String label, String path) {}

    Kind module();

    /** Adds the routes of its own pages, and those that its parts post to. */
    void add(Edits edits);

    /** The body of a week's standings sheet. */
    Part sheet(Opened opened, int week, Page page);

    /** What heads each page of that sheet, after its name. */
    default List<String> heading(Opened opened, int week, Page page) {
        List<String> parts = new ArrayList<>(List.of(page.say(opened.labels().week(week))));
        opened.competition().date(week).ifPresent(date -> parts.add(page.day(date)));
        return parts;
    }

    /** The pages that go with that sheet. */
    default List<Link> links(Opened opened, int week, Page page) {
        Link sideGames = new Link(page.t("side.title"), "/leagues/" + opened.id() + "/live");
        return opened.competition().format(week).sides().isEmpty() ? List.of() : List.of(sideGames);
    }

    /** Returns the page that members reach from the list of competitions. */
    default Link membersLink(long id, Page page) {
        return new Link(page.t("league.standings"), "/leagues/" + id);
    }

    default boolean hasLivePage(Competition competition) {
        return competition.formats().entries().stream()
                .anyMatch(rules -> !rules.value().sides().isEmpty());
    }

    /** Whether a bowler can be picked on the live page. */
    default boolean isOnLivePage(Competition competition, BowlerId bowler) {
        return competition.entries().names(bowler);
    }

    /** Each match's scores in full, where the format has matches. With a team, only its own. */
    default Optional<Part> recaps(Opened opened, int week, TeamId team, Page page) {
        return Optional.empty();
    }

    /**
     * Who bowls where in a week.
     *
     * @param step of a page that has steps, or 0 for the one that is next
     */
    Top top(Opened opened, int week, int step, Page page, LocalDate today);

    /** What the set-up page has beside the roster and the rules. */
    Optional<Part> setUp(Opened opened, Competitions competitions);

    /** What the page of the night has above its side games: for one bowler, or for nobody in particular. */
    default Optional<Part> tonight(Opened opened, BowlerId bowler, Page page) {
        return Optional.empty();
    }

    /** What a box can be filled with by one tap. */
    default List<Score> marks() {
        return List.of(Score.NONE);
    }

    /** The small print by a card's name: unless a format has its own, the teams that are on the card. */
    default List<Message> about(Card card, Opened opened) {
        Sitting sitting = opened.competition().sitting(card.week());
        return card.lines().stream()
                .map(line -> sitting.teamOf(line.bowler()))
                .filter(team -> card.lane() > 0 && !team.isEmpty())
                .distinct()
                .map(Labels::team)
                .toList();
    }

    /** The totals under the cards that have any, by each card's id. */
    Map<Integer, List<GridView.Totals>> totals(Opened opened, int week);

    /** What the host can do next, which follows the scores as they come in. */
    default Optional<Part> next(Opened opened) {
        return Optional.empty();
    }

    /** The places that win a prize in each of its own events. */
    default List<TitledTable> prizeLists(Opened opened, Page page) {
        return List.of();
    }
}
