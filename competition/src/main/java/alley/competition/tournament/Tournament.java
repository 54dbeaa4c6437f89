package alley.competition.tournament;

import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.Finding;
import alley.competition.Format;
import alley.competition.Season;
import alley.competition.Sitting;
import alley.competition.cards.Card;
import alley.competition.cards.LaneGame;
import alley.competition.cards.OwnGames;
import alley.competition.cards.Scorecard;
import alley.competition.figures.Handicap;
import alley.competition.money.Fees;
import alley.competition.money.Pot;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import alley.competition.side.Entries;
import alley.competition.side.Field;
import alley.competition.side.Games;
import alley.competition.side.Side;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;

/**
 * The rules of a tournament. Its "weeks" are its squads.
 *
 * @param divisions the lowest average of each, by name
 * @param squad the one that these rules are asked about, if there is one
 */
public record Tournament(
        Rules ruleSet,
        Handicap handicap,
        Map<String, Integer> divisions,
        List<Event> events,
        List<Side> sides,
        Fees fees,
        Optional<Squad> squad)
        implements Format {
    public static final String KIND = "tournament";

    public Tournament {
        divisions = Collections.unmodifiableMap(new LinkedHashMap<>(divisions));
        events = List.copyOf(events);
        sides = List.copyOf(sides);
    }

    /** The rules, which are the same in every squad. A competition keeps one format. */
    public static Tournament of(Competition competition, int week) {
        return (Tournament) competition.format(week);
    }

    public Optional<Event> event(String name) {
        return events.stream().filter(event -> event.name().equals(name)).findFirst();
    }

    /** The round that the best of an event go on to. */
    public Optional<Event> roundAfter(Event earlier) {
        return events.stream()
                .filter(event -> event.round()
                        .filter(round -> round.after().equals(earlier.name()))
                        .isPresent())
                .findFirst();
    }

    /** The events in which an event's games are bowled. */
    public List<Event> partsOf(Event event) {
        return event.sumOf().isEmpty()
                ? List.of(event)
                : event.sumOf().stream().flatMap(name -> event(name).stream()).toList();
    }

    /** How many games each bowler has in an event. */
    public int gamesIn(Event event) {
        return partsOf(event).stream().mapToInt(Event::games).sum();
    }

    /** As it is given, or else from the average. With neither it is 0. */
    public int handicapOf(Membership member) {
        return member.givenHandicap()
                .orElse(
                        member.entering().isPresent()
                                ? handicap.of(member.entering().getAsInt())
                                : 0);
    }

    /** The highest whose lowest average is reached, or empty. */
    public String divisionOf(int average) {
        return divisions.entrySet().stream()
                .filter(division -> division.getValue() <= average)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Tournament during(Sitting sitting) {
        return new Tournament(
                ruleSet,
                handicap,
                divisions,
                events,
                sides,
                fees,
                sitting.plan() instanceof Squad own ? Optional.of(own) : Optional.empty());
    }

    @Override
    public int games() {
        Optional<Event> event = squad.flatMap(own -> event(own.event()));
        if (event.isEmpty() || squad.orElseThrow().isRollOff()) {
            return Squad.ROLL_OFF_TRIES;
        }
        int field = squad.orElseThrow().seeds().field().size();
        return event.get().play() == Event.Play.MATCH_PLAY && field > 1
                ? MatchPlay.gamesFor(field)
                : event.get().games();
    }

    @Override
    public boolean isOnRecord() {
        return squad.filter(Squad::isRollOff).isEmpty();
    }

    @Override
    public boolean hasSeason() {
        return false;
    }

    /** It is one occasion, with one field and one set of rules throughout. */
    @Override
    public int holdsFrom(int week) {
        return 1;
    }

    /** The last squad in which anyone has a score. */
    @Override
    public int latestWeek(Season season) {
        int week = season.competition().lastWeek();
        while (week > 0 && season.counted(week).stream().noneMatch(Scorecard::hasScores)) {
            week--;
        }
        return week;
    }

    @Override
    public boolean isDecided(Season season, int week) {
        return Squad.in(season.competition(), week)
                .flatMap(own -> event(own.event()))
                .filter(event -> event.round().isPresent())
                .filter(event -> TournamentStandings.now(season)
                        .table(event)
                        .finals()
                        .decided()
                        .contains(week))
                .isPresent();
    }

    @Override
    public boolean meetsOnPairs() {
        return false;
    }

    @Override
    public Tournament withoutFees() {
        return new Tournament(ruleSet, handicap, divisions, events, sides, Fees.NONE.with(fees.sharing()), squad);
    }

    @Override
    public boolean isRegular(Membership member) {
        return !member.left();
    }

    /** Each bowler's first try, which is settled once the event's squads are published. Someone in none may be in one to come, until the finals begin. */
    @Override
    public Field fieldFor(Side side, Season season, int week) {
        TournamentStandings standings = TournamentStandings.now(season);
        Event event = event(side.event()).orElseThrow();
        List<Event> parts = partsOf(event);
        boolean settled = parts.stream().allMatch(standings.tries()::isPublished);
        Map<BowlerId, Games> games = new HashMap<>();
        standings
                .tries()
                .firsts(parts)
                .forEach((bowler, series) -> games.put(
                        bowler,
                        new Games(
                                series.stream()
                                        .flatMap(each -> each.games().stream())
                                        .toList(),
                                series.get(0).handicap(),
                                settled)));
        boolean isClosed = roundAfter(event)
                .filter(round -> !standings.tries().squadsOf(round).isEmpty())
                .isPresent();
        return new Field(games, gamesIn(event), ruleSet.perfectScore(), settled && isClosed);
    }

    @Override
    public Collection<Integer> weeksThatCountIn(Entries.Key pot, Competition competition) {
        String name = sides.stream()
                .filter(side -> side.name().equals(pot.name()))
                .map(Side::event)
                .findFirst()
                .orElse(pot.name());
        List<String> parts = event(name).stream()
                .flatMap(event -> partsOf(event).stream())
                .map(Event::name)
                .toList();
        SortedMap<Integer, Squad> squads = Squad.all(competition);
        squads.values().removeIf(each -> !parts.contains(each.event()));
        return squads.keySet();
    }

    @Override
    public List<Pot> pots(Season season) {
        TournamentStandings standings = TournamentStandings.now(season);
        return events.stream().map(event -> standings.table(event).pot()).toList();
    }

    @Override
    public List<Scorecard> count(List<Card> cards, Function<Card, List<LaneGame>> lanes, boolean published) {
        return OwnGames.count(cards, lanes, games(), published);
    }

    @Override
    public List<Card> plan(Season season, int week) {
        return List.of();
    }

    @Override
    public Card withLineUp(Competition competition, Card card) {
        return card;
    }

    @Override
    public Card tidied(Competition competition, Card card) {
        return card.with(card.lines().stream()
                .filter(line -> line.bowler().isSomebody() || !line.isBlank())
                .toList());
    }

    @Override
    public List<BowlerId> starters(Card card) {
        return OwnGames.starters(card);
    }

    @Override
    public List<Finding> faults(List<Scorecard> cards) {
        return Finding.inOwnGames(cards);
    }

    @Override
    public TournamentStandings standings(Season season, int week) {
        return new TournamentStandings(season, week);
    }
}
