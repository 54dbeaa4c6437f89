package alley.competition.tournament;

import alley.bowling.Match;
import alley.competition.Competition;
import alley.competition.Finding;
import alley.competition.LiveScore;
import alley.competition.Season;
import alley.competition.Standings;
import alley.competition.cards.LaneSeries;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.figures.Averaging;
import alley.competition.figures.BowlerSeason;
import alley.competition.figures.BowlerStanding;
import alley.competition.figures.Highs;
import alley.competition.figures.Starter;
import alley.competition.money.FundShare;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A tournament after some squad. Each event is worked out when it is first asked for. */
public final class TournamentStandings implements Standings {
    private final Season season;
    private final int week;
    private final Tries tries;
    private final Map<String, EventTable> tables = new ConcurrentHashMap<>();

    TournamentStandings(Season season, int week) {
        this.season = season;
        this.week = week;
        this.tries = new Tries(season, week);
    }

    /** With every squad. */
    public static TournamentStandings now(Season season) {
        return (TournamentStandings) season.standings(Competition.MOST_WEEKS);
    }

    public Tries tries() {
        return tries;
    }

    public Tournament rules() {
        return tries.rules();
    }

    public EventTable table(Event event) {
        // Not computeIfAbsent, because a round asks for the table before it.
        EventTable table = tables.get(event.name());
        if (table == null) {
            Optional<Event> earlier = event.round().flatMap(round -> rules().event(round.after()));
            table = earlier.isPresent()
                    ? new Round(event, table(earlier.get()), tries).table()
                    : EventTable.of(event, tries, season.competition().entries().of(1, event.name()));
            tables.put(event.name(), table);
        }
        return table;
    }

    /** The re-entries that are being bowled and are not yet their entries' best tries, by the rows of those. */
    public Map<Result, Result> reEntries(EventTable table) {
        Event event = table.event();
        Map<Set<BowlerId>, Attempt> underWay = new HashMap<>();
        tries.in(event).stream()
                .filter(attempt -> attempt.toCome() > 0)
                .forEach(attempt -> underWay.putIfAbsent(Set.copyOf(attempt.bowlers()), attempt));
        Map<Result, Result> again = new HashMap<>();
        for (Result row : table.rows()) {
            Attempt attempt = underWay.get(Set.copyOf(row.attempt().bowlers()));
            if (attempt != null && row.attempt().toCome() == 0) {
                again.put(
                        row,
                        new Result(
                                0,
                                row.division(),
                                row.reached(),
                                attempt,
                                Result.Pins.of(attempt, event.scratch(), 0),
                                0));
            }
        }
        return again;
    }

    /** In the order of the rules. */
    public List<EventTable> tables() {
        return rules().events().stream().map(this::table).toList();
    }

    private Optional<Event> eventOf(int squad) {
        return Squad.in(season.competition(), squad).flatMap(own -> rules().event(own.event()));
    }

    @Override
    public int week() {
        return week;
    }

    @Override
    public int nights() {
        return Math.min(week, season.competition().lastWeek());
    }

    /** Those of the event that this squad is of. A team goes by one of its bowlers. */
    @Override
    public List<Placing> placings() {
        return eventOf(week).stream()
                .flatMap(event -> table(event).rows().stream())
                .map(row -> new Placing(row.lead(), row.place(), row.total()))
                .toList();
    }

    @Override
    public List<BowlerStanding> bowlers() {
        Map<BowlerId, BowlerSeason> seasons = new LinkedHashMap<>();
        season.competition().roster().forEach(member -> seasons.put(member.bowler(), BowlerSeason.START));
        for (Attempt attempt : rules().events().stream()
                .flatMap(event -> tries.in(event).stream())
                .toList()) {
            for (Attempt.Series series : attempt.series()) {
                List<Integer> games = series.games().stream()
                        .filter(Score::isBowled)
                        .map(Score::pins)
                        .toList();
                BowlerSeason before = seasons.getOrDefault(series.bowler(), BowlerSeason.START);
                seasons.put(
                        series.bowler(),
                        games.isEmpty()
                                ? before
                                : before.after(
                                        List.of(games), series.games().size(), pins -> pins + series.handicap()));
            }
        }
        Tournament rules = rules();
        List<BowlerStanding> rows = new ArrayList<>();
        seasons.forEach((bowler, own) -> {
            Membership member = tries.membership(bowler);
            rows.add(new BowlerStanding(
                    bowler,
                    member,
                    own,
                    new Starter(Averaging.FROM_THE_FIRST_GAME.of(own, member.entering()), rules.handicapOf(member))));
        });
        return rows;
    }

    @Override
    public List<Highs> highs() {
        return List.of();
    }

    @Override
    public List<FundShare> fundTable() {
        return List.of();
    }

    @Override
    public List<Finding> missing() {
        return season.competition().format(week).isDecided(season, week) ? List.of() : season.missingOwnGames(week);
    }

    @Override
    public Starter starter(BowlerId bowler, List<Integer> thatNight) {
        Membership member = tries.membership(bowler);
        boolean scratch = eventOf(week + 1).filter(Event::scratch).isPresent();
        return new Starter(
                Averaging.FROM_THE_FIRST_GAME.of(BowlerSeason.START, member.entering()),
                scratch ? 0 : rules().handicapOf(member));
    }

    @Override
    public LiveScore score(List<Match> games, LaneSeries lanes, List<Scorecard> cards) {
        return new LiveScore(
                lanes.withHandicaps(
                        games, line -> starter(line.owner(), List.of()).handicap()),
                List.of());
    }
}
