package alley.bowling.league;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A league as it stands at the end of a week: a fold over its cards, from the first week on. */
public final class Standings {
    private final Settings settings;
    private final int week;
    private final Map<String, BowlerSeason> bowlers = new LinkedHashMap<>();
    private final Map<String, TeamSeason> teams = new LinkedHashMap<>();
    private List<Recap> recaps = List.of();
    private int nights;

    private Standings(Season season, int week) {
        this.settings = season.settings();
        this.week = week;
        season.roster().forEach(member -> bowlers.putIfAbsent(member.bowler(), BowlerSeason.start(member)));
        Map<Integer, List<Card>> weeks = season.cards().stream().collect(groupingBy(Card::week));
        for (int each = 1; each <= week; each++) {
            if (settings.weeks(Setting.SPLIT_AFTER).contains(each - 1)) {
                teams.replaceAll((name, team) -> team.restarted());
            }
            bowl(weeks.getOrDefault(each, List.of()));
        }
        if (teams.isEmpty()) {
            season.teams().forEach(team -> teams.put(team, TeamSeason.start(team)));
        }
    }

    public static Standings of(Season season, int week) {
        return new Standings(season, week);
    }

    private void bowl(List<Card> cards) {
        Map<String, List<List<Integer>>> bowled = new LinkedHashMap<>();
        cards.stream()
                .flatMap(card -> card.lines().stream())
                .filter(line -> !line.bowled().isEmpty())
                .forEach(line -> bowled.computeIfAbsent(line.bowler(), name -> new ArrayList<>())
                        .add(line.bowled()));
        Map<String, Starter> tonight = new HashMap<>();
        Function<String, Starter> starters = name -> tonight.computeIfAbsent(
                name,
                same -> starter(
                        name,
                        bowled.getOrDefault(name, List.of()).stream()
                                .flatMap(List::stream)
                                .toList()));
        recaps = Recap.of(cards, settings, starters);
        for (Recap recap : settings.isClub() ? List.<Recap>of() : recaps) {
            teams.put(
                    recap.card().team(),
                    teams.computeIfAbsent(recap.card().team(), TeamSeason::start)
                            .after(recap));
        }
        bowled.forEach((name, lines) -> bowlers.put(
                name, bowler(name).after(lines, settings, starters.apply(name).handicap())));
        nights += bowled.isEmpty() ? 0 : 1;
    }

    /** How a bowler starts the next night. Only a newcomer's average depends on the games of that night. */
    public Starter starter(String name, List<Integer> thatNight) {
        BowlerSeason bowler = bowler(name);
        Average average =
                bowler.average(settings).exists() ? bowler.average(settings) : Average.ofFirstNight(thatNight);
        return new Starter(average, bowler.handicap(settings, average));
    }

    public BowlerSeason bowler(String name) {
        return bowlers.getOrDefault(name, BowlerSeason.start(Member.outsider(name)));
    }

    public Settings settings() {
        return settings;
    }

    public int week() {
        return week;
    }

    /** How many weeks have been bowled. */
    public int nights() {
        return nights;
    }

    /** That week's results, by lane. */
    public List<Recap> recaps() {
        return recaps;
    }

    /** In the roster's order. A club's season table has no guests, and goes by average. */
    public List<BowlerSeason> bowlers() {
        return !settings.isClub()
                ? List.copyOf(bowlers.values())
                : bowlers.values().stream()
                        .filter(bowler -> !bowler.member().guest())
                        .sorted(comparingDouble(bowler -> -bowler.pins() / (double) Math.max(1, bowler.games())))
                        .toList();
    }

    /** By points, and then by pins with handicap. */
    public List<TeamSeason> teams() {
        return Places.of(
                teams.values(),
                comparingDouble(TeamSeason::points)
                        .thenComparingInt(TeamSeason::totalPins)
                        .reversed(),
                TeamSeason::placed);
    }
}
