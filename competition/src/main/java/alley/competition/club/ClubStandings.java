package alley.competition.club;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNullElse;

import alley.bowling.Match;
import alley.competition.Finding;
import alley.competition.LiveScore;
import alley.competition.Season;
import alley.competition.Standings;
import alley.competition.cards.LaneSeries;
import alley.competition.cards.Row;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.figures.Averaging;
import alley.competition.figures.BowlerSeason;
import alley.competition.figures.BowlerStanding;
import alley.competition.figures.Highs;
import alley.competition.figures.Starter;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** A club at the end of a night: a fold over its nights, from the first on. */
public final class ClubStandings implements Standings {
    private final Season season;
    private final int week;
    private final Map<BowlerId, Membership> nextRoster;
    private final Map<BowlerId, BowlerSeason> bowlers = new LinkedHashMap<>();
    private List<ClubRank> night = List.of();
    private int nights;

    ClubStandings(Season season, int week) {
        this.season = season;
        this.week = week;
        this.nextRoster = season.competition().rosterIn(week + 1);
        for (int each = 1; each <= week; each++) {
            bowl(each);
        }
    }

    private void bowl(int number) {
        Club rules = Club.of(season.competition(), number);
        Map<BowlerId, Membership> roster = season.competition().rosterIn(number);
        List<ClubRank> results = new ArrayList<>();
        scoresOf(number).forEach((bowler, scores) -> {
            List<Integer> games =
                    scores.stream().filter(Score::isBowled).map(Score::pins).toList();
            if (!games.isEmpty()) {
                Membership member = roster.getOrDefault(bowler, Membership.OUTSIDER);
                IntUnaryOperator withHandicap = pins -> rules.withHandicap(pins, member.handicap());
                results.add(new ClubRank(
                        0,
                        bowler,
                        member,
                        games,
                        games.stream().mapToInt(withHandicap::applyAsInt).sum()));
                bowlers.put(bowler, seasonOf(bowler).after(List.of(games), rules.games(), withHandicap));
            }
        });
        night = ClubRank.ranked(results);
        nights += results.isEmpty() ? 0 : 1;
    }

    /** Each bowler's score in each game, on whichever lane. */
    public Map<BowlerId, List<Score>> scoresOf(int number) {
        Map<BowlerId, List<Score>> scores = new LinkedHashMap<>();
        for (Scorecard card : season.counted(number)) {
            for (Row row : card.rows()) {
                List<Score> own = scores.computeIfAbsent(row.bowler(), same -> new ArrayList<>(row.scores()));
                for (int game = 0; game < own.size(); game++) {
                    own.set(game, own.get(game).equals(Score.NONE) ? row.score(game) : own.get(game));
                }
            }
        }
        return scores;
    }

    private BowlerSeason seasonOf(BowlerId bowler) {
        return bowlers.getOrDefault(bowler, BowlerSeason.START);
    }

    @Override
    public int week() {
        return week;
    }

    @Override
    public int nights() {
        return nights;
    }

    public Club rules() {
        return Club.of(season.competition(), week);
    }

    /** That night's ranking, guests included. */
    public List<ClubRank> night() {
        return night;
    }

    @Override
    public List<Placing> placings() {
        return night.stream()
                .map(rank -> new Placing(rank.bowler(), rank.place(), rank.total()))
                .toList();
    }

    /** The season table, which has no guests and goes by average. */
    @Override
    public List<BowlerStanding> bowlers() {
        List<BowlerStanding> members = new ArrayList<>();
        season.competition().rosterIn(week).forEach((bowler, member) -> {
            if (!member.guest()) {
                members.add(new BowlerStanding(bowler, member, seasonOf(bowler), starter(bowler, List.of())));
            }
        });
        members.sort(comparingDouble(each ->
                -each.season().pins() / (double) Math.max(1, each.season().games())));
        return members;
    }

    @Override
    public List<Highs> highs() {
        return Highs.of(bowlers(), List.of(), true, rules().minimums());
    }

    @Override
    public List<Finding> missing() {
        Map<BowlerId, List<Score>> scores = scoresOf(week);
        List<Finding> missing = new ArrayList<>();
        for (Scorecard card : season.counted(week)) {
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

    @Override
    public Starter starter(BowlerId bowler, List<Integer> thatNight) {
        Membership member = nextRoster.getOrDefault(bowler, Membership.OUTSIDER);
        return new Starter(Averaging.FROM_THE_FIRST_GAME.of(seasonOf(bowler), member.entering()), member.handicap());
    }

    /** A line's handicap shrinks as its game nears the cap. */
    @Override
    public LiveScore score(List<Match> games, LaneSeries lanes, List<Scorecard> cards) {
        Club rules = Club.of(season.competition(), week + 1);
        ToIntFunction<LaneSeries.Standing> handicap = line -> {
            int pins = line.score().pins();
            return rules.withHandicap(pins, starter(line.owner(), List.of()).handicap()) - pins;
        };
        return new LiveScore(lanes.withHandicaps(games, handicap), List.of());
    }
}
