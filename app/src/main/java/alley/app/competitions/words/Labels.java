package alley.app.competitions.words;

import alley.app.competitions.rules.ScoreCells;
import alley.app.games.Bowlers;
import alley.app.store.Sql;
import alley.app.text.Message;
import alley.competition.Competition;
import alley.competition.Sitting;
import alley.competition.cards.Card;
import alley.competition.cards.Score;
import alley.competition.club.ClubNight;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Entrant;
import alley.competition.roster.TeamId;
import alley.competition.tournament.Squad;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The names that go with a competition's ids. Each bowler's is looked up when it is first shown. */
public final class Labels {
    private final Competition competition;
    private final Function<BowlerId, String> lookUp;
    private final Map<BowlerId, String> known;

    public Labels(Competition competition, Function<BowlerId, String> lookUp) {
        this(competition, lookUp, new HashMap<>(Map.of(BowlerId.NOBODY, "")));
    }

    private Labels(Competition competition, Function<BowlerId, String> lookUp, Map<BowlerId, String> known) {
        this.competition = competition;
        this.lookUp = lookUp;
        this.known = known;
    }

    public static Labels of(Sql sql, Competition competition) {
        return new Labels(competition, bowler -> lookUp(sql, competition, bowler));
    }

    public static String lookUp(Sql sql, Competition competition, BowlerId bowler) {
        return Bowlers.nameAmong(sql, bowler.value(), other -> competition.names(new BowlerId(other)));
    }

    /** The same bowlers, in another state of the competition. */
    public Labels in(Competition other) {
        return new Labels(other, lookUp, known);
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

    /** A week, which a club calls a night. A tournament's squad goes by its event. */
    public Message week(int week) {
        if (competition.sitting(week).plan() instanceof Squad squad) {
            return squad(squad);
        }
        return week == 0 ? Message.of("league.before-season") : Message.of("league.week-n." + kind(), week);
    }

    /** The word for a week, without a number. */
    public Message unit() {
        return Message.of("league.unit." + kind());
    }

    /** What ends the key of a message that differs between formats. A competition has one format all season. */
    public String kind() {
        return competition.format(1).kind();
    }

    public Message weeks(int first, int last) {
        return first == last ? week(last) : Message.of("history.weeks", week(first), week(last));
    }

    public Message title(int week) {
        Message title = Message.of("league.title-of", competition.name(), week(week));
        return competition
                .date(week)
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
        return Message.of("league.on-card", week(card.week()), card(card), what);
    }

    /** A team of one week. Those that are drawn have only a number. */
    public static Message team(String name) {
        if (name.isEmpty()) {
            return Message.of("club.no-team");
        }
        return name.matches("[0-9]+") ? Message.of("club.team-n", name) : Message.plain(name);
    }

    public static Message squad(Squad squad) {
        Message title = Message.plain(squad.event());
        if (!squad.name().isEmpty() || squad.match() > 0) {
            title = Message.of(
                    "league.title-of",
                    title,
                    squad.match() > 0 ? Message.of("tournament.match", squad.match()) : squad.name());
        }
        return squad.isRollOff() ? Message.of("league.title-of", title, Message.of("tournament.roll-off")) : title;
    }

    /** What a week is for. */
    static Message plan(Sitting sitting) {
        if (sitting.plan() instanceof Squad squad) {
            return squad.moves().game() > 1
                    ? Message.of("tournament.moved", squad.moves().game())
                    : Message.of(squad.seeds().field().isEmpty() ? "tournament.squad-set" : "tournament.seated");
        }
        ClubNight night = ClubNight.of(sitting);
        return Message.list(List.of(
                Message.of(night.extra() ? "club.extra" : "club.regular"),
                Message.of("club.teams-by." + night.teamScore().name())));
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
