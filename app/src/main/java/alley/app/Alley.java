package alley.app;

import alley.app.arcade.Arcade;
import alley.app.competitions.Competitions;
import alley.app.competitions.Kind;
import alley.app.competitions.LiveWeeks;
import alley.app.competitions.MergeFollower;
import alley.app.competitions.Nights;
import alley.app.competitions.log.CompetitionLog;
import alley.app.competitions.log.Seasons;
import alley.app.competitions.log.WeekFollower;
import alley.app.competitions.rules.FormatCatalog;
import alley.app.competitions.upgrade.ReleasedLeagues;
import alley.app.games.GameRows;
import alley.app.games.MatchLog;
import alley.app.lanes.Holds;
import alley.app.lanes.House;
import alley.app.lanes.Lanes;
import alley.app.lanes.Organiser;
import alley.app.lanes.Scoreboards;
import alley.app.lanes.ScorerKeys;
import alley.app.records.Audience;
import alley.app.records.Corrections;
import alley.app.records.HouseHighs;
import alley.app.records.Merges;
import alley.app.records.Odds;
import alley.app.records.People;
import alley.app.records.Records;
import alley.app.records.imports.Imports;
import alley.app.store.DailyBackups;
import alley.app.store.DataFolder;
import alley.app.store.Store;
import alley.app.text.Problem;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;

/** Alley on one data folder. Every part is made here, once, and is handed the parts that it needs. */
public final class Alley implements AutoCloseable {
    private final Store store;
    private final Scoreboards boards;
    private final GameRows rows;
    private final Holds holds;
    private final Lanes lanes;
    private final HouseHighs highs;
    private final Competitions competitions;
    private final Odds odds;
    private final DailyBackups backups;

    private Alley(DataFolder folder, List<Kind> formats, Clock clock, Runnable afterWrite) {
        MatchLog matches = new MatchLog();
        this.rows = new GameRows(matches);
        CompetitionLog logs = new CompetitionLog(
                new FormatCatalog(formats.stream().map(Kind::rules).toList()));
        Seasons seasons = new Seasons(matches);
        WeekFollower follower = new WeekFollower(seasons, rows);
        Organiser organiser = new LiveWeeks(logs, seasons, follower);
        this.store = Store.open(
                folder,
                sql -> {
                    new ReleasedLeagues(sql, logs, seasons, follower).convert(clock.instant());
                    for (long id : logs.ids(sql)) {
                        logs.readable(sql, id).ifPresent(log -> logs.notePublicWeeks(sql, id, log.competition()));
                    }
                },
                afterWrite);
        this.boards = new Scoreboards(store, matches, organiser);
        this.holds = new Holds(store, boards, clock);
        this.lanes = new Lanes(store, matches, rows, boards, holds, organiser, clock);
        this.highs = new HouseHighs(store, clock);
        this.competitions = new Competitions(store, logs, seasons, follower, holds, formats, clock);
        this.odds = new Odds(store);
        this.backups = new DailyBackups(store, clock);
    }

    public static Alley open(DataFolder folder, List<Kind> formats) {
        return open(folder, formats, Clock.system(ZoneId.systemDefault()), () -> {});
    }

    /**
     * Opens Alley with a clock of your own.
     *
     * @param afterWrite told of each write that this process commits
     */
    public static Alley open(DataFolder folder, List<Kind> formats, Clock clock, Runnable afterWrite) {
        Alley alley = new Alley(folder, formats, clock, afterWrite);
        try {
            // A process may have been killed in the middle of it.
            alley.competitions.backlog().clear();
        } catch (RuntimeException failure) {
            alley.store.close();
            throw failure;
        }
        return alley;
    }

    public Store store() {
        return store;
    }

    public Scoreboards boards() {
        return boards;
    }

    public Lanes lanes() {
        return lanes;
    }

    public Holds holds() {
        return holds;
    }

    public House house() {
        return new House(store);
    }

    public HouseHighs highs() {
        return highs;
    }

    /** Changes with anything that a screen may show, but for the match log and who holds which lane. */
    public String revision() {
        store.refuseIfGone();
        return competitions.revision() + house().revision();
    }

    public ScorerKeys scorerKeys() {
        return new ScorerKeys(store);
    }

    public Competitions competitions() {
        return competitions;
    }

    public Nights nights(Holds.Taking taking) {
        return new Nights(lanes, taking);
    }

    public Records records() {
        return records(Audience.HOST);
    }

    public Records records(Audience audience) {
        return new Records(store, audience);
    }

    public People people() {
        return new People(store);
    }

    public Merges merges(Competitions.Amending amending) {
        return new Merges(
                store, rows, new MergeFollower(competitions, amending)::follow, competitions.backlog()::clear);
    }

    public Corrections corrections() {
        return new Corrections(store);
    }

    public Imports imports() {
        return new Imports(store);
    }

    public Odds odds() {
        return odds;
    }

    public Arcade arcade() {
        return new Arcade(store);
    }

    public DailyBackups backups() {
        return backups;
    }

    @Override
    public void close() {
        try {
            backups.follow();
        } catch (Problem noBackup) {
            // The work itself is safe, and the Desk shows how old the latest backup is.
        } finally {
            store.close();
        }
    }
}
