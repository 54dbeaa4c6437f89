package alley.competition.tournament;

import alley.competition.CardRules;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.Season;
import alley.competition.Sitting;
import alley.competition.cards.Scorecard;
import alley.competition.figures.Handicap;
import alley.competition.money.MoneySettings;
import alley.competition.money.Pot;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import alley.competition.settings.Setting;
import alley.competition.settings.SettingValues;
import alley.competition.settings.Settings;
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
import java.util.Set;
import java.util.SortedMap;

/** The rules of a tournament, whose sessions are its squads. {@link TournamentSettings} lists them all. */
public final class Tournament extends Format {
    public static final String KIND = "tournament";

    private final Handicap handicap;
    private final Map<String, Integer> divisions = new LinkedHashMap<>();
    private final List<Event> events;

    private record SquadCards(int games, boolean isOnRecord) implements CardRules {}

    public Tournament(Settings given) {
        super(KIND, TournamentSettings.resolved(given), TournamentSettings.all());
        this.handicap = Handicap.from(settings());
        this.events = settings().list(Settings.EVENTS).stream()
                .map(TournamentSettings::readEvent)
                .toList();
        SettingValues.namedNumbers(settings().text(TournamentSettings.DIVISIONS))
                .forEach((name, lowest) -> divisions.put(name, Integer.valueOf(lowest)));
    }

    public Handicap handicap() {
        return handicap;
    }

    /** Returns the lowest average of each division, by its name. */
    public Map<String, Integer> divisions() {
        return Collections.unmodifiableMap(divisions);
    }

    public List<Event> events() {
        return events;
    }

    public static Tournament of(Competition competition) {
        return (Tournament) competition.format();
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
    public CardRules cardRules(Sitting session) {
        if (!(session.plan() instanceof Squad squad)) {
            return new SquadCards(Squad.ROLL_OFF_TRIES, true);
        }
        Optional<Event> event = event(squad.event());
        if (event.isEmpty() || squad.isRollOff()) {
            return new SquadCards(Squad.ROLL_OFF_TRIES, !squad.isRollOff());
        }
        int field = squad.seeds().field().size();
        boolean isMatchPlay = event.get().play() == Event.Play.MATCH_PLAY && field > 1;
        return new SquadCards(
                isMatchPlay ? MatchPlay.gamesFor(field) : event.get().games(), true);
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

    /** A tournament publishes its prizes, so their rounding is settled too. */
    @Override
    public boolean isSettledByPublishing(Setting setting) {
        return !setting.isAboutMoney() || setting.equals(MoneySettings.UNIT) || setting.equals(MoneySettings.ROUNDING);
    }

    @Override
    public Map<String, Integer> entryLimits() {
        Map<String, Integer> limits = new LinkedHashMap<>();
        events.stream().filter(Event::optional).forEach(event -> limits.put(event.name(), 1));
        limits.putAll(super.entryLimits());
        return limits;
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
        return new Field(games, gamesIn(event), ruleSet().perfectScore(), settled && isClosed);
    }

    @Override
    public Collection<Integer> weeksThatClose(Entries.Key pot, Set<BowlerId> bowlers, Season season) {
        String name = sides().stream()
                .filter(side -> side.name().equals(pot.name()))
                .map(Side::event)
                .findFirst()
                .orElse(pot.name());
        List<String> parts = event(name).stream()
                .flatMap(event -> partsOf(event).stream())
                .map(Event::name)
                .toList();
        SortedMap<Integer, Squad> squads = Squad.all(season.competition());
        squads.values().removeIf(each -> !parts.contains(each.event()));
        squads.keySet()
                .removeIf(week ->
                        Collections.disjoint(bowlers, season.scoresIn(week).keySet()));
        return squads.keySet();
    }

    @Override
    public List<Pot> pots(Season season) {
        TournamentStandings standings = TournamentStandings.now(season);
        return events.stream().map(event -> standings.table(event).pot()).toList();
    }

    @Override
    public TournamentStandings standings(Season season, int week) {
        return new TournamentStandings(season, week);
    }
}
