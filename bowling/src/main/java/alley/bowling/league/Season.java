package alley.bowling.league;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** All the facts of a league. Everything else is worked out from these. */
public record Season(Settings settings, List<Member> roster, List<Card> cards) {
    public static final int MOST_WEEKS = 104;

    public Season {
        roster = List.copyOf(roster);
        cards = cards.stream()
                .sorted(comparingInt(Card::week).thenComparingInt(Card::lane))
                .toList();
    }

    public List<Card> week(int week) {
        return cards.stream().filter(card -> card.week() == week).toList();
    }

    /** The teams on the roster, and then any others that have a card. */
    public List<String> teams() {
        return Stream.concat(roster.stream().map(Member::team), cards.stream().map(Card::team))
                .filter(team -> !team.isEmpty())
                .distinct()
                .toList();
    }

    public Optional<Member> member(String bowler) {
        return roster.stream().filter(member -> member.bowler().equals(bowler)).findFirst();
    }

    /** The last week that is planned. */
    public int lastWeek() {
        return Stream.concat(cards.stream().map(Card::week), settings.weeks(Setting.POSITION_ROUNDS).stream())
                .max(Integer::compare)
                .orElse(0);
    }

    /** The latest week that was bowled, or 0. One team that has pre-bowled doesn't make a week. */
    public int latestWeek() {
        TreeMap<Integer, List<Card>> weeks = new TreeMap<>(cards.stream().collect(groupingBy(Card::week)));
        Function<Double, Optional<Integer>> bowledBy = share -> weeks.descendingMap().entrySet().stream()
                .filter(week -> week.getValue().stream().filter(Card::hasScores).count()
                        > share * (week.getValue().size() - 1))
                .map(Map.Entry::getKey)
                .findFirst();
        return bowledBy.apply(0.5).or(() -> bowledBy.apply(0.0)).orElse(0);
    }
}
