package alley.app.web.competitions;

import alley.app.competitions.Action;
import alley.app.competitions.Competitions;
import alley.app.competitions.Editing;
import alley.app.competitions.Opened;
import alley.app.competitions.Rosters;
import alley.app.competitions.rules.Formats;
import alley.app.competitions.rules.Limits;
import alley.app.competitions.rules.Preset;
import alley.app.competitions.rules.Setting;
import alley.app.competitions.rules.Settings;
import alley.app.competitions.words.Differences;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.roster.Dated;
import alley.competition.roster.Since;
import gg.jte.Content;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The host's page for a competition's roster and rules. */
public record SetUpRoutes(Site site, Function<Opened, FormatPages> formats) {
    private static final int REMEMBERED = 200;

    /**
     * The page, as of one week.
     *
     * @param seen the number of the latest change, so that a form can tell what was changed in it
     * @param datedRules those that change in some week
     */
    public record SetUp(
            Header header,
            int seen,
            FromWeek from,
            RosterView roster,
            List<SettingField> rules,
            List<Message> datedRules,
            Optional<Content> own,
            List<String> names,
            List<String> teams) {}

    void add(Edits edits) {
        edits.routes().post("/desk/leagues", this::create);
        edits.routes().get(Edits.COMPETITION, this::page);
        edits.onSetUp("/rules", SetUpRoutes::rules);
        edits.onSetUp(
                "/roster",
                (ctx, editing) -> new Rosters(editing)
                        .save(
                                RosterView.read(
                                        ctx,
                                        editing.competition()
                                                .format(Edits.from(ctx))
                                                .ruleSet()),
                                seen(ctx, editing),
                                Fields.number(ctx, "shown"),
                                Edits.from(ctx)));
        edits.routes().post(Edits.COMPETITION + "/delete", ctx -> {
            site.competitions().delete(Edits.id(ctx));
            Pages.goTo(ctx, "/leagues");
        });
    }

    private void page(Context ctx) {
        Opened opened = site.competitions().open(Edits.id(ctx));
        Competition competition = opened.competition();
        int week = Limits.week(Fields.number(ctx, "from", competition.firstUnpublished()));
        Page page = site.pages().of(ctx);
        FormatPages format = formats.apply(opened);
        Settings rules = Formats.write(competition.format(week));
        site.pages()
                .show(
                        ctx,
                        "competitions/setUp.jte",
                        new SetUp(
                                Header.of(site, opened, Header.Tab.SET_UP, page),
                                opened.log().number(),
                                FromWeek.of(opened, week),
                                RosterView.of(opened, week, format.rosterColumns()),
                                rules.given().keySet().stream()
                                        .filter(setting -> setting != Setting.KIND)
                                        .map(setting -> SettingField.of(setting, rules))
                                        .toList(),
                                datedRules(opened),
                                format.setUp(opened).map(part -> site.pages().part(part.template(), page, part.view())),
                                site.lanes().rememberedNames(REMEMBERED),
                                competition.teams().stream()
                                        .map(competition::teamName)
                                        .toList()));
    }

    private static List<Message> datedRules(Opened opened) {
        List<Message> notes = new ArrayList<>();
        for (Dated.Entry<Format> entry : opened.competition().formats().entries()) {
            int week = entry.since().week();
            for (Message change : Differences.between(opened.competition().format(week - 1), entry.value())) {
                notes.add(Message.of("history.from", opened.labels().week(week), change));
            }
        }
        return notes;
    }

    private void create(Context ctx) {
        Preset preset = Stream.of(Preset.values())
                .filter(each -> each.name().equals(ctx.formParam("preset")))
                .findFirst()
                .orElseThrow(() -> new Problem("web.bad-field", "preset"));
        Settings typed = preset.settings().with(SettingField.read(ctx));
        Format format = Formats.read(preset == Preset.HANDICAP ? typed : typed.with(Setting.PERCENT, ""));
        Action nothingMore = Action.of(0, Competitions.Amending.ASK, editing -> {});
        Pages.goTo(
                ctx,
                Edits.path(site.competitions()
                        .create(Fields.text(ctx, "name"), Dated.of(Since.START, format), nothingMore)
                        .id()));
    }

    private static Competition seen(Context ctx, Editing editing) {
        return editing.asOf(Fields.number(ctx, "seen"));
    }

    /** Only the rules that were changed in the form are, so those that change in later weeks stay. */
    private static void rules(Context ctx, Editing editing) {
        Settings changes = SettingField.read(ctx)
                .changedFrom(Formats.write(seen(ctx, editing).format(Fields.number(ctx, "shown"))));
        editing.set(Formats.changed(editing.competition(), Edits.from(ctx), changes)
                .named(Names.checked(Fields.text(ctx, "name"))));
    }
}
