package alley.competition;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import alley.competition.cards.Card;
import alley.competition.cards.Cell;
import alley.competition.cards.LaneGame;
import alley.competition.cards.LaneSeries;
import alley.competition.cards.Row;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.money.Pot;
import alley.competition.roster.BowlerId;
import alley.competition.roster.TeamId;
import alley.competition.side.Entered;
import alley.competition.side.Field;
import alley.competition.side.Games;
import alley.competition.side.Side;
import alley.competition.side.SideResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** A competition together with its series on the lanes, which is all that any result comes from. */
public final class Season {
    private final Competition competition;
    private final Map<String, LaneSeries> lanes;
    private final Map<Integer, List<Scorecard>> counted = new ConcurrentHashMap<>();
    private final Map<Integer, Standings> standings = new ConcurrentHashMap<>();
    private final Map<Integer, List<SideResult>> sides = new ConcurrentHashMap<>();

    /**
     * Joins the two.
     *
     * @param lanes by the id of each series. Those of published weeks matter only to {@link #besideLanes}.
     */
    public Season(Competition competition, Map<String, LaneSeries> lanes) {
        this.competition = competition;
        this.lanes = Map.copyOf(lanes);
    }

    public Competition competition() {
        return competition;
    }

    /** The same lanes with other facts, such as those after a change that is only being tried. */
    public Season with(Competition other) {
        return new Season(other, lanes);
    }

    /** The scores that count in a week. For a published one the lanes are not even looked at. */
    public List<Scorecard> counted(int week) {
        boolean published = week <= competition.published();
        return counted.computeIfAbsent(
                week,
                same -> competition
                        .cardRules(week)
                        .count(competition.week(week), card -> published ? List.of() : finished(card), published));
    }

    /** The same scores for some cards of a week, each beside what the lanes say now. */
    public List<Scorecard> besideLanes(int week, List<Card> cards) {
        return competition.cardRules(week).count(cards, this::finished, week <= competition.published());
    }

    public List<Scorecard> besideLanes(int week) {
        return besideLanes(week, competition.week(week));
    }

    /** A series' cards as if the night ended now, and that of an opponent who bowls at another time. */
    public List<Scorecard> asItStands(int week, String series) {
        Predicate<Card> live = card -> card.series().equals(Optional.of(series));
        Set<TeamId> opponents = competition.week(week).stream()
                .filter(live)
                .map(Card::opponent)
                .filter(TeamId::isTeam)
                .collect(toSet());
        List<Card> own = competition.week(week).stream().filter(live).toList();
        List<Card> others = competition.week(week).stream()
                .filter(live.negate())
                .filter(card -> opponents.contains(card.team()))
                .toList();
        List<Scorecard> cards = new ArrayList<>(
                competition.cardRules(week).count(own, requireNonNull(lanes.get(series))::asItStands, false));
        cards.addAll(besideLanes(week, others));
        return cards;
    }

    private List<LaneGame> finished(Card card) {
        return card.series()
                .map(lanes::get)
                .map(series -> series.finished(card))
                .orElse(List.of());
    }

    /** Those who have a clean game in a week. One that publishing recorded stands while any game from the lanes does. */
    public Set<BowlerId> clean(int week) {
        Sitting sitting = competition.sitting(week);
        Set<BowlerId> clean = new HashSet<>(sitting.clean());
        clean.addAll(cleanOnLanes(counted(week)));
        for (Row row :
                counted(week).stream().flatMap(card -> card.rows().stream()).toList()) {
            boolean stands = IntStream.range(0, row.cells().size())
                    .anyMatch(game -> row.score(game).isBowled()
                            && row.score(game).equals(row.line().recorded(game)));
            if (stands && sitting.recordedClean().contains(row.bowler())) {
                clean.add(row.bowler());
            }
        }
        return clean;
    }

    /** Those on some cards for whom a clean game on the lanes counts. */
    Set<BowlerId> cleanOnLanes(List<Scorecard> cards) {
        Set<BowlerId> clean = new HashSet<>();
        for (Scorecard card : cards) {
            LaneSeries series = card.card().series().map(lanes::get).orElse(null);
            for (Row row : card.rows()) {
                for (int game = 0; series != null && game < card.games(); game++) {
                    Cell cell = row.cells().get(game);
                    if (cell.counted().isBowled()
                            && cell.counted().equals(cell.lanes())
                            && series.games()
                                    .get(game)
                                    .lines()
                                    .get(cell.player())
                                    .clean()) {
                        clean.add(row.bowler());
                    }
                }
            }
        }
        return clean;
    }

    /** Each bowler's score in each game of a week, on whichever card. */
    public Map<BowlerId, List<Score>> scoresIn(int week) {
        Map<BowlerId, List<Score>> scores = new LinkedHashMap<>();
        for (Scorecard card : counted(week)) {
            for (Row row : card.rows()) {
                List<Score> own = scores.computeIfAbsent(row.bowler(), same -> new ArrayList<>(row.scores()));
                for (int game = 0; game < own.size(); game++) {
                    own.set(game, own.get(game).equals(Score.NONE) ? row.score(game) : own.get(game));
                }
            }
        }
        return scores;
    }

    /** A week's games, for its side games. Publishing settles them. */
    public Field fieldIn(int week, ToIntFunction<BowlerId> handicap, int highest) {
        boolean settled = week <= competition.published();
        Map<BowlerId, Games> games = new HashMap<>();
        scoresIn(week)
                .forEach(
                        (bowler, scores) -> games.put(bowler, new Games(scores, handicap.applyAsInt(bowler), settled)));
        return new Field(games, competition.cardRules(week).games(), highest, settled);
    }

    /** The side games of a week. */
    public List<SideResult> sides(int week) {
        return sides.computeIfAbsent(week, this::playSides);
    }

    private List<SideResult> playSides(int week) {
        Format format = competition.format(week);
        List<SideResult> results = new ArrayList<>();
        for (Side side : format.sides()) {
            Entered entered = competition.entries().of(week, side.name());
            Field field =
                    entered.counts().isEmpty() ? new Field(Map.of(), 1, 0, false) : format.fieldFor(side, this, week);
            results.add(SideResult.of(side, entered, field, format.fees().sharing()));
        }
        return List.copyOf(results);
    }

    /** Those of a week's side games, and of the format's own events. */
    public List<Pot> pots(int week) {
        List<Pot> pots = new ArrayList<>(week == 1 ? competition.format().pots(this) : List.of());
        sides(week).forEach(result -> pots.add(result.pot()));
        return pots;
    }

    /** The games that a week lacks, where everyone bowls for themselves. */
    public List<Finding> missingOwnGames(int week) {
        Map<BowlerId, List<Score>> scores = scoresIn(week);
        List<Finding> missing = new ArrayList<>();
        for (Scorecard card : counted(week)) {
            if (card.rows().isEmpty()) {
                IntStream.rangeClosed(1, card.games())
                        .forEach(game ->
                                missing.add(Finding.of(Finding.Kind.PENDING, card.card(), BowlerId.NOBODY, game)));
            }
            for (Row row : card.rows()) {
                List<Score> own = requireNonNullElse(scores.remove(row.bowler()), List.of());
                for (int game = 0; game < own.size(); game++) {
                    if (own.get(game).isPending()) {
                        missing.add(Finding.of(Finding.Kind.NO_SCORE, card.card(), row.bowler(), game + 1));
                    } else if (!own.get(game).isBowled() && own.stream().anyMatch(Score::isBowled)) {
                        missing.add(Finding.of(Finding.Kind.SAT_OUT, card.card(), row.bowler(), game + 1));
                    }
                }
            }
        }
        return missing;
    }

    /** A week's stored cards, or else those that its format plans. */
    public List<Card> cards(int week) {
        return competition.week(week).isEmpty() ? competition.cardRules(week).plan(this, week) : competition.week(week);
    }

    public Standings standings(int week) {
        // Not computeIfAbsent, because working one out may ask for another.
        Standings known = standings.get(week);
        if (known == null) {
            known = competition.format(week).standings(this, week);
            standings.put(week, known);
        }
        return known;
    }

    public List<Finding> faults(int week) {
        return competition.cardRules(week).faults(counted(week));
    }

    /** Whether the competition names a bowler, or has them on its lanes. */
    public boolean knows(BowlerId bowler) {
        return competition.names(bowler) || lanes.values().stream().anyMatch(series -> series.has(bowler));
    }

    /** All that the host should see to in the week of these standings. */
    public List<Finding> findings(Standings standings) {
        int week = standings.week();
        List<Finding> findings = new ArrayList<>(faults(week));
        findings.addAll(standings.missing());
        Set<BowlerId> members = competition.rosterIn(week).keySet();
        for (Scorecard card : besideLanes(week)) {
            for (Row row : card.rows()) {
                if (row.bowler().isSomebody() && !members.contains(row.bowler())) {
                    findings.add(Finding.of(Finding.Kind.NOT_ON_ROSTER, card.card(), row.bowler(), 0));
                }
                for (int game = 0; game < card.games(); game++) {
                    Cell cell = row.cells().get(game);
                    if (cell.lanesDiffer()) {
                        findings.add(Finding.of(
                                cell.isTyped() ? Finding.Kind.LANES_DIFFER : Finding.Kind.WAITING,
                                card.card(),
                                row.bowler(),
                                game + 1));
                    }
                }
            }
        }
        return findings;
    }

    /** The latest week that was bowled, or 0. */
    public int latestWeek() {
        return competition.format().latestWeek(this);
    }

    /** The week from which a change holds unless the host says otherwise: the first that has no scores yet. */
    public int firstOpenWeek() {
        int week = Math.max(competition.published(), latestWeek()) + 1;
        while (counted(week).stream().anyMatch(Scorecard::hasScores)) {
            week++;
        }
        return competition.format().holdsFrom(Math.min(Competition.MOST_WEEKS, week));
    }
}
