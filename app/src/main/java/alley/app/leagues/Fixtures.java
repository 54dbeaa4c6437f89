package alley.app.leagues;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import alley.app.text.Message;
import alley.app.text.Problem;
import alley.bowling.Match;
import alley.bowling.league.Card;
import alley.bowling.league.Line;
import alley.bowling.league.Member;
import alley.bowling.league.Schedule;
import alley.bowling.league.Score;
import alley.bowling.league.Season;
import alley.bowling.league.Setting;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans who bowls where: the schedule, one week's pairings, and a club's lane draw. */
public record Fixtures(Leagues leagues) {
    /** Replaces the schedule from a week on. Position rounds are left for the standings to decide. */
    public void roundRobin(
            long id, List<String> teams, int from, int to, int firstLane, @Nullable LocalDate firstDate) {
        Checks.inRange("league.teams", teams.size(), 2, Schedule.MOST_TEAMS);
        Checks.inRange(
                "league.to-week",
                to,
                Checks.inRange("league.from-week", from, 1, Season.MOST_WEEKS),
                Season.MOST_WEEKS);
        Checks.inRange("league.first-lane", firstLane, 1, Checks.MOST_LANES - Schedule.MOST_TEAMS);
        if (firstLane % 2 == 0) {
            throw new Problem("league.odd-lane");
        }
        leagues.change(id, (tables, league) -> {
            Iterator<List<Schedule.Pairing>> rounds = Schedule.roundRobin(
                            league.season().teams().stream()
                                    .filter(teams::contains)
                                    .toList(),
                            to - from + 1,
                            firstLane)
                    .iterator();
            for (int week = from; week <= Math.max(to, league.season().lastWeek()); week++) {
                int number = week;
                checkUnbowled(league, league.season().week(week));
                boolean planned = week <= to
                        && !league.settings().weeks(Setting.POSITION_ROUNDS).contains(week);
                tables.saveWeek(
                        league,
                        week,
                        !planned
                                ? List.of()
                                : rounds.next().stream()
                                        .flatMap(pairing -> pairing
                                                .cards(
                                                        number,
                                                        firstDate == null
                                                                ? null
                                                                : firstDate.plusWeeks((long) number - from))
                                                .stream())
                                        .toList());
            }
        });
    }

    private static void checkUnbowled(League league, List<Card> cards) {
        cards.stream()
                .filter(card -> card.hasScores()
                        || (league.settings().isClub() && league.series(card).isPresent()))
                .findFirst()
                .ifPresent(card -> {
                    throw new Problem("league.on-card", card.week(), card.key(), Message.of("league.has-scores"));
                });
    }

    /** Sets one week's pairings. Each team keeps its scores, and a date of its own if it has one. */
    public void pair(long id, int week, @Nullable LocalDate date, List<Schedule.Pairing> pairings) {
        leagues.change(id, (tables, league) -> {
            Spellings spellings = new Spellings(tables.sql(), league.season());
            Map<String, Card> old =
                    new HashMap<>(league.season().week(week).stream().collect(toMap(Card::key, card -> card)));
            Map<String, Card> cards = new LinkedHashMap<>();
            for (Schedule.Pairing typed : pairings) {
                List<String> teams = Stream.of(typed.team(), typed.opponent())
                        .map(spellings::team)
                        .filter(team -> !team.isEmpty())
                        .toList();
                int lane = Checks.inRange("desk.lane", typed.lane(), 0, Checks.MOST_LANES);
                for (Card card : teams.isEmpty()
                        ? List.<Card>of()
                        : new Schedule.Pairing(lane, teams.get(0), teams.size() > 1 ? teams.get(1) : "")
                                .cards(week, date)) {
                    Card was = requireNonNullElse(old.remove(card.key()), card);
                    if (cards.put(
                                    card.key(),
                                    card.with(was.lines())
                                            .on(
                                                    was.date() == null || Objects.equals(was.date(), league.date(week))
                                                            ? date
                                                            : was.date()))
                            != null) {
                        throw new Problem("league.twice", card.team());
                    }
                    if (card.lane() > 0
                            && cards.values().stream()
                                            .filter(other -> other.lane() == card.lane())
                                            .count()
                                    > 1) {
                        throw new Problem("league.twice", Message.of("board.lane", card.lane()));
                    }
                }
            }
            checkUnbowled(league, List.copyOf(old.values()));
            tables.saveWeek(league, week, List.copyOf(cards.values()));
        });
    }

    /** Deals those who came over the lanes by lot. Anyone who is not on the roster joins it as a guest. */
    public void draw(long id, int week, List<String> present, int firstLane, int lanes, @Nullable LocalDate date) {
        Checks.inRange(
                "league.first-lane", firstLane, 1, Checks.MOST_LANES - Checks.inRange("web.lanes", lanes, 1, 120));
        leagues.change(id, (tables, league) -> {
            checkUnbowled(league, league.season().week(week));
            List<String> names = new ArrayList<>(present.stream()
                    .map(new Spellings(tables.sql(), league.season())::bowler)
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .toList());
            Checks.inRange("scorer.bowlers", names.size(), 1, lanes * Match.MOST_PLAYERS);
            tables.saveRoster(Stream.concat(
                            league.season().roster().stream(),
                            names.stream()
                                    .filter(name -> league.season().member(name).isEmpty())
                                    .map(Member::outsider))
                    .toList());
            Collections.shuffle(names);
            tables.saveWeek(
                    league,
                    week,
                    IntStream.range(0, Math.min(lanes, names.size()))
                            .mapToObj(lane -> new Card(
                                    week,
                                    date,
                                    firstLane + lane,
                                    "",
                                    "",
                                    IntStream.iterate(lane, at -> at < names.size(), at -> at + lanes)
                                            .mapToObj(at -> new Line(
                                                    names.get(at),
                                                    Collections.nCopies(
                                                            league.settings().games(), Score.PENDING)))
                                            .toList()))
                            .toList());
        });
    }
}
