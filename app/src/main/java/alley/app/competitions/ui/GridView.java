package alley.app.competitions.ui;

import static java.util.stream.Collectors.joining;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.MatchStarter;
import alley.app.competitions.words.FindingWords;
import alley.app.competitions.words.Labels;
import alley.app.text.Message;
import alley.competition.cards.Card;
import alley.competition.cards.CardRow;
import alley.competition.cards.Cell;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.core.CardRules;
import alley.competition.core.Competition;
import alley.competition.core.Results;
import alley.competition.figures.HighScores;
import gg.jte.Content;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * All of a week's page that follows the lanes and other pages: its cards, and what is missing.
 *
 * @param shape changes when the page must be loaded again, because more than scores and names have changed
 * @param canStart whether any match is due
 */
public record GridView(
        PageHeader header,
        String path,
        int version,
        String shape,
        int games,
        boolean published,
        boolean canStart,
        List<Score> marks,
        List<CardView> cards,
        List<Message> missing,
        Optional<Content> next) {
    private static final int SPARE_ROWS = 2;

    /**
     * One card.
     *
     * @param series that in which it is scored live, or empty
     */
    public record CardView(
            int id,
            Message title,
            List<Message> about,
            String date,
            int lane,
            String series,
            boolean canStart,
            boolean canUnstart,
            boolean canResume,
            boolean waiting,
            List<RowView> rows,
            List<Totals> totals) {}

    /** A row under a card: a figure for each game, and one for them all. */
    public record Totals(Message title, List<String> games) {
        public static Totals of(String key, List<Integer> games) {
            return new Totals(
                    Message.of("league.total-of", Message.of(key), HighScores.sum(games)),
                    games.stream().map(pins -> pins == 0 ? "" : pins.toString()).toList());
        }

        /** The pins on each card that has any, where everyone bowls for themselves. */
        public static Map<Integer, List<Totals>> ofLanes(List<Scorecard> cards) {
            Map<Integer, List<Totals>> totals = new HashMap<>();
            for (Scorecard card : cards) {
                IntUnaryOperator pins = game -> card.rows().stream()
                        .mapToInt(row -> row.score(game).pins())
                        .sum();
                if (card.hasScores() && card.card().lane() > 0) {
                    totals.put(
                            card.card().id(),
                            List.of(of(
                                    "league.scratch",
                                    IntStream.range(0, card.games())
                                            .map(pins)
                                            .boxed()
                                            .toList())));
                }
            }
            return totals;
        }
    }

    public record RowView(long line, String bowler, boolean spare, List<Box> boxes) {}

    /**
     * One game's box. It holds only what was typed, and any other score shows through it.
     *
     * @param lanes the lanes' score, where that is not the one that counts
     */
    public record Box(int game, Message typed, Message behind, boolean uncounted, Optional<Message> lanes) {}

    static GridView of(
            PageHeader header,
            CompetitionSnapshot snapshot,
            int session,
            FormatPages pages,
            LocalDate today,
            Optional<Content> next) {
        Results planned = snapshot.results()
                .with(snapshot.competition()
                        .withCards(session, snapshot.results().cards(session)));
        Competition competition = planned.competition();
        CardRules format = competition.cardRules(session);
        // A bye comes last, so that opponents stay side by side.
        List<Card> cards = competition.cardsOf(session).stream()
                .sorted(Comparator.comparing(card -> !card.opponent().isTeam()))
                .map(card -> format.withLineUp(competition, card))
                .toList();
        Map<Integer, List<Totals>> totals = pages.totals(snapshot, session);
        Map<Integer, Card> everStarted = snapshot.log().everStarted(session);
        List<CardView> views = new ArrayList<>();
        for (Scorecard scores : planned.besideLanes(session, cards)) {
            Card card = scores.card();
            views.add(new CardView(
                    card.id(),
                    snapshot.labels().card(card),
                    pages.about(card, snapshot),
                    Objects.toString(card.date(), ""),
                    card.lane(),
                    card.series().orElse(""),
                    scores.canStart(),
                    card.isStarted() && !card.hasRecordedScores(),
                    MatchStarter.formerLink(card, everStarted).isPresent(),
                    scores.isWaiting(),
                    rows(scores, snapshot.labels()),
                    totals.getOrDefault(card.id(), List.of())));
        }
        boolean published = session <= competition.published();
        String shape = published + " " + format.games()
                + cards.stream()
                        .map(card -> " " + card.id() + ":" + card.lane() + ":"
                                + card.opponent().value())
                        .collect(joining());
        return new GridView(
                header,
                EditRoutes.path(snapshot.id(), session),
                snapshot.log().number(),
                shape,
                format.games(),
                published,
                !MatchStarter.due(planned, session, today).isEmpty(),
                pages.marks(),
                views,
                new FindingWords(snapshot.results(), snapshot.labels())
                        .of(snapshot.results().standings(session)),
                next);
    }

    private static List<RowView> rows(Scorecard card, Labels labels) {
        List<RowView> rows = new ArrayList<>();
        for (CardRow row : card.rows()) {
            List<Box> boxes = new ArrayList<>();
            row.cells().forEach(cell -> boxes.add(box(boxes.size() + 1, cell)));
            rows.add(new RowView(row.line().id(), labels.of(row.bowler()), false, boxes));
        }
        Message blank = Labels.inBox(Score.PENDING);
        List<Box> empty = IntStream.rangeClosed(1, card.games())
                .mapToObj(game -> new Box(game, blank, blank, false, Optional.empty()))
                .toList();
        for (int spare = 0; spare < SPARE_ROWS; spare++) {
            // Two pages may fill a spare row at once, and must not get the same line.
            rows.add(new RowView(ThreadLocalRandom.current().nextLong(Long.MAX_VALUE / 2), "", true, empty));
        }
        return rows;
    }

    private static Box box(int game, Cell cell) {
        boolean leftOut = cell.lanes().isPresent() && !cell.lanes().equals(cell.counted());
        Optional<Message> lanes = (leftOut || cell.lanesDiffer())
                ? Optional.of(Message.of("league.lanes-say", Labels.score(cell.lanes())))
                : Optional.empty();
        Score behind = cell.isTyped() ? Score.PENDING : cell.counted();
        return new Box(
                game,
                Labels.inBox(cell.typed()),
                Labels.inBox(behind),
                cell.isTyped() && !cell.counted().equals(cell.typed()),
                lanes);
    }
}
