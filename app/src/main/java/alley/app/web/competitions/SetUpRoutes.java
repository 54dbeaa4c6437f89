package alley.app.web.competitions;

import alley.app.competitions.Action;
import alley.app.competitions.Competitions;
import alley.app.competitions.Editing;
import alley.app.competitions.FormEdit;
import alley.app.competitions.NextSeason;
import alley.app.competitions.Opened;
import alley.app.competitions.RosterForm;
import alley.app.competitions.Rosters;
import alley.app.competitions.rules.Amounts;
import alley.app.competitions.rules.FormatCatalog;
import alley.app.competitions.rules.FormatRules;
import alley.app.competitions.rules.Limits;
import alley.app.competitions.words.RuleDifferences;
import alley.app.store.Backups;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.SeasonFormat;
import alley.competition.roster.Dated;
import alley.competition.roster.Since;
import alley.competition.settings.CommonSettings;
import alley.competition.settings.Settings;
import gg.jte.Content;
import io.javalin.http.Context;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The host's page for a competition's roster and rules. */
public record SetUpRoutes(Site site, PagesByFormat formats) {
    /** What the form for a new competition starts with. */
    static final Settings SUGGESTED = Settings.NONE.with(CommonSettings.HANDICAP_PERCENT, 90);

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
            List<SettingField.Group> rules,
            List<Message> datedRules,
            Optional<Content> own,
            List<String> names,
            List<String> teams,
            List<FormatPages.Link> members,
            boolean offersNextSeason,
            Optional<Message> unsharedFund) {}

    void add(Edits edits) {
        edits.routes().post("/desk/leagues", this::create);
        edits.routes().get(Edits.COMPETITION, this::page);
        edits.onSetUp("/rules", SetUpRoutes::rules);
        edits.onSetUp("/roster", SetUpRoutes::roster);
        edits.routes().post(Edits.COMPETITION + "/next-season", ctx -> {
            long next = new NextSeason(site.competitions())
                    .start(Edits.id(ctx), Fields.text(ctx, "name"), !Fields.isTicked(ctx, "leave-money"));
            Pages.goTo(ctx, Edits.path(next));
        });
        edits.routes().post(Edits.COMPETITION + "/carry-over", ctx -> {
            new NextSeason(site.competitions()).carryAgain(Edits.id(ctx));
            ctx.header("HX-Refresh", "true");
        });
        edits.routes().post(Edits.COMPETITION + "/delete", ctx -> {
            // A second tap is refused here, before it makes a copy that lacks the league.
            long id = site.competitions().existing(Edits.id(ctx));
            Backups.beforeDeletion(site.alley().store());
            site.competitions().delete(id);
            Pages.goTo(ctx, "/leagues");
        });
    }

    private void page(Context ctx) {
        Opened opened = site.competitions().open(Edits.id(ctx));
        Competition competition = opened.competition();
        int week = Limits.week(Fields.number(ctx, "from", opened.season().firstOpenWeek()));
        Page page = site.pages().of(ctx);
        FormatPages format = formats.of(opened);

        site.pages()
                .show(
                        ctx,
                        "competitions/setUp.jte",
                        new SetUp(
                                Header.of(site, opened, Header.Tab.SET_UP, page),
                                opened.log().number(),
                                FromWeek.of(opened, week),
                                RosterView.of(opened, week),
                                SettingField.groups(competition.format(week), setting -> !setting.isAboutMoney()),
                                datedRules(opened),
                                format.setUp(opened, site.competitions())
                                        .map(part -> site.pages().part(part.template(), page, part.view())),
                                site.lanes().rememberedNames(REMEMBERED),
                                competition.teams().stream()
                                        .map(competition::teamName)
                                        .toList(),
                                members(opened),
                                competition.format() instanceof SeasonFormat,
                                NextSeason.unsharedFund(competition)));
    }

    /** Each one's own page, which the list of bowlers has only once they have finished a game. */
    private static List<FormatPages.Link> members(Opened opened) {
        return opened.competition().roster().stream()
                .map(member -> new FormatPages.Link(
                        opened.labels().of(member.bowler()),
                        "/bowlers/" + member.bowler().value() + "#who"))
                .toList();
    }

    private static List<Message> datedRules(Opened opened) {
        List<Message> notes = new ArrayList<>();
        for (Dated.Entry<Format> entry : opened.competition().formats().entries()) {
            int week = entry.since().week();
            for (Message change : RuleDifferences.between(opened.competition().format(week - 1), entry.value())) {
                notes.add(Message.of("history.from", opened.labels().week(week), change));
            }
        }
        return notes;
    }

    private void create(Context ctx) {
        FormatCatalog catalog = site.competitions().catalog();
        FormatRules.Preset preset = catalog.presets()
                .get(Fields.text(ctx, "preset").toUpperCase(Locale.ROOT).replace('-', '_'));
        if (preset == null) {
            throw new Problem(ErrorCode.BAD_FIELD, "web.bad-field", "preset");
        }
        Settings typed = SettingField.read(ctx, catalog.settings().values(), Amounts.in("usd"));
        Format format = catalog.read(
                preset.complete(SUGGESTED.with(typed), site.pages().of(ctx).language()));
        Action nothingMore = Action.of(0, Competitions.Amending.ASK, editing -> {});
        Pages.goTo(
                ctx,
                Edits.path(site.competitions()
                        .create(Fields.text(ctx, "name"), Dated.of(Since.START, format), nothingMore)
                        .id()));
    }

    private static void roster(Context ctx, Editing editing) {
        LocalDate day = Fields.date(ctx, "from-day");
        List<Rosters.Typed> rows = RosterView.read(
                ctx, editing.competition().format(Edits.from(ctx)).ruleSet());
        Since from = day == null ? Since.week(Edits.from(ctx)) : Since.day(day);
        new RosterForm(editing, Edits.form(ctx, editing), Fields.number(ctx, "shown"), from).save(rows);
    }

    private static void rules(Context ctx, Editing editing) {
        SettingField.save(ctx, editing);
        FormEdit form = Edits.form(ctx, editing);
        String typed = Names.checked(Fields.text(ctx, "name"));
        editing.set(editing.competition()
                .named(form.pick(
                        Message.of("desk.name"),
                        form.seen().name(),
                        typed,
                        editing.competition().name())));
    }
}
