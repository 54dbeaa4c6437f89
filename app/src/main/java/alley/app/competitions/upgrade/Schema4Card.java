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
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A card of database schema 4, which held a copy of each finished game from the lanes.
 *
 * @param lines one text line per bowler: the id, or 0, and then the cells as in a scores file, separated by commas
 * @param flowed the number:version of each game that had been copied from the lanes
 */
record Schema4Card(
        long id,
        int session,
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
                Schema4Card::fromRow,
                league);
    }

    private static Schema4Card fromRow(ResultSet row) throws SQLException {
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
    }

    static BowlerId currentId(Sql sql, long bowler) {
        return bowler == 0
                ? BowlerId.NOBODY
                : new BowlerId(Bowlers.find(sql, bowler).orElseThrow().id());
    }

    /** Fills a card with the same scores. A score that equals its game on the lanes is live, and any other is typed. */
    Card fill(Card empty, Competition competition, Sql sql, ResultsLoader resultsLoader) {
        CardRules rules = competition.cardRules(session);
        if (series == null) {
            return empty.with(read(sql, rules.games(), game -> Score.NONE));
        }
        LaneSeries lanes = resultsLoader.lanes(sql, series);
        IntPredicate isOver =
                game -> game < lanes.games().size() && lanes.games().get(game).complete();
        IntFunction<Score> lacking =
                game -> isOver.test(game) || !lines.contains("pending") ? Score.NONE : Score.PENDING;
        Card card = empty.with(read(sql, rules.games(), lacking));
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
            IntPredicate takenOff = game -> !onCard && isOver.test(game) && !behind.contains(game);
            converted.add(convert(row, takenOff, session <= competition.published(), isOver));
        }
        return card.with(converted);
    }

    /** Parses the lines. A line may have fewer cells than games, and {@code lacking} supplies the rest. */
    private List<CardLine> read(Sql sql, int games, IntFunction<Score> lacking) {
        List<CardLine> read = new ArrayList<>();
        for (String line : lines.lines().toList()) {
            String[] cells = line.split(",", -1);
            List<Score> scores = new ArrayList<>();
            for (int cell = 1; cell <= games; cell++) {
                scores.add(cell < cells.length ? ScoreCells.read(cells[cell], Rules.TENPIN) : lacking.apply(cell - 1));
            }
            read.add(CardLine.beside(read, currentId(sql, Long.parseLong(cells[0])))
                    .withTyped(scores));
        }
        return read;
    }

    /** Returns the team's name on the lanes, which differs if the team was renamed after its match began. */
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

    /** Returns the finished games, from 0, whose latest version had not been copied to the card. */
    private List<Integer> behind(Sql sql, int games) {
        String query =
                "SELECT number - 1 FROM match WHERE series = ? AND complete AND number <= ? AND instr(?, ' ' || number || ':' || version || ' ') = 0 ORDER BY number";
        return sql.list(query, row -> row.getInt(1), series, games, " " + flowed + " ");
    }

    /** Returns the players of a game whose scores the secretary had typed over. */
    private List<Integer> overruled(Sql sql, int game) {
        String query = "SELECT line FROM game g JOIN match m ON m.id = g.match WHERE overruled_by = ? AND m.number = ?";
        return sql.list(query, row -> row.getInt(1), id, game + 1);
    }

    /** Copies a game as schema 4 would have: over all but absences or, if partly overruled, over the other bowlers. */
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

    /** Converts a row. {@code takenOff} tells in which games the secretary had taken the bowler off the card. */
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
