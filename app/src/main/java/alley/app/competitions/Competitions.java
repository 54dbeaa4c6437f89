package alley.app.competitions;

import alley.app.competitions.log.Backlog;
import alley.app.competitions.log.CompetitionLog;
import alley.app.competitions.log.Seasons;
import alley.app.competitions.log.WeekFollower;
import alley.app.competitions.rules.FormatCatalog;
import alley.app.competitions.words.CardTable;
import alley.app.competitions.words.HistoryEntry;
import alley.app.competitions.words.Labels;
import alley.app.games.Bowlers;
import alley.app.lanes.Holds;
import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.Season;
import alley.competition.log.Change;
import alley.competition.log.Log;
import alley.competition.log.Step;
import alley.competition.roster.Dated;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedSet;

/** Opens leagues, clubs and tournaments, and changes them. */
public record Competitions(
        Store store,
        CompetitionLog logs,
        Seasons seasons,
        WeekFollower follower,
        Holds holds,
        List<Kind> kinds,
        Clock clock) {
    /** Whether the host has agreed to an amendment. Until then, such a change is refused with what it moves. */
    public enum Amending {
        ASK,
        AGREED
    }

    public record Listed(long id, String name, String format, boolean isPublic, boolean isDamaged) {}

    /**
     * What a change did, or would do.
     *
     * @param cards those that it changes, as they then are
     * @param namesakes the new members whose names Alley knows from elsewhere
     */
    public record Outcome(
            long id,
            List<Message> changes,
            Optional<Message> amendment,
            List<CardTable> cards,
            List<SamePeople.Question> namesakes) {}

    public FormatCatalog catalog() {
        return logs.catalog();
    }

    public LocalDate today() {
        return LocalDate.now(clock);
    }

    public List<Listed> all() {
        return store.read(
                sql -> logs.ids(sql).stream().map(id -> listed(sql, id)).toList());
    }

    private Listed listed(Sql sql, long id) {
        return logs.readable(sql, id)
                .map(Log::competition)
                .map(competition -> new Listed(
                        id,
                        competition.name(),
                        competition.format().kind(),
                        catalog().of(competition).sessions().lastPublic(competition) > 0,
                        false))
                .orElseGet(() -> new Listed(id, logs.name(sql, id), "", false, true));
    }

    /** The id, which is refused if there is no such competition. It may be a damaged one's. */
    public long existing(long id) {
        store.read(sql -> logs.name(sql, id));
        return id;
    }

    public OptionalLong find(String name) {
        long id = store.read(sql -> logs.named(sql, name));
        return id == 0 ? OptionalLong.empty() : OptionalLong.of(id);
    }

    public long named(String name) {
        return find(name).orElseThrow(() -> new Problem(ErrorCode.NOT_FOUND, "league.unknown", name));
    }

    public Opened open(long id) {
        return open(id, 0);
    }

    /** The competition, with the lanes of this week even if it is published. */
    public Opened open(long id, int week) {
        return store.read(sql -> {
            Log log = logs.find(sql, id);
            Competition competition = log.competition();
            Labels labels = new Labels(
                    competition, catalog(), bowler -> store.read(later -> Labels.lookUp(later, competition, bowler)));
            List<Integer> waiting = sql.list(
                    "SELECT DISTINCT week FROM competition_series WHERE competition = ? AND waiting ORDER BY week",
                    row -> row.getInt(1),
                    id);
            return new Opened(id, log, seasons.shared(sql, id, log, week), labels, kindOf(competition), waiting);
        });
    }

    public Kind kindOf(Competition competition) {
        return kinds.stream()
                .filter(kind -> kind.name().equals(competition.format().kind()))
                .findFirst()
                .orElseThrow();
    }

    /** The changes with numbers in this range, oldest first. */
    public List<HistoryEntry> history(Opened opened, int first, int last) {
        return HistoryEntry.of(opened.log(), stamps(opened, first, last), opened.labels());
    }

    /** When a week's sheet was last amended, if an amendment made since it was published still stands. */
    public Optional<Instant> amended(Opened opened, int week) {
        SortedSet<Integer> standing = opened.log().standingSincePublishing(week);
        List<CompetitionLog.Stamp> since =
                standing.isEmpty() ? List.of() : stamps(opened, standing.first(), standing.last());
        return since.stream()
                .filter(stamp -> standing.contains(stamp.number()) && stamp.amends() > 0 && stamp.amends() <= week)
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
        Log begun = unstored(name, formats);
        return new Changes(this).apply(0, sql -> begun, action);
    }

    /** The log of a competition that has only its name and its rules, for its first change to be worked out from. */
    static Log unstored(String name, Dated<Format> formats) {
        Competition bare = Competition.NONE.named(Names.checked(name)).withFormats(formats);
        return Log.of(new Change.Edit(Change.Origin.HOST, Step.between(Competition.NONE, bare)));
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
                throw new Problem(ErrorCode.STALE, "history.stale");
            }
            CompetitionLog.Ready undo = logs.prepare(log, new Change.Undo(number));
            Season before = seasons.of(sql, log.competition(), Set.of());
            Season after = seasons.of(sql, undo.next().competition(), Set.of());
            CheckedChange.of(undo, before, after, Labels.of(sql, catalog(), after.competition()))
                    .store(sql, this, id, amending);
        });
        backlog().clear();
    }

    /** Its typed scores leave the bowlers' records with it, and the games on the lanes stay. */
    public void delete(long id) {
        backlog().clear();
        backlog().takeOut(id);
        store.change(sql -> {
            WeekFollower.weeksInRecords(sql, id).forEach(week -> follower.takeOut(sql, id, week));
            logs.readable(sql, id).ifPresent(log -> new NextSeason(this).giveMoneyBack(sql, log.competition()));
            logs.delete(sql, id);
        });
    }
}
