package alley.app.leagues;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import alley.app.text.Language;
import alley.bowling.league.Card;
import alley.bowling.league.Line;
import alley.bowling.league.Member;
import alley.bowling.league.Schedule;
import alley.bowling.league.Score;
import alley.bowling.league.Season;
import alley.bowling.league.Setting;
import alley.bowling.league.Settings;
import alley.bowling.league.Standings;
import alley.bowling.league.TeamSeason;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A stored league.
 *
 * @param published the latest week that members may see
 */
public record League(long id, String name, int published, Season season, Map<Slot, Stored> stored) {
    /** Which card of which week. */
    record Slot(int week, String key) {
        static Slot of(Card card) {
            return new Slot(card.week(), card.key());
        }
    }

    /** A card's row, with the series in which it is scored live and the games of it that have flowed in. */
    record Stored(long id, Card card, @Nullable String series, String flowed) {}

    public Settings settings() {
        return season.settings();
    }

    public String title(int week, Language language) {
        return name + " · " + label(week, language) + (date(week) == null ? "" : " · " + date(week));
    }

    /** A week, which a club calls a night. */
    public String label(int week, Language language) {
        return language.text(settings().isClub() ? "league.night-n" : "league.week-n", week);
    }

    public Optional<String> series(Card card) {
        return Optional.ofNullable(stored.get(Slot.of(card))).map(Stored::series);
    }

    /** A week's cards. Until they are stored, a position round follows the standings, and a club has one for everyone. */
    public List<Card> week(int week) {
        List<Card> cards = season.week(week);
        if (cards.isEmpty() && settings().isClub()) {
            return List.of(new Card(week, null, 0, "", "", List.of()));
        }
        if (!cards.isEmpty() || !settings().weeks(Setting.POSITION_ROUNDS).contains(week)) {
            return cards;
        }
        // A team that has left has no card in the weeks around.
        int near = season.cards().stream()
                .map(Card::week)
                .min(comparingInt(each -> Math.abs(2 * (each - week) - 1)))
                .orElse(0);
        List<String> still = season.week(near).stream().map(Card::team).toList();
        List<String> byPlace = Stream.concat(
                        Standings.of(season, week - 1).teams().stream().map(TeamSeason::team), still.stream())
                .distinct()
                .filter(team -> still.isEmpty() || still.contains(team))
                .toList();
        return Schedule.positionRound(byPlace, firstLane()).stream()
                .flatMap(pairing -> pairing.cards(week, date(week)).stream())
                .toList();
    }

    public int firstLane() {
        return season.cards().stream()
                .mapToInt(Card::lane)
                .filter(lane -> lane > 0)
                .min()
                .orElse(1);
    }

    /** The day on which most of a week is bowled. One that has no cards yet is a week after the one before. */
    public @Nullable LocalDate date(int week) {
        List<Card> cards = season.week(week);
        if (cards.isEmpty()) {
            return settings().isClub() || season.week(week - 1).isEmpty()
                    ? null
                    : Optional.ofNullable(date(week - 1))
                            .map(before -> before.plusWeeks(1))
                            .orElse(null);
        }
        return cards.stream()
                .flatMap(card -> Stream.ofNullable(card.date()))
                .collect(groupingBy(date -> date, TreeMap::new, counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    /** A card's lines, or else who is likely to bowl: the team's members, those of its last night first. */
    public List<Line> lineUp(Card card) {
        if (!card.lines().isEmpty()) {
            return card.lines();
        }
        List<String> members = season.roster().stream()
                .filter(member ->
                        settings().isClub() ? !member.guest() : member.team().equals(card.team()))
                .map(Member::bowler)
                .toList();
        List<Line> last = season.cards().stream()
                .filter(each -> each.week() < card.week() && each.team().equals(card.team()) && each.hasScores())
                .reduce((first, second) -> second)
                .map(Card::lines)
                .orElse(List.of());
        int size = settings().isClub() ? members.size() : settings().whole(Setting.TEAM_SIZE);
        Stream<Line> named = Stream.concat(last.stream().map(Line::bowler).filter(members::contains), members.stream())
                .distinct()
                .map(name -> new Line(name, Collections.nCopies(settings().games(), Score.PENDING)));
        return Stream.concat(
                        named,
                        Stream.generate(() ->
                                new Line("", Collections.nCopies(settings().games(), Score.VACANT))))
                .limit(size)
                .toList();
    }
}
