package alley.app.competitions;

import static java.util.stream.Collectors.toSet;

import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.rules.Limits;
import alley.app.sheets.Place;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.cards.Card;
import alley.competition.cards.Line;
import alley.competition.cards.Row;
import alley.competition.cards.Score;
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
public final class SheetRows {
    private final Editing editing;
    private final Season before;
    private final String file;
    private final List<Written> rows;
    private final int givenWeek;
    private final Map<LocalDate, Integer> weekOfDate;

    /** One row. What its file has no column for is null or 0, and is then taken from the competition. */
    public record Written(
            Place place,
            int week,
            @Nullable LocalDate date,
            int lane,
            @Nullable String team,
            @Nullable String opponent,
            String bowler,
            List<Score> scores,
            Map<FileColumn, String> sitting) {
        /** Whether it only says that there is a match to come. */
        public boolean isFixture() {
            return bowler.isBlank() && scores.stream().allMatch(Score::isPending);
        }
    }

    /**
     * Finds the week of each date.
     *
     * @param givenWeek that of rows which name none, or 0
     */
    public SheetRows(Editing editing, String file, List<Written> rows, int givenWeek) {
        this.editing = editing;
        this.file = file;
        this.rows = rows;
        this.givenWeek = givenWeek;
        Set<LocalDate> dates = new TreeSet<>();
        rows.stream()
                .filter(this::goesByDate)
                .flatMap(row -> Stream.ofNullable(row.date()))
                .forEach(dates::add);
        for (LocalDate date : dates) {
            if (editing.kind().hasAWeekForEachDate() && !weeksByDate(editing.competition()).containsKey(date)) {
                editing.set(editing.kind().withSessionOn(editing.season(), date));
                Limits.week(editing.competition().lastWeek());
            }
        }
        this.before = editing.season();
        this.weekOfDate = weeksByDate(editing.competition());
        int next = before.latestWeek();
        for (LocalDate date : dates) {
            if (!weekOfDate.containsKey(date)) {
                weekOfDate.put(date, ++next);
            }
        }
    }

    private static Map<LocalDate, Integer> weeksByDate(Competition competition) {
        Map<LocalDate, Integer> weeks = new HashMap<>();
        for (int week : new TreeSet<>(competition.weeks().keySet())) {
            competition.date(week).ifPresent(date -> weeks.put(date, week));
        }
        return weeks;
    }

    public List<Written> all() {
        return rows;
    }

    /** The week that was given for rows which name none, or 0. */
    public int givenWeek() {
        return givenWeek;
    }

    /** Whether only its date says which week a row is of. */
    public boolean goesByDate(Written row) {
        return row.week() == 0 && givenWeek == 0;
    }

    /** Its own week, or else the given one, or else that of its date. A new date is the next week. */
    public int weekOf(Written row) {
        if (!goesByDate(row)) {
            return Limits.week(row.week() > 0 ? row.week() : givenWeek);
        }
        return Limits.week(Optional.ofNullable(weekOfDate.get(row.date()))
                .orElseThrow(
                        () -> new Problem("league.which-week", editing.labels().unit())));
    }

    /** Does something with each row, and then refuses all that failed, each with its place. */
    public void each(Consumer<Written> work) {
        List<Message> faults = new ArrayList<>();
        for (Written row : rows) {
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
                editing.competition().roster().stream().map(Member::bowler).collect(toSet());
        Map<BowlerId, Message> strangers = new LinkedHashMap<>();
        Map<BowlerId, Integer> firstWeeks = new HashMap<>();
        each(row -> {
            BowlerId bowler = editing.bowler(row.bowler());
            if (bowler.isSomebody() && !members.contains(bowler)) {
                strangers.putIfAbsent(
                        bowler,
                        row.place()
                                .in(
                                        file,
                                        Message.of(
                                                "league.not-on-roster",
                                                editing.labels().of(bowler))));
                firstWeeks.merge(bowler, editing.competition().format().holdsFrom(weekOf(row)), Math::min);
            }
        });
        if (!allowed && !strangers.isEmpty()) {
            throw new Problem("league.strangers", Message.lines(List.copyOf(strangers.values())));
        }
        strangers.keySet().forEach(bowler -> editing.admit(bowler, firstWeeks.getOrDefault(bowler, 1)));
    }

    /**
     * A card's lines as these rows have them. A bowler who was on it keeps their line, and so their games' ids.
     *
     * @param keepAbsences whether an empty cell leaves an absent or vacant mark as it is
     */
    public List<Line> lines(Card card, List<Written> written, boolean keepAbsences) {
        Limits.inRange("league.rows", written.size(), 0, Limits.MOST_MEMBERS);
        int games = editing.competition().cardRules(card.week()).games();
        List<Line> unused = new ArrayList<>(card.lines());
        List<Line> taken = new ArrayList<>(card.lines());
        List<Line> lines = new ArrayList<>();
        for (Written row : written.stream().allMatch(Written::isFixture) ? List.<Written>of() : written) {
            BowlerId bowler = editing.bowler(row.bowler());
            Line line = unused.stream()
                    .filter(each -> each.bowler().equals(bowler))
                    .findFirst()
                    .orElseGet(() -> Line.beside(taken, bowler));
            unused.remove(line);
            taken.add(line);
            lines.add(line.withTyped(scores(row, keepAbsences ? line : line.withTyped(List.of()), games)));
        }
        return lines;
    }

    /** A card's new lines, and one more for each bowler whom they leave out, so that no game on the lanes counts beside them. */
    public List<Line> overrulingLanes(Card card, List<Line> lines) {
        List<Line> all = new ArrayList<>(lines);
        boolean hasScores =
                lines.stream().flatMap(line -> line.typed().stream()).anyMatch(Score::isPresent);
        List<Row> onLanes = before.counted(card.week()).stream()
                .filter(each -> hasScores && each.card().id() == card.id())
                .flatMap(each -> each.rows().stream())
                .toList();
        for (Row row : onLanes) {
            List<Score> struck = row.cells().stream()
                    .map(cell -> cell.lanes().isPresent() ? Score.NONE : Score.PENDING)
                    .toList();
            if (struck.contains(Score.NONE)
                    && lines.stream().noneMatch(line -> line.bowler().equals(row.bowler()))) {
                all.add(Line.beside(all, row.bowler()).withTyped(struck));
            }
        }
        return all;
    }

    /** A score beyond the night's games is kept, so that it is refused and not dropped. */
    private static List<Score> scores(Written row, Line old, int games) {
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
