package alley.app.competitions;

import alley.app.competitions.log.CompetitionLog;
import alley.app.competitions.log.Seasons;
import alley.app.competitions.log.WeekFollower;
import alley.app.competitions.words.CardTable;
import alley.app.competitions.words.Differences;
import alley.app.competitions.words.HistoryEntry;
import alley.app.competitions.words.Labels;
import alley.app.games.Bowlers;
import alley.app.games.Games;
import alley.app.lanes.Holds;
import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.competition.Amendment;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.Season;
import alley.competition.log.Change;
import alley.competition.log.Log;
import alley.competition.log.Step;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Dated;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens leagues and clubs, and changes them. Each action of the host is one change, stored whole or not at all. */
public record Competitions(
        Store store,
        CompetitionLog logs,
        Seasons seasons,
        WeekFollower follower,
        Holds holds,
        List<Kind> kinds,
        Clock clock) {
    /** Whether the host has agreed to change a published week. Until then, such a change is refused with what it moves. */
    public enum Amending {
        ASK,
        AGREED
    }

    public record Listed(long id, String name, int published, boolean hasSeason) {}

    /**
     * What a change did, or would do.
     *
     * @param cards those that it changes, as they then are
     */
    public record Outcome(long id, List<Message> changes, Optional<Message> amendment, List<CardTable> cards) {}

    public LocalDate today() {
        return LocalDate.now(clock);
    }

    public List<Listed> all() {
        return store.read(sql -> logs.ids(sql).stream()
                .map(id -> listed(id, logs.find(sql, id).competition()))
                .toList());
    }

    private static Listed listed(long id, Competition competition) {
        return new Listed(
                id,
                competition.name(),
                competition.published(),
                competition.format(1).hasSeason());
    }

    public OptionalLong find(String name) {
        long id = store.read(sql -> logs.named(sql, name));
        return id == 0 ? OptionalLong.empty() : OptionalLong.of(id);
    }

    public long named(String name) {
        return find(name).orElseThrow(() -> new Problem("league.unknown", name));
    }

    public Opened open(long id) {
        return open(id, 0);
    }

    /** The competition, with the lanes of this week even if it is published. */
    public Opened open(long id, int week) {
        return store.read(sql -> {
            Log log = logs.find(sql, id);
            Competition competition = log.competition();
            Labels labels = new Labels(competition, bowler -> store.read(later -> Labels.lookUp(later, bowler)));
            List<Integer> waiting = sql.list(
                    "SELECT DISTINCT week FROM competition_series WHERE competition = ? AND waiting ORDER BY week",
                    row -> row.getInt(1),
                    id);
            return new Opened(
                    id, log, seasons.of(sql, competition, Set.of(week)), labels, kindOf(competition), waiting);
        });
    }

    public Kind kindOf(Competition competition) {
        return kinds.stream()
                .filter(kind -> kind.name().equals(competition.format(1).kind()))
                .findFirst()
                .orElseThrow();
    }

    /** The changes with numbers in this range, oldest first. */
    public List<HistoryEntry> history(Opened opened, int first, int last) {
        return HistoryEntry.of(opened.log(), stamps(opened, first, last), opened.labels());
    }

    /** When a week's sheet was last amended, if it has been since it was published. */
    public Optional<Instant> amended(Opened opened, int week) {
        List<CompetitionLog.Stamp> since = week > opened.competition().published()
                ? List.of()
                : stamps(
                        opened,
                        opened.log().publishedSince(week) + 1,
                        opened.log().number());
        return since.stream()
                .filter(stamp -> stamp.amends() > 0 && stamp.amends() <= week)
                .map(CompetitionLog.Stamp::at)
                .reduce((earlier, later) -> later);
    }

    private List<CompetitionLog.Stamp> stamps(Opened opened, int first, int last) {
        return store.read(sql ->
                logs.stamps(sql, opened.id(), first, Math.min(last, opened.log().number())));
    }

    /** Changes whenever a competition or a bowler's name does. */
    public String revision() {
        return store.read(sql -> logs.revision(sql) + " " + Bowlers.revision(sql));
    }

    /** Makes a competition, with whatever more the edit does, as its first change. */
    public Outcome create(String name, Dated<Format> formats, Action action) {
        Competition bare = Competition.NONE.named(Names.checked(name)).withFormats(formats);
        return transaction(action, sql -> {
            Editing editing =
                    edited(sql, Log.of(new Change.Edit(action.origin(), Step.between(Competition.NONE, bare))), action);
            if (action.trial()) {
                return outcome(0, true, editing);
            }
            long id = logs.create(sql, bare.name());
            append(
                    sql,
                    id,
                    null,
                    new Change.Edit(action.origin(), Step.between(Competition.NONE, editing.competition())),
                    Amending.AGREED);
            return outcome(id, true, editing);
        });
    }

    /** An edit that changes nothing is not logged. */
    public Outcome change(long id, Action action) {
        return transaction(action, sql -> {
            Log log = logs.find(sql, id);
            Editing editing = edited(sql, log, action);
            List<Step> steps = Step.between(log.competition(), editing.competition());
            if (!action.trial() && !steps.isEmpty()) {
                append(sql, id, log, new Change.Edit(action.origin(), steps), action.amending());
            }
            return outcome(id, false, editing);
        });
    }

    private Outcome transaction(Action action, Function<Sql, Outcome> work) {
        return action.trial() ? store.read(work) : store.write(work);
    }

    private Editing edited(Sql sql, Log log, Action action) {
        Competition competition = log.competition();
        Season season = seasons.of(sql, competition, Set.of(action.week()));
        Editing editing = new Editing(sql, log, season, this::kindOf, action.trial(), today());
        action.edit().accept(editing);
        // A withdrawn week follows lanes that were not loaded, and changes no card that could be checked.
        if (editing.competition().published() >= competition.published()) {
            Checks.check(editing);
        }
        return editing;
    }

    private static Outcome outcome(long id, boolean isNew, Editing editing) {
        List<Message> changes =
                new ArrayList<>(Differences.between(editing.before(), editing.season(), editing.labels()));
        if (isNew) {
            changes.add(0, Message.of("league.created", editing.competition().name()));
        } else if (changes.isEmpty()) {
            changes.add(Message.of("league.no-change"));
        }
        changes.addAll(editing.notes());
        changes.addAll(
                editing.kind().questions(editing.season(), editing.labels()).values());
        Optional<Message> amendment = Amendment.between(editing.before().competition(), editing.competition())
                .map(each -> Differences.of(each, editing.labels()));
        return new Outcome(
                id, changes, amendment, CardTable.changed(editing.before(), editing.season(), editing.labels()));
    }

    /** Takes back the change with this number, which must be the last that stands. */
    public void undo(long id, int number, Amending amending) {
        store.change(sql -> {
            Log log = logs.find(sql, id);
            if (log.undoable().orElseThrow(() -> new Problem("history.nothing-to-undo")) != number) {
                throw new Problem("history.stale");
            }
            append(sql, id, log, new Change.Undo(number), amending);
        });
    }

    /** Follows a merge of two bowlers, or its undoing, in its transaction. The lanes may know one of them where the log doesn't. */
    public void merge(Sql sql, long gone, long kept, boolean undone) {
        Change.Merge merge = new Change.Merge(new BowlerId(gone), new BowlerId(kept));
        for (long id : logs.ids(sql)) {
            Log log = logs.find(sql, id);
            OptionalInt made = log.numberOf(merge);
            if (undone ? made.isPresent() : log.names(merge.gone())) {
                log = append(sql, id, log, undone ? new Change.Unmerge(made.getAsInt()) : merge, Amending.AGREED);
            }
            Set<Integer> weeks = new TreeSet<>(weeksOnLanes(sql, id, kept));
            weeks.addAll(weeksOnLanes(sql, id, gone));
            for (int week : weeks) {
                follower.follow(sql, id, log.competition(), week);
            }
        }
    }

    private static List<Integer> weeksOnLanes(Sql sql, long id, long bowler) {
        return sql.list(
                "SELECT DISTINCT week FROM game g WHERE competition = ?2 AND match IS NOT NULL AND " + Games.OF_BOWLER,
                row -> row.getInt(1),
                bowler,
                id);
    }

    /** Its typed scores leave the bowlers' records with it, and the games on the lanes stay. */
    public void delete(long id) {
        store.change(sql -> {
            Competition competition = logs.find(sql, id).competition();
            competition
                    .weeks()
                    .keySet()
                    .forEach(week -> follower.follow(sql, id, competition.withWeek(week, List.of()), week));
            logs.delete(sql, id);
        });
    }

    private Log append(Sql sql, long id, @Nullable Log log, Change change, Amending amending) {
        Log next = logs.append(sql, id, log, change, clock.instant());
        Competition before = next.before();
        Competition after = next.competition();
        if (amending == Amending.ASK) {
            Amendment.between(before, after).ifPresent(amendment -> {
                Labels labels = new Labels(after, bowler -> Labels.lookUp(sql, bowler));
                List<Message> effects = new ArrayList<>(List.of(Differences.of(amendment, labels)));
                effects.addAll(kindOf(after)
                        .questions(seasons.of(sql, after, Set.of()), labels)
                        .values());
                throw new Problem("history.amendment", HistoryEntry.summaryOf(next, labels), Message.lines(effects));
            });
        }
        Map<String, String> moved = new HashMap<>();
        for (int week : WeekFollower.changedWeeks(before, after)) {
            follower.follow(sql, id, after, week);
            Map<String, Integer> were = lanesOf(before, week);
            lanesOf(after, week).forEach((series, lane) -> {
                if (lane > 0 && !lane.equals(were.get(series))) {
                    moved.put(series, String.valueOf(lane));
                }
            });
        }
        holds.move(sql, moved);
        return next;
    }

    /** Where each of a week's series belongs. */
    private static Map<String, Integer> lanesOf(Competition competition, int week) {
        Map<String, Integer> lanes = new HashMap<>();
        competition
                .week(week)
                .forEach(card -> card.series()
                        .ifPresent(series -> lanes.put(series, Nights.laneOf(Nights.matchOf(competition, card)))));
        return lanes;
    }
}
