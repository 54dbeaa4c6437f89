package alley.app.leagues;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.league.Card;
import alley.bowling.league.Line;
import alley.bowling.league.Schedule;
import alley.bowling.league.Score;
import alley.bowling.league.Season;
import alley.bowling.league.Setting;
import alley.bowling.league.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What must hold of a league after any change. */
final class Checks {
    static final int MOST_MEMBERS = 1_000;
    static final int MOST_LANES = 999;

    private Checks() {}

    static boolean isBye(String team) {
        return Names.key(team).matches("|-|bye( team)?|부전승");
    }

    static int inRange(String what, int number, int least, int most) {
        if (number < least || number > most) {
            throw new Problem("league.out-of-range", Message.of(what), number, least, most);
        }
        return number;
    }

    static void check(Season season) {
        check(season, card -> true);
    }

    /** Checks the whole, and of its cards those that pass this test. */
    static void check(Season season, Predicate<Card> checked) {
        Settings settings = season.settings();
        inRange("league.roster", season.roster().size(), 0, MOST_MEMBERS);
        inRange("league.teams", season.teams().size(), 0, 2 * Schedule.MOST_TEAMS);
        inRange(
                "league.setting.legal-lineup",
                settings.whole(Setting.LEGAL_LINEUP),
                0,
                settings.whole(Setting.TEAM_SIZE));
        List<Message> faults = new ArrayList<>();
        season.cards().stream()
                .collect(groupingBy(Card::week, TreeMap::new, Collectors.toList()))
                .forEach((week, cards) -> {
                    Map<String, Card> byKey = cards.stream().collect(toMap(Card::key, card -> card));
                    Set<String> inClub = new HashSet<>();
                    for (Card card : cards) {
                        Card other = byKey.get(card.opponent());
                        fault(card, other, settings, settings.isClub() ? inClub : new HashSet<>())
                                .filter(fault -> checked.test(card))
                                .ifPresent(fault -> faults.add(Message.of("league.on-card", week, card.key(), fault)));
                    }
                });
        if (!faults.isEmpty()) {
            throw Problem.all(faults);
        }
    }

    private static Optional<Message> fault(Card card, @Nullable Card other, Settings settings, Set<String> seen) {
        if (card.team().isEmpty() != settings.isClub()) {
            return Optional.of(Message.of("league.other-kind"));
        }
        if (!card.opponent().isEmpty()
                && (other == null || other.equals(card) || !other.opponent().equals(card.team()))) {
            return Optional.of(Message.of("league.not-mutual", card.opponent()));
        }
        for (Line line : card.lines()) {
            if (line.bowler().isEmpty() ? !line.bowled().isEmpty() : !seen.add(line.bowler())) {
                return Optional.of(
                        line.bowler().isEmpty()
                                ? Message.of("league.score-needs-name")
                                : Message.of("league.twice", line.bowler()));
            }
            if (line.scores().stream().skip(settings.games()).anyMatch(Score::isPresent)) {
                return Optional.of(Message.of("league.too-many-games", settings.games()));
            }
        }
        int size = settings.whole(Setting.TEAM_SIZE);
        return IntStream.range(0, settings.isClub() ? 0 : settings.games())
                .filter(game -> card.lines().stream()
                                .filter(line -> line.score(game).isInLineUp())
                                .count()
                        > size)
                .mapToObj(game -> Message.of("league.too-many-bowlers", game + 1, size))
                .findFirst();
    }
}
