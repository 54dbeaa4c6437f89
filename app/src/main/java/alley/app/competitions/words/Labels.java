package alley.app.competitions.words;

import alley.app.competitions.rules.FormatCatalog;
import alley.app.competitions.rules.ScoreCells;
import alley.app.competitions.rules.SessionPlans;
import alley.app.games.Bowlers;
import alley.app.store.Sql;
import alley.app.text.Message;
import alley.competition.cards.Card;
import alley.competition.cards.Score;
import alley.competition.core.Competition;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Entrant;
import alley.competition.roster.TeamId;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The names that go with a competition's ids. Each bowler's is looked up when it is first shown. */
public final class Labels {
    private final Competition competition;
    private final FormatCatalog catalog;
    private final Function<BowlerId, String> lookUp;
    private final Map<BowlerId, String> known;

    public Labels(Competition competition, FormatCatalog catalog, Function<BowlerId, String> lookUp) {
        this(competition, catalog, lookUp, new HashMap<>(Map.of(BowlerId.NOBODY, "")));
    }

    private Labels(
            Competition competition,
            FormatCatalog catalog,
            Function<BowlerId, String> lookUp,
            Map<BowlerId, String> known) {
        this.competition = competition;
        this.catalog = catalog;
        this.lookUp = lookUp;
        this.known = known;
    }

    public static Labels of(Sql sql, FormatCatalog catalog, Competition competition) {
        return new Labels(competition, catalog, bowler -> lookUp(sql, competition, bowler));
    }

    public static String lookUp(Sql sql, Competition competition, BowlerId bowler) {
        return Bowlers.nameAmong(sql, bowler.value(), other -> competition.names(new BowlerId(other)));
    }

    /** The same bowlers, in another state of the competition. */
    public Labels in(Competition other) {
        return new Labels(other, catalog, lookUp, known);
    }

    /** It is empty for nobody, and for no team. */
    public String of(Entrant entrant) {
        return entrant instanceof BowlerId bowler
                ? known.computeIfAbsent(bowler, lookUp)
                : competition.teamName((TeamId) entrant);
    }

    /** A team with its number, which is fixed for the season. */
    public String numbered(TeamId team) {
        return team.isTeam() ? of(team) + " (" + team.value() + ")" : "";
    }

    public SessionPlans plans() {
        return catalog.of(competition).plans();
    }

    /** Returns a session's name in its format's word, such as "Week 3" or "Night 3". */
    public Message session(int session) {
        return plans().label(competition, session);
    }

    /** Names the period that a session's money, side games and rules belong to. It is empty in a tournament. */
    public Optional<Message> period(int session) {
        return plans().periodLabel(competition, session);
    }

    /** The word for a week, without a number. */
    public Message unit() {
        return Message.of("league.unit." + kind());
    }

    /** What ends the key of a message that differs between formats. A competition has one format all season. */
    public String kind() {
        return competition.format().kind();
    }

    public Message sessions(int first, int last) {
        return first == last ? session(last) : Message.of("history.weeks", session(first), session(last));
    }

    public Message title(int session) {
        Message title = Message.of("league.title-of", competition.name(), session(session));
        return competition
                .date(session)
                .map(date -> Message.of("league.title-of", title, date))
                .orElse(title);
    }

    /** A card's team, or else its lane. */
    public Message card(Card card) {
        if (card.team().isTeam()) {
            return Message.plain(of(card.team()));
        }
        return card.lane() > 0 ? Message.of("board.lane", card.lane()) : Message.of("league.everyone");
    }

    /** Something about a card, with where it is. */
    public Message onCard(Card card, Message what) {
        return Message.of("league.on-card", session(card.session()), card(card), what);
    }

    /** A team of one week. Those that are drawn have only a number. */
    public static Message team(String name) {
        if (name.isEmpty()) {
            return Message.of("club.no-team");
        }
        return name.matches("[0-9]+") ? Message.of("club.team-n", name) : Message.plain(name);
    }

    public static Message score(Score score) {
        return score.isBowled()
                ? Message.plain(score)
                : Message.of("league.kind." + score.kind().name(), score.pins());
    }

    /** A score in a box of the grid. It comes back as it is shown, so {@link ScoreCells} reads it in every language. */
    public static Message inBox(Score score) {
        return score.isBlind() ? score(score) : Message.plain(ScoreCells.inBox(score));
    }
}
