package alley.app.competitions.files;

import alley.app.competitions.Action;
import alley.app.competitions.Competitions;
import alley.app.competitions.Editing;
import alley.app.competitions.Kind;
import alley.app.competitions.SamePeople;
import alley.app.competitions.SheetRows;
import alley.app.competitions.SideEntries;
import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.rules.FormatCatalog;
import alley.app.competitions.rules.Limits;
import alley.app.sheets.Hints;
import alley.app.sheets.Source;
import alley.app.sheets.grid.ColumnChoices;
import alley.app.sheets.grid.Remarks;
import alley.app.sheets.rows.Column;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.log.Change;
import alley.competition.roster.Dated;
import alley.competition.settings.CommonSettings;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Any of a competition's three files, which are stored together as one change. */
public record SeasonImport(Map<SeasonFile, Named> files, Hints hints, Options options) {
    /** A file, with the name that its faults are reported under. */
    public record Named(String name, Source source) {}

    /**
     * How the files are taken.
     *
     * @param ruleSet in place of the settings', or null
     * @param fromWeek from which settings and roster values hold
     * @param week that of scores which name none, or 0
     * @param merge whether scores replace only the matches that they name, and not their whole weeks
     * @param addBowlers whether those who are not on the roster are put on it, as substitutes or guests
     * @param mustBe the only kind of competition that will do, or null
     * @param samePeople whether names that Alley knows from elsewhere are those people
     */
    public record Options(
            @Nullable Rules ruleSet,
            int fromWeek,
            int week,
            boolean merge,
            boolean addBowlers,
            @Nullable String mustBe,
            SamePeople samePeople) {
        public Options(@Nullable Rules ruleSet, int fromWeek, int week, boolean merge, boolean addBowlers) {
            this(ruleSet, fromWeek, week, merge, addBowlers, null, SamePeople.BY_NAME);
        }
    }

    /** The headings that a user is offered for a column, each with its meaning in words. */
    public static Map<String, Message> offered() {
        Map<String, Message> offered = new LinkedHashMap<>();
        FileColumn.all().forEach(column -> offered.put(column.word(), column.label()));
        Stream.concat(Column.gameHeadings(), Stream.of("score", "game-number", "present", "absent"))
                .forEach(heading -> offered.put(heading, Column.words(heading)));
        return offered;
    }

    /** Makes the competition if there is none with this name. The files are read before the database is locked. */
    public Competitions.Outcome into(Competitions competitions, String name, boolean trial, Remarks remarks) {
        ColumnChoices choices = new ColumnChoices(competitions.store(), "competitions");
        Competitions.Outcome outcome =
                new SeasonImport(files, choices.addTo(hints), options).readAndStore(competitions, name, trial, remarks);
        if (!trial) {
            choices.remember(remarks.glimpses());
        }
        return outcome;
    }

    private Competitions.Outcome readAndStore(Competitions competitions, String name, boolean trial, Remarks remarks) {
        int from = Limits.inRange("league.from-week", options.fromWeek(), 1, Competition.MOST_WEEKS);
        Optional<SettingsFile> settings = upload(SeasonFile.SETTINGS, hints, remarks)
                .map(file -> SettingsFile.read(file, competitions.catalog()));
        OptionalLong id = competitions.find(name);
        if (id.isEmpty() && settings.isEmpty()) {
            throw new Problem("league.needs-settings", name);
        }
        Competition known = id.isPresent() ? competitions.open(id.getAsLong()).competition() : Competition.NONE;
        int start = id.isPresent() ? known.format().holdsFrom(from) : 1;
        Competition ruled = withRules(competitions.catalog(), known, settings, start);
        Hints reading =
                hints.under(options.week() > 0 ? ruled.format(options.week()).ruleSet() : widestRuleSet(ruled));
        Kind kind = competitions.kindOf(ruled);
        if (options.mustBe() != null && !kind.name().equals(options.mustBe())) {
            throw new Problem("league.not-of-kind." + options.mustBe(), name);
        }
        Optional<RosterFile> roster =
                upload(SeasonFile.ROSTER, reading, remarks).map(file -> RosterFile.read(file, kind));
        boolean replacesAll = !options.merge() && kind.importReplacesRoster();
        Optional<ScoresFile> scores =
                upload(SeasonFile.SCORES, reading, remarks).map(file -> ScoresFile.read(file, kind));
        Action action = new Action(
                Change.Origin.IMPORT, 0, Competitions.Amending.AGREED, options.samePeople(), trial, editing -> {
                    editing.set(withRules(competitions.catalog(), editing.competition(), settings, start));
                    editing.refuseIfOtherKind();
                    SideEntries.followRules(editing);
                    roster.ifPresent(file -> file.store(editing, start, replacesAll));
                    scores.ifPresent(file -> store(editing, file));
                    roster.filter(file -> replacesAll).ifPresent(file -> file.dropOthers(editing));
                });
        return id.isPresent()
                ? competitions.change(id.getAsLong(), action)
                : competitions.create(name, ruled.formats(), action);
    }

    /** The latest, unless an earlier one allows higher scores. Each week is checked against its own when it is stored. */
    private static Rules widestRuleSet(Competition competition) {
        return competition.formats().entries().stream()
                .map(entry -> entry.value().ruleSet())
                .reduce((earlier, later) -> earlier.perfectScore() > later.perfectScore() ? earlier : later)
                .orElseThrow();
    }

    private Optional<Upload> upload(SeasonFile kind, Hints reading, Remarks remarks) {
        return Optional.ofNullable(files.get(kind))
                .map(file -> new Upload(file.name(), file.source(), reading, remarks));
    }

    private Competition withRules(
            FormatCatalog catalog, Competition competition, Optional<SettingsFile> settings, int from) {
        Competition ruled = competition;
        if (settings.isPresent()) {
            Dated<Format> formats = settings.get().formats(competition.formats(), from, competition);
            boolean isSameKind = !competition.formats().entries().isEmpty()
                    && competition
                            .format()
                            .kind()
                            .equals(formats.entries().get(0).value().kind());
            ruled = competition.withFormats(
                    isSameKind ? new KeptRules(settings.get(), competition).addTo(formats) : formats);
        }
        Rules ruleSet = options.ruleSet();
        return ruleSet == null
                ? ruled
                : catalog.changed(ruled, from, rules -> rules.with(CommonSettings.RULES, ruleSet.name()));
    }

    /** A sheet that is brought in on the page of one club night, but has another night's date, goes to that other night. */
    private boolean isDated(Editing editing, ScoresFile file) {
        return options.merge()
                && editing.kind().hasAWeekForEachDate()
                && editing.competition().date(options.week()).isPresent()
                && file.rows().stream().allMatch(row -> row.date() != null);
    }

    private void store(Editing editing, ScoresFile file) {
        SheetRows rows = new SheetRows(editing, file.file(), file.rows(), isDated(editing, file) ? 0 : options.week());
        rows.admitStrangers(options.addBowlers());
        editing.kind().store(editing, rows, options.merge());
    }
}
