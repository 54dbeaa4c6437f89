package alley.app.leagues;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import alley.app.text.Message;
import alley.app.text.Problem;
import alley.bowling.league.Card;
import alley.bowling.league.Line;
import alley.bowling.league.Member;
import alley.bowling.league.Score;
import alley.bowling.league.Season;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes cards of the rows of a scores file. What the file doesn't say comes from the roster and the schedule. */
final class SheetCards {
    private final League league;
    private final ScoresFile file;
    private final Spellings spellings;
    private final Map<String, Member> roster;
    private final Map<Integer, Map<String, Card>> planned = new HashMap<>();
    private final SortedMap<Integer, Map<String, Card>> weeks = new TreeMap<>();
    private final Map<String, Message> strangers = new LinkedHashMap<>();
    private final Map<LocalDate, Integer> weekOfDate = new HashMap<>();

    /** The given week, if it is not 0, is that of rows which name none. */
    SheetCards(League league, ScoresFile file, int givenWeek, Spellings spellings) {
        this.league = league;
        this.file = file;
        this.spellings = spellings;
        this.roster = league.season().roster().stream().collect(toMap(Member::bowler, member -> member));
        league.season().cards().stream()
                .map(Card::week)
                .distinct()
                .forEach(week -> Optional.ofNullable(league.date(week)).ifPresent(date -> weekOfDate.put(date, week)));
        int next = league.season().latestWeek();
        for (LocalDate date : file.rows().stream()
                .flatMap(row -> Stream.ofNullable(file.dates().of(row.date())))
                .distinct()
                .sorted()
                .filter(date -> !weekOfDate.containsKey(date))
                .toList()) {
            weekOfDate.put(date, ++next);
        }
        List<Message> faults = new ArrayList<>();
        for (ScoresFile.Written row : file.rows()) {
            try {
                add(row, givenWeek);
            } catch (Problem fault) {
                faults.add(row.place().in(file.file(), fault));
            }
        }
        if (!faults.isEmpty()) {
            throw Problem.all(faults);
        }
    }

    private void add(ScoresFile.Written row, int givenWeek) {
        LocalDate date = file.dates().of(row.date());
        int week = row.week() > 0 ? row.week() : givenWeek > 0 ? givenWeek : weekOfDate.getOrDefault(date, 0);
        if (week == 0) {
            throw new Problem("league.which-week");
        }
        Line line = new Line(spellings.bowler(row.line().bowler()), row.line().scores());
        String team = league.settings().isClub()
                ? ""
                : row.team() != null
                        ? spellings.team(row.team())
                        : roster.getOrDefault(line.bowler(), Member.outsider(""))
                                .team();
        if (!line.bowler().isEmpty() && !roster.containsKey(line.bowler())) {
            strangers.putIfAbsent(
                    line.bowler(), row.place().in(file.file(), Message.of("league.not-on-roster", line.bowler())));
        }
        if (team.isEmpty() && !league.settings().isClub()) {
            if (line.scores().stream().anyMatch(Score::isPresent)) {
                if (row.team() == null && strangers.containsKey(line.bowler())) {
                    throw new Problem("league.not-on-roster", line.bowler());
                }
                throw row.team() == null || row.team().isEmpty()
                        ? new Problem("league.which-team", line.bowler())
                        : new Problem("league.scores-for-bye");
            }
            return;
        }
        Card plan = plan(Checks.inRange("league.week", week, 1, Season.MOST_WEEKS), team, row.lane(), line.bowler());
        if (row.opponent() == null
                && !league.settings().isClub()
                && !planned(week).containsKey(team)) {
            throw new Problem("league.which-opponent", team);
        }
        String opponent = league.settings().isClub()
                ? ""
                : row.opponent() == null ? plan.opponent() : spellings.team(row.opponent());
        Card card = new Card(
                week,
                date != null ? date : plan.date(),
                row.lane() > 0 ? row.lane() : plan.lane(),
                team,
                opponent,
                List.of());
        Card before = weeks.computeIfAbsent(week, same -> new LinkedHashMap<>()).getOrDefault(card.key(), card);
        if (!before.opponent().equals(opponent)) {
            throw new Problem("league.two-opponents", team);
        }
        boolean fixture = line.bowler().isEmpty() && line.scores().stream().allMatch(Score.PENDING::equals);
        Checks.inRange("league.rows", before.lines().size(), 0, Checks.MOST_MEMBERS);
        requireNonNull(weeks.get(week))
                .put(
                        card.key(),
                        fixture
                                ? before
                                : before.with(Stream.concat(before.lines().stream(), Stream.of(line))
                                        .toList()));
    }

    private Map<String, Card> planned(int week) {
        return planned.computeIfAbsent(
                week, same -> league.week(week).stream().collect(toMap(Card::key, card -> card)));
    }

    /** A club's bowler stays on the lane that was drawn. */
    private Card plan(int week, String team, int lane, String bowler) {
        return planned(week).values().stream()
                .filter(card -> !team.isEmpty()
                        ? card.team().equals(team)
                        : lane > 0
                                ? card.lane() == lane
                                : card.lines().stream()
                                        .anyMatch(line -> line.bowler().equals(bowler)))
                .findFirst()
                .orElseGet(() -> new Card(week, league.date(week), lane, team, "", List.of()));
    }

    /** Those who are not on the roster, each with where they first appear. */
    Map<String, Message> strangers() {
        return strangers;
    }

    Set<Integer> weeks() {
        return weeks.keySet();
    }

    /** A week's cards. An opponent without rows has forfeited, and a match that the file leaves out is a fixture again. */
    List<Card> cards(int week) {
        Map<String, Card> cards = new LinkedHashMap<>(weeks.getOrDefault(week, Map.of()));
        for (Card card : List.copyOf(cards.values())) {
            if (!card.opponent().isEmpty()) {
                int lane = card.lane() == 0 ? 0 : card.lane() + (card.lane() % 2 == 0 ? -1 : 1);
                cards.putIfAbsent(
                        card.opponent(),
                        new Card(
                                week,
                                card.date(),
                                lane,
                                card.opponent(),
                                card.team(),
                                card.hasScores() ? List.of(new Line("", List.of())) : List.of()));
            }
        }
        Set<String> inFile = Set.copyOf(cards.keySet());
        league.season().week(week).stream()
                .filter(card -> !card.team().isEmpty() && !inFile.contains(card.opponent()))
                .forEach(card -> cards.putIfAbsent(card.key(), card.with(List.of())));
        return List.copyOf(cards.values());
    }
}
