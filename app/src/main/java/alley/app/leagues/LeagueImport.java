package alley.app.leagues;

import static java.util.stream.Collectors.joining;

import alley.app.text.Message;
import alley.app.text.Problem;
import alley.bowling.league.Card;
import alley.bowling.league.Member;
import alley.bowling.league.Score;
import alley.bowling.league.Season;
import alley.bowling.league.Setting;
import alley.bowling.league.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Any of a league's three files, read and ready to be stored together.
 *
 * @param week that of rows which name none, or 0
 * @param addBowlers whether those who are not on the roster are put on it, as substitutes or guests
 */
public record LeagueImport(
        @Nullable Settings settings,
        @Nullable RosterFile roster,
        @Nullable ScoresFile scores,
        int week,
        boolean addBowlers) {
    /** Stores it all, and says what changed. */
    List<Message> applyTo(LeagueTables tables) {
        List<Message> changes = new ArrayList<>();
        League league = tables.load();
        if (settings != null) {
            for (Setting setting :
                    league.settings().equals(Settings.DEFAULTS) ? List.<Setting>of() : List.of(Setting.values())) {
                if (!settings.text(setting).equals(league.settings().text(setting))) {
                    changes.add(Message.of(
                            "league.changed",
                            setting.key(),
                            shown(league.settings().text(setting)),
                            shown(settings.text(setting))));
                }
            }
            tables.save(settings);
        }
        if (roster != null) {
            Spellings spellings = new Spellings(tables.sql(), league.season());
            Map<String, Member> members = new LinkedHashMap<>();
            Stream.concat(
                            league.season().roster().stream(),
                            roster.members().stream().map(spellings::of))
                    .forEach(member -> members.merge(member.bowler(), member, roster::updated));
            changes.add(Message.of(
                    "league.roster-changed",
                    members.size() - league.season().roster().size(),
                    league.season().roster().stream()
                            .filter(member -> !member.equals(members.get(member.bowler())))
                            .count()));
            tables.saveRoster(List.copyOf(members.values()));
        }
        if (scores != null) {
            storeScores(scores, tables, changes);
        }
        return changes;
    }

    private void storeScores(ScoresFile file, LeagueTables tables, List<Message> changes) {
        League league = tables.load();
        SheetCards cards = new SheetCards(league, file, week, new Spellings(tables.sql(), league.season()));
        if (!cards.strangers().isEmpty() && !addBowlers) {
            throw new Problem(
                    "league.strangers",
                    Problem.all(List.copyOf(cards.strangers().values())));
        }
        cards.strangers().keySet().forEach(name -> changes.add(Message.of("league.added-to-roster", name)));
        tables.saveRoster(Stream.concat(
                        league.season().roster().stream(),
                        cards.strangers().keySet().stream().map(Member::outsider))
                .toList());
        Set<String> teams = new HashSet<>(league.season().teams());
        for (int each : cards.weeks()) {
            List<Card> now = cards.cards(each);
            Checks.check(new Season(league.settings(), List.of(), now));
            changes.addAll(differences(each, league.season().week(each), now));
            for (Card card : league.settings().isClub() ? List.<Card>of() : now) {
                if (teams.add(card.team())) {
                    changes.add(Message.of("league.new-team", card.team()));
                }
                if (!card.hasScores() && !card.isPending(0)) {
                    changes.add(Message.of("league.on-card", each, card.team(), Message.of("league.forfeits-night")));
                }
            }
            tables.saveWeek(league, each, now);
        }
    }

    private static List<Message> differences(int week, List<Card> before, List<Card> after) {
        Map<String, String> was = describe(before);
        Map<String, String> now = describe(after);
        if (before.stream().noneMatch(Card::hasScores)) {
            return List.of(Message.of(
                    "league.week-new",
                    week,
                    after.stream().mapToInt(card -> card.lines().size()).sum()));
        }
        List<Message> changed = Stream.concat(was.keySet().stream(), now.keySet().stream())
                .distinct()
                .filter(who -> !Objects.equals(was.get(who), now.get(who)))
                .map(who -> Message.of(
                        "league.on-card",
                        week,
                        who,
                        Message.of(
                                "league.became", shown(was.getOrDefault(who, "")), shown(now.getOrDefault(who, "")))))
                .toList();
        return changed.isEmpty() ? List.of(Message.of("league.week-same", week)) : changed;
    }

    private static Map<String, String> describe(List<Card> cards) {
        Map<String, String> facts = new LinkedHashMap<>();
        for (Card card : cards) {
            facts.put(
                    card.key(),
                    (Objects.toString(card.date(), "") + " #" + card.lane() + " " + card.opponent()).strip());
            card.lines().stream()
                    .filter(line -> line.scores().stream().anyMatch(Score::isInLineUp))
                    .forEach(line -> facts.merge(
                            (card.team() + " / " + shown(line.bowler())).replaceFirst("^ / ", ""),
                            line.scores().stream()
                                    .map(score -> shown(score.toString()))
                                    .collect(joining(" ")),
                            (one, other) -> one + ", " + other));
        }
        return facts;
    }

    private static String shown(String text) {
        return text.isEmpty() ? "–" : text;
    }
}
