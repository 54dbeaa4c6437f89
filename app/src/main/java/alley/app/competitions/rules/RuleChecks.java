package alley.app.competitions.rules;

import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Rules;
import alley.competition.figures.Bests;
import alley.competition.league.League;
import alley.competition.money.Sharing;
import alley.competition.money.Stake;
import alley.competition.side.Bracket;
import alley.competition.side.Side;
import alley.competition.tournament.Tournament;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Refuses new rules that can't work together. Each value alone has been checked by its {@link Setting}. */
record RuleChecks(Settings text) {

    private static final int MOST_MESSAGE_LINES = 3;

    static void check(Settings text) {
        RuleChecks checks = new RuleChecks(text);
        checks.checkRanges();
        if (text.kind().equals(League.KIND)) {
            Limits.inRange(
                    "league.message-lines",
                    (int) text.text(Setting.MESSAGE).lines().count(),
                    0,
                    MOST_MESSAGE_LINES);
            Limits.inRange(
                    "league.setting.legal-lineup", text.whole(Setting.LEGAL_LINEUP), 0, text.whole(Setting.TEAM_SIZE));
        }
        if (text.kind().equals(Tournament.KIND)) {
            require(!text.list(Settings.EVENTS).isEmpty(), "tournament.needs-event");
            checks.checkEach(Settings.EVENTS, checks::checkEvent);
            Collection<String> lowest =
                    Takes.named(text.text(Setting.DIVISIONS)).values();
            require(
                    lowest.stream().map(Integer::valueOf).distinct().count() == lowest.size(),
                    "tournament.divisions-level");
        } else {
            require(text.list(Settings.EVENTS).isEmpty(), "tournament.events-elsewhere");
        }
        checks.checkEach(Settings.SIDES, checks::checkSideGame);
    }

    private static void require(boolean holds, String otherwise, Object... facts) {
        if (!holds) {
            throw new Problem(otherwise, facts);
        }
    }

    /** The most pins that a rule can name depend on the rule set. */
    private void checkRanges() {
        Rules ruleSet = Rules.named(text.text(Setting.RULES));
        for (Setting setting : text.given().keySet()) {
            if (setting.type() == Takes.Type.WHOLE && text.wholeIfSet(setting).isPresent()) {
                Limits.inRange(
                        setting.label().key(),
                        text.whole(setting),
                        setting.takes().least(),
                        setting.takes().mostUnder(ruleSet));
            }
        }
    }

    /** Checks each table of a list, and tells a fault with the table's name and line. No two may have one name. */
    private void checkEach(String list, Consumer<Settings> check) {
        require(text.list(list).size() <= Limits.MOST_EVENTS, "side.too-many", Limits.MOST_EVENTS);
        Set<String> names = new HashSet<>();
        for (Settings item : text.list(list)) {
            String name = item.text(Setting.nameIn(list));
            try {
                require(!name.isEmpty() && !name.matches(".*[;*].*"), "side.needs-name");
                require(names.add(Names.key(name)), "league.taken", name);
                check.accept(item);
            } catch (Problem fault) {
                Object named = name.isEmpty() ? fault : Message.of("common.in-file", name, fault);
                throw item.line() == 0
                        ? new Problem("common.plain", named)
                        : new Problem("side.at-line", item.line(), named);
            }
        }
    }

    private void checkSideGame(Settings side) {
        int games = text.whole(Setting.GAMES);
        if (text.kind().equals(Tournament.KIND)) {
            String name = side.text(Setting.SIDE_NAME);
            require(text.item(Settings.EVENTS, name).isEmpty(), "league.taken", name);
            Settings event =
                    SideRules.eventOf(side, text).orElseThrow(() -> unknownEvent(side.text(Setting.SIDE_EVENT)));
            require(event.is(Setting.AFTER, ""), "tournament.not-a-round", event.text(Setting.EVENT_NAME));
            games = event.is(Setting.SUM_OF, "") ? event.whole(Setting.EVENT_GAMES) : gamesOfParts(event);
        }
        Stake stake = checked(SideRules.StakeKeys.OF_SIDE.read(side));
        if (Settings.constant(Side.Kind.class, side.text(Setting.SIDE_KIND)).isBrackets()) {
            require(games >= Bracket.GAMES, "side.needs-three-games");
            require(
                    stake.fee() == 0 || Sharing.sum(stake.prizes()) <= Bracket.SIZE * stake.fee() + stake.added(),
                    "side.above-the-pot");
        }
    }

    private static Stake checked(Stake stake) {
        require(stake.prizes().isEmpty() || stake.percents().isEmpty(), "side.prizes-or-percents");
        require(Bests.sum(stake.percents()) <= 100, "side.over-100", Bests.sum(stake.percents()));
        return stake;
    }

    private void checkEvent(Settings event) {
        List<String> parts = event.text(Setting.SUM_OF).lines().toList();
        for (String part : parts) {
            require(
                    event(part).is(Setting.SUM_OF, "") && event(part).is(Setting.AFTER, ""),
                    "tournament.not-a-part",
                    part);
        }
        boolean isRound = !event.is(Setting.AFTER, "");
        if (isRound) {
            checkRound(event);
        }
        require(isRound || (event.is(Setting.CUT, "") && event.is(Setting.PLAY, "pins")), "tournament.cut-needs-after");
        require(parts.stream().map(Names::key).distinct().count() == parts.size(), "tournament.part-twice");
        require(parts.isEmpty() ? event.is(Setting.BEST, "") : !isRound, "tournament.sum-or-games");
        require(
                event.is(Setting.BY_DIVISION, "false") || (!text.is(Setting.DIVISIONS, "") && !isRound),
                "tournament.needs-divisions");
        Limits.inRange(
                Setting.BEST.label().key(), event.wholeIfSet(Setting.BEST).orElse(0), 0, gamesOfParts(event));
        checked(SideRules.StakeKeys.OF_EVENT.read(event));
    }

    private void checkRound(Settings round) {
        List<Settings> events = text.list(Settings.EVENTS);
        Settings before = event(round.text(Setting.AFTER));
        String after = before.text(Setting.EVENT_NAME);
        require(events.indexOf(before) < events.indexOf(round), "tournament.after-later", after);
        require(before.is(Setting.BY_DIVISION, "false"), "tournament.after-divisions", after);
        int cut = round.wholeIfSet(Setting.CUT).orElseThrow(() -> new Problem("tournament.after-needs-cut"));
        Limits.inRange(
                Setting.CUT.label().key(),
                cut,
                2,
                round.is(Setting.PLAY, "pins")
                        ? Limits.MOST_MEMBERS
                        : Setting.EVENT_GAMES.takes().most());
        require(cut <= before.wholeIfSet(Setting.CUT).orElse(cut), "tournament.cut-grows", after);
        require(
                !round.is(Setting.PLAY, "stepladder") || round.whole(Setting.EVENT_GAMES) % 2 == 1,
                "tournament.odd-games");
    }

    private int gamesOfParts(Settings sum) {
        return sum.text(Setting.SUM_OF)
                .lines()
                .mapToInt(part -> event(part).whole(Setting.EVENT_GAMES))
                .sum();
    }

    private Settings event(String name) {
        return text.item(Settings.EVENTS, name).orElseThrow(() -> unknownEvent(name));
    }

    private Problem unknownEvent(String name) {
        List<String> names = text.list(Settings.EVENTS).stream()
                .map(event -> event.text(Setting.EVENT_NAME))
                .toList();
        return new Problem("tournament.unknown-event", name, String.join(", ", names));
    }
}
