package alley.app.competitions.upgrade;

import alley.app.competitions.log.ResultsLoader;
import alley.app.competitions.rules.ScoreCells;
import alley.app.games.Bowlers;
import alley.app.store.Sql;
import alley.bowling.Rules;
import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
import alley.competition.cards.CardRow;
import alley.competition.cards.Cell;
import alley.competition.cards.LaneSeries;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.core.CardRules;
import alley.competition.core.Competition;
import alley.competition.roster.BowlerId;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A card of schema 4, which held a copy of each live game that had flowed in.
 *
 * @param lines a line each: the bowler's id, or 0, and the cells as in a scores file, parted by commas
 * @param flowed the number:version of each game that had been copied
 */
record Schema4Card(
        long id,
        int week,
        @Nullable LocalDate date,
        int lane,
        String team,
        String opponent,
        String lines,
        @Nullable String series,
        String flowed) {
    static List<Schema4Card> all(Sql sql, long league) {
        return sql.list(
                "SELECT id, week, date, lane, team, opponent, lines, series, flowed FROM league_card WHERE league = ? ORDER BY id",
                row -> {
                    String date = row.getString(3);
                    return new Schema4Card(
                            row.getLong(1),
                            row.getInt(2),
                            date == null ? null : LocalDate.parse(date),
                            row.getInt(4),
                            row.getString(5),
                            row.getString(6),
                            row.getString(7),
                            row.getString(8),
                            row.getString(9));
                },
                league);
    }

    static BowlerId today(Sql sql, long bowler) {
        return bowler == 0
                ? BowlerId.NOBODY
                : new BowlerId(Bowlers.find(sql, bowler).orElseThrow().id());
    }

    /** The card with the same scores. One that equals its live game is live, and any other is typed. */
    Card fill(Card empty, Competition competition, Sql sql, ResultsLoader resultsLoader) {
        CardRules rules = competition.cardRules(week);
        if (series == null) {
            return empty.with(read(sql, rules.games(), game -> Score.NONE));
        }
        LaneSeries lanes = resultsLoader.lanes(sql, series);
        IntPredicate isOver =
                game -> game < lanes.games().size() && lanes.games().get(game).complete();
        Card card = empty.with(read(
                sql,
                rules.games(),
                game -> isOver.test(game) || !lines.contains("pending") ? Score.NONE : Score.PENDING));
        card = card.linked(new Card.SeriesLink(series, side(card, lanes)));
        Function<Card, Scorecard> counting =
                each -> rules.count(List.of(each), lanes::finished, false).get(0);
        List<Integer> behind = behind(sql, rules.games());
        for (int game : behind) {
            card = catchUp(counting.apply(card), game, overruled(sql, game));
        }
        List<CardLine> converted = new ArrayList<>();
        for (CardRow row : counting.apply(card).rows()) {
            boolean onCard = converted.size() < card.lines().size();
            converted.add(convert(
                    row,
                    game -> !onCard && isOver.test(game) && !behind.contains(game),
                    week <= competition.published(),
                    isOver));
        }
        return card.with(converted);
    }

    /** A line could have fewer cells than games. */
    private List<CardLine> read(Sql sql, int games, IntFunction<Score> lacking) {
        List<CardLine> read = new ArrayList<>();
        for (String line : lines.lines().toList()) {
            String[] cells = line.split(",", -1);
            List<Score> scores = IntStream.range(0, games)
                    .mapToObj(game -> game + 1 < cells.length
                            ? ScoreCells.read(cells[game + 1], Rules.TENPIN)
                            : lacking.apply(game))
                    .toList();
            read.add(CardLine.beside(read, today(sql, Long.parseLong(cells[0]))).withTyped(scores));
        }
        return read;
    }

    /** The team may have been renamed since its match began. */
    private String side(Card card, LaneSeries lanes) {
        List<LaneSeries.LineSummary> first = lanes.games().get(0).lines();
        if (team.isEmpty() || first.stream().anyMatch(line -> line.team().equals(team))) {
            return team;
        }
        return first.stream()
                .filter(line -> card.names(line.owner()))
                .map(LaneSeries.LineSummary::team)
                .findFirst()
                .orElse(team);
    }

    /** The finished games, from 0, that had not flowed in as they now are. */
    private List<Integer> behind(Sql sql, int games) {
        return sql.list(
                "SELECT number - 1 FROM match WHERE series = ? AND complete AND number <= ? AND instr(?, ' ' || number || ':' || version || ' ') = 0 ORDER BY number",
                row -> row.getInt(1),
                series,
                games,
                " " + flowed + " ");
    }

    /** The match's lines that the secretary had typed over. */
    private List<Integer> overruled(Sql sql, int game) {
        return sql.list(
                "SELECT line FROM game g JOIN match m ON m.id = g.match WHERE overruled_by = ? AND m.number = ?",
                row -> row.getInt(1),
                id,
                game + 1);
    }

    /** A game flowed over all but absences. Where part of it was overruled, only the other bowlers' cells followed. */
    private static Card catchUp(Scorecard card, int game, List<Integer> overruled) {
        List<CardLine> lines = new ArrayList<>();
        for (CardRow row : card.rows()) {
            Cell cell = row.cells().get(game);
            boolean onLanes = cell.player() >= 0;
            boolean follows = overruled.isEmpty()
                    ? onLanes || !cell.typed().isBlind()
                    : onLanes && !overruled.contains(cell.player());
            Score kept = cell.isTyped() ? cell.typed() : Score.NONE;
            lines.add(row.line().withTyped(game, follows ? Score.PENDING : kept));
        }
        List<CardLine> stored = card.card().lines();
        lines.removeIf(line -> line.typed().isEmpty() && stored.stream().noneMatch(each -> each.id() == line.id()));
        return card.card().with(lines);
    }

    /**
     * One row as it is now stored.
     *
     * @param takenOff whether the secretary had taken this bowler off the card in a game
     */
    private static CardLine convert(CardRow row, IntPredicate takenOff, boolean published, IntPredicate isOver) {
        List<Score> typed = new ArrayList<>();
        List<Score> recorded = new ArrayList<>();
        for (Cell cell : row.cells()) {
            int game = typed.size();
            Score value = takenOff.test(game) ? Score.NONE : cell.typed();
            typed.add(value.equals(cell.lanes()) ? Score.PENDING : value);
            recorded.add(published && (isOver.test(game) || value.equals(cell.lanes())) ? cell.lanes() : Score.PENDING);
        }
        return row.line().withTyped(typed).withRecorded(recorded);
    }
}
