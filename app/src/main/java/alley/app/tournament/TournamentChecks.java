package alley.app.tournament;

import static alley.app.competitions.rules.RuleChecks.require;
import static alley.competition.tournament.TournamentSettings.AFTER;
import static alley.competition.tournament.TournamentSettings.BEST;
import static alley.competition.tournament.TournamentSettings.BY_DIVISION;
import static alley.competition.tournament.TournamentSettings.CUT;
import static alley.competition.tournament.TournamentSettings.DIVISIONS;
import static alley.competition.tournament.TournamentSettings.EVENT_GAMES;
import static alley.competition.tournament.TournamentSettings.EVENT_NAME;
import static alley.competition.tournament.TournamentSettings.MAX_CUT;
import static alley.competition.tournament.TournamentSettings.PLAY;
import static alley.competition.tournament.TournamentSettings.SUM_OF;

import alley.app.competitions.rules.RuleChecks;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.competition.money.FeeAndPrizes;
import alley.competition.settings.SettingValues;
import alley.competition.settings.Settings;
import alley.competition.sidegames.SideGameSettings;
import alley.competition.tournament.TournamentSettings;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Refuses a tournament's new rules if its events, divisions and side games do not fit together. */
record TournamentChecks(Settings rules) {
    void check() {
        require(!rules.list(Settings.EVENTS).isEmpty(), "tournament.needs-event");
        RuleChecks.checkEach(rules, Settings.EVENTS, this::checkEvent);
        Collection<String> lowest =
                SettingValues.namedNumbers(rules.text(DIVISIONS)).values();
        long distinct = lowest.stream().map(Integer::valueOf).distinct().count();
        require(distinct == lowest.size(), "tournament.divisions-level");
        RuleChecks.checkSideGames(rules, this::checkedGamesOf);
    }

    private int checkedGamesOf(Settings side) {
        String name = side.text(SideGameSettings.NAME);
        require(rules.item(Settings.EVENTS, name).isEmpty(), "league.taken", name);
        Settings event = TournamentSettings.eventOf(side, rules)
                .orElseThrow(() -> unknownEvent(side.text(SideGameSettings.EVENT)));
        require(event.is(AFTER, ""), "tournament.not-a-round", event.text(EVENT_NAME));
        return event.is(SUM_OF, "") ? event.number(EVENT_GAMES) : gamesOfParts(event);
    }

    private void checkEvent(Settings event) {
        List<String> parts = event.text(SUM_OF).lines().toList();
        for (String part : parts) {
            require(event(part).is(SUM_OF, "") && event(part).is(AFTER, ""), "tournament.not-a-part", part);
        }
        boolean isRound = !event.is(AFTER, "");
        if (isRound) {
            checkRound(event);
        }
        require(isRound || (event.is(CUT, "") && event.is(PLAY, "pins")), "tournament.cut-needs-after");
        require(parts.stream().map(Names::key).distinct().count() == parts.size(), "tournament.part-twice");
        require(parts.isEmpty() ? event.is(BEST, "") : !isRound, "tournament.sum-or-games");
        require(!event.isOn(BY_DIVISION) || (!rules.is(DIVISIONS, "") && !isRound), "tournament.needs-divisions");
        RuleChecks.inRange(BEST, event.numberIfSet(BEST).orElse(0), 0, gamesOfParts(event));
        RuleChecks.checkStake(FeeAndPrizes.from(event, Settings.EVENTS));
    }

    private void checkRound(Settings round) {
        List<Settings> events = rules.list(Settings.EVENTS);
        Settings before = event(round.text(AFTER));
        String after = before.text(EVENT_NAME);
        require(events.indexOf(before) < events.indexOf(round), "tournament.after-later", after);
        require(!before.isOn(BY_DIVISION), "tournament.after-divisions", after);
        int cut = round.numberIfSet(CUT).orElseThrow(() -> new Problem("tournament.after-needs-cut"));
        int maxCut = round.is(PLAY, "pins") ? MAX_CUT : EVENT_GAMES.range().max();
        RuleChecks.inRange(CUT, cut, 2, maxCut);
        require(cut <= before.numberIfSet(CUT).orElse(cut), "tournament.cut-grows", after);
        require(!round.is(PLAY, "stepladder") || round.number(EVENT_GAMES) % 2 == 1, "tournament.odd-games");
    }

    private int gamesOfParts(Settings sum) {
        Stream<String> parts = sum.text(SUM_OF).lines();
        return parts.mapToInt(part -> event(part).number(EVENT_GAMES)).sum();
    }

    private Settings event(String name) {
        return rules.item(Settings.EVENTS, name).orElseThrow(() -> unknownEvent(name));
    }

    private Problem unknownEvent(String name) {
        List<String> names = rules.list(Settings.EVENTS).stream()
                .map(event -> event.text(EVENT_NAME))
                .toList();
        return new Problem("tournament.unknown-event", name, String.join(", ", names));
    }
}
