package alley.app.competitions.ui;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Competitions;
import alley.app.competitions.FormatModule;
import alley.app.competitions.words.Labels;
import alley.app.tables.TitledTable;
import alley.app.text.Message;
import alley.app.web.http.Page;
import alley.app.web.site.Site;
import alley.competition.cards.Card;
import alley.competition.cards.Score;
import alley.competition.core.Competition;
import alley.competition.core.SessionDetails;
import alley.competition.roster.BowlerId;
import alley.competition.roster.TeamId;
import gg.jte.Content;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The parts of a competition's pages that are a format's own. */
public interface FormatPages {
    /** A template, with what it shows. */
    record PagePart(String template, Object view) {
        public Content render(Site site, Page page) {
            return site.pages().part(template, page, view);
        }
    }

    /** A week's page: what stands above the scores, and whether they and Publish are shown too. */
    record SessionTop(PagePart part, boolean showsScores, boolean showsPublishing) {}

    /** A page of the format's own that members can open. */
    record Link(String label, String path) {}

    FormatModule module();

    /** Adds the routes of its own pages, and those that its parts post to. */
    void add(EditRoutes edits);

    /** The body of a week's standings sheet. */
    PagePart sheet(CompetitionSnapshot snapshot, int session, Page page);

    /** What heads each page of that sheet, after its name. */
    default List<String> heading(CompetitionSnapshot snapshot, int session, Page page) {
        List<String> parts = new ArrayList<>(List.of(page.say(snapshot.labels().session(session))));
        snapshot.competition().date(session).ifPresent(date -> parts.add(page.day(date)));
        return parts;
    }

    /** The pages that go with that sheet. */
    default List<Link> links(CompetitionSnapshot snapshot, int session, Page page) {
        Link sideGames = new Link(page.t("side.title"), "/leagues/" + snapshot.id() + "/live");
        return snapshot.competition().format(session).sideGames().isEmpty() ? List.of() : List.of(sideGames);
    }

    /** Returns the page that members reach from the list of competitions. */
    default Link membersLink(long id, Page page) {
        return new Link(page.t("league.standings"), "/leagues/" + id);
    }

    default boolean hasLivePage(Competition competition) {
        return competition.formats().entries().stream()
                .anyMatch(rules -> !rules.value().sideGames().isEmpty());
    }

    /** Whether a bowler can be picked on the live page. */
    default boolean isOnLivePage(Competition competition, BowlerId bowler) {
        return competition.entries().names(bowler);
    }

    /** Each match's scores in full, where the format has matches. With a team, only its own. */
    default Optional<PagePart> recaps(CompetitionSnapshot snapshot, int session, TeamId team, Page page) {
        return Optional.empty();
    }

    /**
     * Who bowls where in a week.
     *
     * @param step of a page that has steps, or 0 for the one that is next
     */
    SessionTop top(CompetitionSnapshot snapshot, int session, int step, Page page, LocalDate today);

    /** What the set-up page has beside the roster and the rules. */
    Optional<PagePart> setUp(CompetitionSnapshot snapshot, Competitions competitions);

    /** What the page of the night has above its side games: for one bowler, or for nobody in particular. */
    default Optional<PagePart> tonight(CompetitionSnapshot snapshot, BowlerId bowler, Page page) {
        return Optional.empty();
    }

    /** What a box can be filled with by one tap. */
    default List<Score> marks() {
        return List.of(Score.NONE);
    }

    /** The small print by a card's name: unless a format has its own, the teams that are on the card. */
    default List<Message> about(Card card, CompetitionSnapshot snapshot) {
        SessionDetails details = snapshot.competition().details(card.session());
        return card.lines().stream()
                .map(line -> details.teamOf(line.bowler()))
                .filter(team -> card.lane() > 0 && !team.isEmpty())
                .distinct()
                .map(Labels::team)
                .toList();
    }

    /** The totals under the cards that have any, by each card's id. */
    Map<Integer, List<GridView.Totals>> totals(CompetitionSnapshot snapshot, int session);

    /** What the host can do next, which follows the scores as they come in. */
    default Optional<PagePart> next(CompetitionSnapshot snapshot) {
        return Optional.empty();
    }

    /** The places that win a prize in each of its own events. */
    default List<TitledTable> prizeLists(CompetitionSnapshot snapshot, Page page) {
        return List.of();
    }
}
