package alley.app.competitions.rules;

import alley.bowling.Rules;
import alley.competition.tournament.Event;
import alley.competition.tournament.MatchPlay;
import alley.competition.tournament.Tournament;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A tournament's rules, from their text and back. */
final class TournamentRules {
    private final Settings text;

    private TournamentRules(Settings text) {
        this.text = text;
    }

    static Tournament read(Settings text, Rules ruleSet) {
        Map<String, Integer> divisions = new LinkedHashMap<>();
        Takes.named(text.text(Setting.DIVISIONS))
                .forEach((name, lowest) -> divisions.put(name, Integer.valueOf(lowest)));
        List<Event> events = text.list(Settings.EVENTS).stream()
                .map(new TournamentRules(text)::event)
                .toList();
        return new Tournament(
                ruleSet,
                CommonRules.handicap(text),
                divisions,
                events,
                SideRules.read(text),
                CommonRules.fees(text, "USD", 0),
                Optional.empty());
    }

    private Settings named(String name) {
        return text.item(Settings.EVENTS, name).orElseThrow();
    }

    private Event event(Settings item) {
        List<String> sumOf = item.text(Setting.SUM_OF)
                .lines()
                .map(part -> named(part).text(Setting.EVENT_NAME))
                .toList();
        Optional<Event.Round> round = item.is(Setting.AFTER, "") ? Optional.empty() : Optional.of(round(item));
        int games = round.filter(own -> own.play() == Event.Play.MATCH_PLAY)
                .map(own -> MatchPlay.gamesFor(own.cut()))
                .orElse(item.whole(Setting.EVENT_GAMES));
        List<Event.Award> awards = Takes.items(item.text(Setting.EVENT_AWARDS)).stream()
                .distinct()
                .map(award -> Settings.constant(Event.Award.class, award))
                .toList();
        return new Event(
                item.text(Setting.EVENT_NAME),
                teamSize(item),
                games,
                sumOf,
                item.wholeIfSet(Setting.BEST).orElse(0),
                item.is(Setting.EVENT_SCRATCH, "true"),
                item.is(Setting.BY_DIVISION, "true"),
                item.is(Setting.OPTIONAL, "true"),
                new Event.Awards(awards, item.is(Setting.EVENT_ONE_AWARD, "true")),
                SideRules.StakeKeys.OF_EVENT.read(item),
                round);
    }

    /** A round has the teams of the event before it, and a sum of events ranks single bowlers. */
    private int teamSize(Settings item) {
        if (!item.is(Setting.AFTER, "")) {
            return teamSize(named(item.text(Setting.AFTER)));
        }
        return item.is(Setting.SUM_OF, "") ? item.whole(Setting.EVENT_TEAM_SIZE) : 1;
    }

    private Event.Round round(Settings item) {
        return new Event.Round(
                named(item.text(Setting.AFTER)).text(Setting.EVENT_NAME),
                item.whole(Setting.CUT),
                item.is(Setting.CARRY, "true"),
                Settings.constant(Event.Play.class, item.text(Setting.PLAY)),
                item.whole(Setting.WIN_BONUS),
                item.whole(Setting.TIE_BONUS));
    }

    static Settings write(Tournament tournament) {
        return CommonRules.write(tournament.handicap())
                .with(CommonRules.write(tournament.fees()))
                .with(Setting.DIVISIONS, Takes.lines(tournament.divisions()))
                .withList(
                        Settings.EVENTS,
                        tournament.events().stream().map(TournamentRules::write).toList());
    }

    private static Settings write(Event event) {
        Settings item = SideRules.StakeKeys.OF_EVENT
                .write(event.stake())
                .with(Setting.EVENT_NAME, event.name())
                .with(Setting.EVENT_TEAM_SIZE, event.teamSize())
                .with(Setting.EVENT_GAMES, event.games())
                .with(Setting.SUM_OF, String.join("\n", event.sumOf()))
                .with(Setting.BEST, event.best() == 0 ? "" : event.best())
                .with(Setting.EVENT_SCRATCH, event.scratch())
                .with(Setting.BY_DIVISION, event.byDivision())
                .with(Setting.OPTIONAL, event.optional())
                .with(Setting.EVENT_AWARDS, event.awards().kinds())
                .with(Setting.EVENT_ONE_AWARD, event.awards().oneEach());
        return event.round()
                .map(round -> item.with(Setting.AFTER, round.after())
                        .with(Setting.CUT, round.cut())
                        .with(Setting.CARRY, round.carry())
                        .with(Setting.PLAY, round.play())
                        .with(Setting.WIN_BONUS, round.winBonus())
                        .with(Setting.TIE_BONUS, round.tieBonus()))
                .orElse(item);
    }
}
