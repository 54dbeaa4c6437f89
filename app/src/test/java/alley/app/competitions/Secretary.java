package alley.app.competitions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import alley.app.Alley;
import alley.app.Scratch;
import alley.app.competitions.columns.RosterField;
import alley.app.competitions.files.SeasonFile;
import alley.app.competitions.files.SeasonImport;
import alley.app.competitions.rules.ScoreCells;
import alley.app.competitions.words.Findings;
import alley.app.competitions.words.HistoryEntry;
import alley.app.competitions.words.Labels;
import alley.app.competitions.words.StandingsJson;
import alley.app.formats.Formats;
import alley.app.games.Bowlers;
import alley.app.games.Games;
import alley.app.games.StoredGame;
import alley.app.lanes.Holds;
import alley.app.lanes.Lanes;
import alley.app.lanes.Scoreboard;
import alley.app.sheets.Hints;
import alley.app.sheets.grid.Remarks;
import alley.app.text.Language;
import alley.app.text.Problem;
import alley.bowling.Ball;
import alley.bowling.Match;
import alley.bowling.Rules;
import alley.bowling.series.Change;
import alley.competition.Billing;
import alley.competition.Competition;
import alley.competition.cards.Row;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.money.Entry;
import alley.competition.money.Statement;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Member;
import alley.competition.roster.Since;
import alley.competition.settings.Setting;
import alley.competition.settings.Settings;
import alley.competition.side.SideGameSettings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A host, a scorer and their files, at work on one competition. */
public final class Secretary implements AutoCloseable {
    public static final String TEAMS =
            "games = 2\nteam-size = 2\nhandicap.percent = 100\nhandicap.base = 200\npoints.game = 1\npoints.series = 1\n";
    public static final String ROSTER =
            "bowler,team,entering_average\nAnn,Red,150\nAl,Red,160\nBo,Blue,170\nBea,Blue,180\nCy,Green,100\nCal,Green,110\nDi,Gold,120\nDee,Gold,130\nSam,,140\n";
    public static final String SCORES = "week,date,lane,team,opponent,bowler,game1,game2\n";
    public static final LocalDate FIRST_NIGHT = LocalDate.of(2026, 9, 1);

    private final Path data;
    private Alley alley;
    private long id;

    public Secretary(Path data) {
        this.data = data;
        restart();
    }

    /** Red meets Blue in week 1, Green in week 2 and Gold in week 3. */
    public static Secretary ofLeague(Path data, String moreRules) {
        Secretary host = new Secretary(data);
        String fixtures =
                "1,2026-09-01,1,Red,Blue\n1,2026-09-01,3,Green,Gold\n2,2026-09-08,1,Red,Green\n2,2026-09-08,3,Blue,Gold\n3,2026-09-15,1,Red,Gold\n3,2026-09-15,3,Blue,Green\n";
        host.id = host.bring(
                        "Monday",
                        Map.of(
                                SeasonFile.SETTINGS,
                                TEAMS + moreRules,
                                SeasonFile.ROSTER,
                                ROSTER,
                                SeasonFile.SCORES,
                                SCORES + fixtures.replace("\n", ",,pending,pending\n")),
                        1,
                        false)
                .id();
        return host;
    }

    /** Ann and Al are on lane 1 of the first three nights, and Bo and Bea on lane 2. */
    public static Secretary ofClub(Path data) {
        return ofClub(data, "");
    }

    public static Secretary ofClub(Path data, String moreRules) {
        Secretary host = new Secretary(data);
        String night =
                "N,1,Ann,pending,pending\nN,1,Al,pending,pending\nN,2,Bo,pending,pending\nN,2,Bea,pending,pending\n";
        String nights = "week,lane,bowler,game1,game2\n" + night.replace("N", "1") + night.replace("N", "2")
                + night.replace("N", "3");
        host.id = host.bring(
                        "Monday",
                        Map.of(
                                SeasonFile.SETTINGS,
                                "kind = 'club'\ngames = 2\n" + moreRules,
                                SeasonFile.ROSTER,
                                "bowler,handicap\nAnn,15\nAl,0\nBo,5\nBea,0\nSam,0",
                                SeasonFile.SCORES,
                                nights),
                        1,
                        false)
                .id();
        return host;
    }

    public static Secretary of(Path data, String settings, String roster) {
        Secretary host = new Secretary(data);
        host.id = host.bring("Monday", Map.of(SeasonFile.SETTINGS, settings, SeasonFile.ROSTER, roster), 1, false)
                .id();
        return host;
    }

    public BowlerId bowler(String name) {
        return new BowlerId(
                alley.store().read(sql -> Bowlers.find(sql, name).orElseThrow().id()));
    }

    public Statement book(int week) {
        return Billing.upTo(open(0).season(), week);
    }

    public long owes(String name, int week) {
        return book(week).only(entry -> entry.bowler().equals(bowler(name))).owed();
    }

    public void write(int week, Entry.Kind kind, String bowler, long amount) {
        edit(
                week,
                Competitions.Amending.ASK,
                editing -> new Treasurer(editing, week)
                        .write(
                                open(0).log().number(),
                                kind,
                                bowler,
                                amount,
                                kind == Entry.Kind.YEARLY_DUES ? "2026" : ""));
    }

    public void restart() {
        close();
        alley = Alley.open(
                Scratch.data(data),
                Formats.MODULES,
                Clock.fixed(
                        FIRST_NIGHT.atTime(19, 0).atZone(ZoneId.systemDefault()).toInstant(), ZoneId.systemDefault()),
                () -> {});
    }

    public Alley alley() {
        return alley;
    }

    public Opened open(int week) {
        return alley.competitions().open(id, week);
    }

    public Competitions.Outcome bring(String name, Map<SeasonFile, String> texts, int fromWeek, boolean merge) {
        return bring(name, texts, fromWeek, merge, false);
    }

    public Competitions.Outcome preview(SeasonFile kind, String text, int fromWeek) {
        return bring("Monday", Map.of(kind, text), fromWeek, true, true);
    }

    private Competitions.Outcome bring(
            String name, Map<SeasonFile, String> texts, int fromWeek, boolean merge, boolean trial) {
        Map<SeasonFile, SeasonImport.Named> files = new EnumMap<>(SeasonFile.class);
        texts.forEach((kind, text) -> files.put(
                kind, new SeasonImport.Named(kind.fileName(), () -> new ByteArrayInputStream(text.getBytes(UTF_8)))));
        return new SeasonImport(files, Hints.NONE, new SeasonImport.Options(null, fromWeek, 0, merge, false))
                .into(alley.competitions(), name, trial, new Remarks());
    }

    /** As a page imports: from a week on, and merging. */
    public Competitions.Outcome upload(SeasonFile kind, String text, int fromWeek) {
        return bring("Monday", Map.of(kind, text), fromWeek, true);
    }

    /** Exports the competition, and imports that under another name. */
    public Opened copy(String name) {
        Map<SeasonFile, String> texts = new EnumMap<>(SeasonFile.class);
        for (SeasonFile kind : SeasonFile.values()) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            try {
                kind.write(open(0), out);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            texts.put(kind, out.toString(UTF_8));
        }
        return alley.competitions().open(bring(name, texts, 1, false).id());
    }

    public void edit(int week, Consumer<Editing> edit) {
        edit(week, Competitions.Amending.AGREED, edit);
    }

    public void edit(int week, Competitions.Amending amending, Consumer<Editing> edit) {
        alley.competitions().change(id, Action.of(week, amending, edit));
    }

    public void publish(int week) {
        alley.competitions().change(id, Action.publish(week));
    }

    public void withdraw() {
        alley.competitions().change(id, Action.withdraw(open(0).competition().published()));
    }

    public void undo() {
        alley.competitions().undo(id, open(0).log().undoable().orElseThrow(), Competitions.Amending.AGREED);
    }

    public void merge(String gone, String kept, Competitions.Amending amending) {
        alley.merges(amending).merge(alley.people().named(gone), alley.people().named(kept));
    }

    public void unmerge(String gone, Competitions.Amending amending) {
        alley.merges(amending).undo(gone);
    }

    public Opened nextSeason(String name) {
        return alley.competitions().open(new NextSeason(alley.competitions()).start(id, name, true));
    }

    /** Saves the roster's form as it was shown after an earlier change, with one cell edited. */
    public void saveRoster(Editing editing, int seenNumber, int week, String bowler, RosterField edited, String text) {
        Opened now = open(0);
        FormEdit form = editing.form(seenNumber, true);
        Competition seen = form.seen();
        List<Rosters.Typed> rows = new ArrayList<>();
        for (Member member : seen.roster()) {
            String name = now.labels().of(member.bowler());
            rows.add(Rosters.Typed.of(
                    Rules.TENPIN,
                    name,
                    column -> column == edited && name.equals(bowler)
                            ? text
                            : column.write(
                                    new RosterField.MemberFacts(member, Rosters.shown(member, week, seen), seen))));
        }
        new RosterForm(editing, form, week, Since.week(week)).save(rows);
    }

    /** Saves a side game's form in the same way. */
    public void saveSideGame(Editing editing, int seenNumber, int week, String name, Setting edited, Object value) {
        FormEdit form = editing.form(seenNumber, true);
        for (Settings side : form.seen().format(week).settings().list(Settings.SIDES)) {
            if (side.is(SideGameSettings.NAME, name)) {
                new RuleLists(editing, Settings.SIDES, week).save(name, side.with(edited, value), form, week);
            }
        }
    }

    public void start(int week) {
        edit(week, editing -> alley.nights(Holds.Taking.DISPLACE).startAll(editing, week));
    }

    /** A card as the grid has it. Teams are numbered in the roster's order, and a club's lanes from 1. */
    public Scorecard card(int week, int card) {
        Opened opened = open(week);
        Competition competition = opened.competition();
        return opened.season()
                .besideLanes(
                        week,
                        List.of(competition
                                .cardRules(week)
                                .withLineUp(
                                        competition,
                                        competition.card(week, card).orElseThrow(() -> new Problem("league.stale")))))
                .get(0);
    }

    /** Types in a bowler's row, or else in a spare one. */
    public void type(int week, int card, String bowler, int game, String text) {
        type(week, card, bowler, game, text, Competitions.Amending.AGREED);
    }

    public void type(int week, int card, String bowler, int game, String text, Competitions.Amending amending) {
        Labels labels = open(0).labels();
        Optional<Row> row = card(week, card).rows().stream()
                .filter(each -> labels.of(each.bowler()).equals(bowler))
                .findFirst();
        long spare = 1_000L + open(0).log().number();
        List<Typing.Box> boxes = row.map(own -> List.of(new Typing.Box(
                        own.line().id(),
                        bowler,
                        game,
                        ScoreCells.inBox(own.line().typed(game - 1)),
                        text)))
                .orElse(List.of(new Typing.Box(spare, "", 0, "", bowler), new Typing.Box(spare, "", game, "", text)));
        edit(week, amending, editing -> new Typing(editing, week, false).type(card, boxes));
    }

    /** Each row that counts, such as {@code Ann 90 pending}. */
    public List<String> rows(int week, int card) {
        Opened opened = open(0);
        return opened.season().counted(week).stream()
                .filter(each -> each.card().id() == card)
                .flatMap(each -> each.rows().stream())
                .map(row -> opened.labels().of(row.bowler())
                        + row.scores().stream()
                                .map(score -> " " + (score.equals(Score.NONE) ? "-" : score))
                                .collect(joining()))
                .toList();
    }

    public Scoreboard board(int week, int card) {
        return alley.boards().ofSeries(card(week, card).card().series().orElseThrow(), 0);
    }

    public Scoreboard score(Scoreboard board, Function<Match, Change> change) {
        return alley.lanes().change(board.id(), Lanes.Guard.NONE, change);
    }

    /** Finishes a player's game with so many pins in each frame. */
    public Scoreboard finish(Scoreboard board, int player, int pins) {
        Scoreboard now = alley.boards().of(board.id());
        while (!now.match().player(player).game().isComplete()) {
            now = score(
                    now,
                    match -> new Change.Roll(
                            player, Ball.of(match.player(player).game().canStrike() ? pins : 0)));
        }
        return now;
    }

    /** Everyone bowls 90. */
    public Scoreboard finish(Scoreboard board) {
        Scoreboard now = alley.boards().of(board.id());
        while (!now.match().isComplete()) {
            now = finish(now, Change.up(now.match()), 9);
        }
        return now;
    }

    public Scoreboard next(Scoreboard board) {
        return alley.lanes().next(board.id(), Match::lineUp);
    }

    public StandingsJson standings(int week) {
        return standings(open(0), week);
    }

    public static StandingsJson standings(Opened opened, int week) {
        return opened.kind().json(opened, week);
    }

    public List<String> missing(int week) {
        Opened opened = open(week);
        return new Findings(opened.season(), opened.labels())
                .of(opened.season().standings(week)).stream()
                        .map(Language.EN::text)
                        .toList();
    }

    public List<HistoryEntry> history() {
        return alley.competitions().history(open(0), 1, Integer.MAX_VALUE);
    }

    public String lastChange() {
        List<HistoryEntry> all = history();
        return Language.EN.text(all.get(all.size() - 1).summary());
    }

    /** A bowler's own games in the record. */
    public List<StoredGame> record(String bowler) {
        return alley.store()
                .read(sql -> sql.list(
                        "SELECT " + Games.COLUMNS + " FROM counted_game g WHERE bowler = ? ORDER BY id",
                        Games.reader(sql),
                        Bowlers.find(sql, bowler).orElseThrow().id()));
    }

    @Override
    public void close() {
        if (alley != null) {
            alley.close();
        }
    }
}
