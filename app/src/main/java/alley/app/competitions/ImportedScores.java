package alley.app.competitions;

import static java.util.stream.Collectors.toSet;

import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.rules.Limits;
import alley.app.sheets.FilePosition;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
import alley.competition.cards.CardRow;
import alley.competition.cards.Score;
import alley.competition.core.Competition;
import alley.competition.core.Results;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Member;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of a scores file, on their way onto cards. What every format does with them is here. */
public final class ImportedScores {
    private final CompetitionDraft draft;
    private final Results before;
    private final String file;
    private final List<ScoreRow> rows;
    private final int givenSession;
    private final Map<LocalDate, Integer> sessionOfDate;

    /** One row. What its file has no column for is null or 0, and is then taken from the competition. */
    public record ScoreRow(
            FilePosition place,
            int session,
            @Nullable LocalDate date,
            int lane,
            @Nullable String team,
            @Nullable String opponent,
            String bowler,
            List<Score> scores,
            Map<FileColumn, String> sessionCells) {
        /** Whether it only says that there is a match to come. */
        public boolean isFixture() {
            return bowler.isBlank() && scores.stream().allMatch(Score::isPending);
        }
    }

    /**
     * Finds the week of each date.
     *
     * @param givenSession that of rows which name none, or 0
     */
    public ImportedScores(CompetitionDraft draft, String file, List<ScoreRow> rows, int givenSession) {
        this.draft = draft;
        this.file = file;
        this.rows = rows;
        this.givenSession = givenSession;
        Set<LocalDate> dates = new TreeSet<>();
        rows.stream()
                .filter(this::goesByDate)
                .flatMap(row -> Stream.ofNullable(row.date()))
                .forEach(dates::add);
        for (LocalDate date : dates) {
            if (draft.module().hasASessionForEachDate()
                    && !sessionsByDate(draft.competition()).containsKey(date)) {
                draft.set(draft.module().withSessionOn(draft.results(), date));
                Limits.session(draft.competition().lastSession());
            }
        }
        this.before = draft.results();
        this.sessionOfDate = sessionsByDate(draft.competition());
        int next = before.latestSession();
        for (LocalDate date : dates) {
            if (!sessionOfDate.containsKey(date)) {
                sessionOfDate.put(date, ++next);
            }
        }
    }

    private static Map<LocalDate, Integer> sessionsByDate(Competition competition) {
        Map<LocalDate, Integer> sessions = new HashMap<>();
        for (int session : new TreeSet<>(competition.cardsBySession().keySet())) {
            competition.date(session).ifPresent(date -> sessions.put(date, session));
        }
        return sessions;
    }

    public List<ScoreRow> all() {
        return rows;
    }

    /** The week that was given for rows which name none, or 0. */
    public int givenSession() {
        return givenSession;
    }

    /** Whether only its date says which week a row is of. */
    public boolean goesByDate(ScoreRow row) {
        return row.session() == 0 && givenSession == 0;
    }

    /** Its own week, or else the given one, or else that of its date. A new date is the next week. */
    public int sessionOf(ScoreRow row) {
        if (!goesByDate(row)) {
            return Limits.session(row.session() > 0 ? row.session() : givenSession);
        }
        return Limits.session(Optional.ofNullable(sessionOfDate.get(row.date()))
                .orElseThrow(
                        () -> new Problem("league.which-week", draft.labels().unit())));
    }

    /** Does something with each row, and then refuses all that failed, each with its place. */
    public void each(Consumer<ScoreRow> work) {
        List<Message> faults = new ArrayList<>();
        for (ScoreRow row : rows) {
            try {
                work.accept(row);
            } catch (Problem fault) {
                faults.add(row.place().in(file, fault));
            }
        }
        if (!faults.isEmpty()) {
            throw Problem.all(faults);
        }
    }

    /** Puts those who are not on the roster on it, or else refuses them all. */
    public void admitStrangers(boolean allowed) {
        Set<BowlerId> members =
                draft.competition().roster().stream().map(Member::bowler).collect(toSet());
        Map<BowlerId, Message> strangers = new LinkedHashMap<>();
        Map<BowlerId, Integer> firstSessions = new HashMap<>();
        each(row -> {
            BowlerId bowler = draft.bowler(row.bowler());
            if (bowler.isSomebody() && !members.contains(bowler)) {
                strangers.putIfAbsent(
                        bowler, row.place().in(file, Message.of("league.not-on-roster", draft.nameOf(bowler))));
                firstSessions.merge(bowler, draft.competition().format().firstAffectedBy(sessionOf(row)), Math::min);
            }
        });
        if (!allowed && !strangers.isEmpty()) {
            throw new Problem("league.strangers", Message.lines(List.copyOf(strangers.values())));
        }
        strangers.keySet().forEach(bowler -> draft.admit(bowler, firstSessions.getOrDefault(bowler, 1)));
    }

    /**
     * A card's lines as these rows have them. A bowler who was on it keeps their line, and so their games' ids.
     *
     * @param keepAbsences whether an empty cell leaves an absent or vacant mark as it is
     */
    public List<CardLine> lines(Card card, List<ScoreRow> written, boolean keepAbsences) {
        Limits.inRange("league.rows", written.size(), 0, Limits.MAX_MEMBERS);
        int games = draft.competition().cardRules(card.session()).games();
        List<CardLine> unused = new ArrayList<>(card.lines());
        List<CardLine> taken = new ArrayList<>(card.lines());
        List<CardLine> lines = new ArrayList<>();
        for (ScoreRow row : written.stream().allMatch(ScoreRow::isFixture) ? List.<ScoreRow>of() : written) {
            BowlerId bowler = draft.bowler(row.bowler());
            CardLine line = unused.stream()
                    .filter(each -> each.bowler().equals(bowler))
                    .findFirst()
                    .orElseGet(() -> CardLine.beside(taken, bowler));
            unused.remove(line);
            taken.add(line);
            lines.add(line.withTyped(scores(row, keepAbsences ? line : line.withTyped(List.of()), games)));
        }
        return lines;
    }

    /** A card's new lines, and one more for each bowler whom they leave out, so that no game on the lanes counts beside them. */
    public List<CardLine> overrulingLanes(Card card, List<CardLine> lines) {
        List<CardLine> all = new ArrayList<>(lines);
        boolean hasScores =
                lines.stream().flatMap(line -> line.typed().stream()).anyMatch(Score::isPresent);
        List<CardRow> onLanes = before.counted(card.session()).stream()
                .filter(each -> hasScores && each.card().id() == card.id())
                .flatMap(each -> each.rows().stream())
                .toList();
        for (CardRow row : onLanes) {
            List<Score> struck = row.cells().stream()
                    .map(cell -> cell.lanes().isPresent() ? Score.NONE : Score.PENDING)
                    .toList();
            if (struck.contains(Score.NONE)
                    && lines.stream().noneMatch(line -> line.bowler().equals(row.bowler()))) {
                all.add(CardLine.beside(all, row.bowler()).withTyped(struck));
            }
        }
        return all;
    }

    /** A score beyond the night's games is kept, so that it is refused and not dropped. */
    private static List<Score> scores(ScoreRow row, CardLine old, int games) {
        List<Score> scores = new ArrayList<>();
        for (int game = 0; game < Math.max(games, row.scores().size()); game++) {
            Score score = game < row.scores().size() ? row.scores().get(game) : Score.NONE;
            if (game >= games && !score.isPresent()) {
                score = Score.PENDING;
            }
            scores.add(!score.isInLineUp() && old.typed(game).isBlind() ? old.typed(game) : score);
        }
        return scores;
    }
}
