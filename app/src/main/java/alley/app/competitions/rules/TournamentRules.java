package alley.app.competitions.rules;

import static alley.app.competitions.rules.SideRules.require;
import static java.util.Objects.requireNonNull;

import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Rules;
import alley.competition.side.Side;
import alley.competition.tournament.Event;
import alley.competition.tournament.MatchPlay;
import alley.competition.tournament.Tournament;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A tournament's rules, from their text and back. Rules that can't work are refused. */
final class TournamentRules {
    private final Settings text;
    private final Map<String, Event> earlier = new LinkedHashMap<>();

    private TournamentRules(Settings text) {
        this.text = text;
    }

    static Tournament read(Settings text, Rules ruleSet) {
        require(!text.list(Settings.EVENTS).isEmpty(), "tournament.needs-event");
        TournamentRules reader = new TournamentRules(text);
        List<Event> events = SideRules.each(text.list(Settings.EVENTS), Setting.EVENT_NAME, reader::event);
        Map<String, Integer> divisions = new LinkedHashMap<>();
        Takes.named(text.text(Setting.DIVISIONS))
                .forEach((name, lowest) -> divisions.put(name, Integer.valueOf(lowest)));
        require(Set.copyOf(divisions.values()).size() == divisions.size(), "tournament.divisions-level");
        Tournament bare = new Tournament(
                ruleSet,
                CommonRules.handicap(text),
                divisions,
                events,
                List.of(),
                CommonRules.fees(text, "USD"),
                Optional.empty());
        List<Side> sides = SideRules.read(
                text, reader::eventOfSide, name -> bare.gamesIn(bare.event(name).orElseThrow()));
        return new Tournament(ruleSet, bare.handicap(), divisions, events, sides, bare.fees(), Optional.empty());
    }

    /** Left out, it is the first. */
    private String eventOfSide(Settings side) {
        require(
                !earlier.containsKey(Names.key(side.text(Setting.SIDE_NAME))),
                "league.taken",
                side.text(Setting.SIDE_NAME));
        Settings event = side.is(Setting.SIDE_EVENT, "")
                ? text.list(Settings.EVENTS).get(0)
                : named(side.text(Setting.SIDE_EVENT));
        require(event.is(Setting.AFTER, ""), "tournament.not-a-round", event.text(Setting.EVENT_NAME));
        return event.text(Setting.EVENT_NAME);
    }

    private Settings named(String name) {
        List<Settings> all = text.list(Settings.EVENTS);
        return all.stream()
                .filter(item -> Names.key(item.text(Setting.EVENT_NAME)).equals(Names.key(name)))
                .findFirst()
                .orElseThrow(() -> new Problem(
                        "tournament.unknown-event",
                        name,
                        all.stream().map(item -> item.text(Setting.EVENT_NAME)).collect(Collectors.joining(", "))));
    }

    private Event event(Settings item) {
        List<String> sumOf = item.text(Setting.SUM_OF).lines().map(this::part).toList();
        Optional<Event.Round> round = item.is(Setting.AFTER, "") ? Optional.empty() : Optional.of(round(item));
        require(
                round.isPresent() || (item.is(Setting.CUT, "") && item.is(Setting.PLAY, "pins")),
                "tournament.cut-needs-after");
        require(Set.copyOf(sumOf).size() == sumOf.size(), "tournament.part-twice");
        require(sumOf.isEmpty() ? item.is(Setting.BEST, "") : round.isEmpty(), "tournament.sum-or-games");
        require(
                item.is(Setting.BY_DIVISION, "false") || (!text.is(Setting.DIVISIONS, "") && round.isEmpty()),
                "tournament.needs-divisions");
        int best = item.wholeIfSet(Setting.BEST).orElse(0);
        Limits.inRange(
                Setting.BEST.label().key(),
                best,
                0,
                sumOf.stream()
                        .mapToInt(name -> named(name).whole(Setting.EVENT_GAMES))
                        .sum());
        int teamSize = round.map(own ->
                        requireNonNull(earlier.get(Names.key(own.after()))).teamSize())
                .orElse(sumOf.isEmpty() ? item.whole(Setting.EVENT_TEAM_SIZE) : 1);
        int games = round.filter(own -> own.play() == Event.Play.MATCH_PLAY)
                .map(own -> MatchPlay.gamesFor(own.cut()))
                .orElse(item.whole(Setting.EVENT_GAMES));
        List<Event.Award> awards = Takes.items(item.text(Setting.EVENT_AWARDS)).stream()
                .distinct()
                .map(award -> Settings.constant(Event.Award.class, award))
                .toList();
        Event event = new Event(
                item.text(Setting.EVENT_NAME),
                teamSize,
                games,
                sumOf,
                best,
                item.is(Setting.EVENT_SCRATCH, "true"),
                item.is(Setting.BY_DIVISION, "true"),
                item.is(Setting.OPTIONAL, "true"),
                new Event.Awards(awards, item.is(Setting.EVENT_ONE_AWARD, "true")),
                SideRules.StakeKeys.OF_EVENT.read(item),
                round);
        earlier.put(Names.key(event.name()), event);
        return event;
    }

    private String part(String name) {
        Settings part = named(name);
        require(part.is(Setting.SUM_OF, "") && part.is(Setting.AFTER, ""), "tournament.not-a-part", name);
        return part.text(Setting.EVENT_NAME);
    }

    private Event.Round round(Settings item) {
        String after = named(item.text(Setting.AFTER)).text(Setting.EVENT_NAME);
        Event before = Optional.ofNullable(earlier.get(Names.key(after)))
                .orElseThrow(() -> new Problem("tournament.after-later", after));
        require(!before.byDivision(), "tournament.after-divisions", after);
        int cut = item.wholeIfSet(Setting.CUT).orElseThrow(() -> new Problem("tournament.after-needs-cut"));
        Event.Play play = Settings.constant(Event.Play.class, item.text(Setting.PLAY));
        Limits.inRange(
                Setting.CUT.label().key(),
                cut,
                2,
                play == Event.Play.PINS
                        ? Limits.MOST_MEMBERS
                        : Setting.EVENT_GAMES.takes().most());
        require(before.round().filter(own -> own.cut() < cut).isEmpty(), "tournament.cut-grows", after);
        require(play != Event.Play.STEPLADDER || item.whole(Setting.EVENT_GAMES) % 2 == 1, "tournament.odd-games");
        return new Event.Round(
                after,
                cut,
                item.is(Setting.CARRY, "true"),
                play,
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
