package alley.app.competitions;

import alley.app.competitions.log.Backlog;
import alley.app.competitions.log.CompetitionLog;
import alley.app.competitions.log.Seasons;
import alley.app.competitions.log.WeekFollower;
import alley.app.competitions.words.CardTable;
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
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.log.Change;
import alley.competition.log.Log;
import alley.competition.log.Step;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Dated;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;

/** Opens leagues, clubs and tournaments, and changes them. */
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
            return new Opened(id, log, seasons.shared(sql, id, log, week), labels, kindOf(competition), waiting);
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
        Log begun = Log.of(new Change.Edit(action.origin(), Step.between(Competition.NONE, bare)));
        return new Changes(this).apply(0, sql -> begun, action);
    }

    public Outcome change(long id, Action action) {
        return new Changes(this).apply(id, sql -> logs.find(sql, id), action);
    }

    public Backlog backlog() {
        return new Backlog(store, logs, follower);
    }

    /** Takes back the change with this number, which must be the last that stands. */
    public void undo(long id, int number, Amending amending) {
        store.change(sql -> {
            Log log = logs.find(sql, id);
            if (log.undoable().orElseThrow(() -> new Problem("history.nothing-to-undo")) != number) {
                throw new Problem("history.stale");
            }
            new Changes(this).append(sql, id, Changes.Storable.of(log, new Change.Undo(number)), amending);
        });
        backlog().clear();
    }

    /** Follows a merge of two bowlers, or its undoing, in its transaction. The lanes may know one of them where the log doesn't. */
    public void merge(Sql sql, long gone, long kept, boolean undone) {
        Change.Merge merge = new Change.Merge(new BowlerId(gone), new BowlerId(kept));
        for (long id : logs.ids(sql)) {
            Log log = logs.find(sql, id);
            OptionalInt made = log.numberOf(merge);
            Set<Integer> weeks = new TreeSet<>();
            if (undone ? made.isPresent() : log.names(merge.gone())) {
                log = logs.append(sql, id, log, undone ? new Change.Unmerge(made.getAsInt()) : merge, clock.instant());
                weeks.addAll(WeekFollower.changedWeeks(log.before(), log.competition()));
            }
            weeks.addAll(weeksOnLanes(sql, id, kept));
            weeks.addAll(weeksOnLanes(sql, id, gone));
            backlog().add(sql, id, log.competition(), log.competition(), weeks);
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
        backlog().clear();
        backlog().takeOut(id);
        store.change(sql -> {
            Competition competition = logs.find(sql, id).competition();
            competition
                    .weeks()
                    .keySet()
                    .forEach(week -> follower.follow(sql, id, competition.withWeek(week, List.of()), week));
            logs.delete(sql, id);
        });
    }
}
