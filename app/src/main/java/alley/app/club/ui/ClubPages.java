package alley.app.club.ui;

import alley.app.club.BaseAverageReset;
import alley.app.club.ClubModule;
import alley.app.club.ClubNightEditor;
import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Competitions;
import alley.app.competitions.FormatModule;
import alley.app.competitions.Treasurer;
import alley.app.competitions.rules.Limits;
import alley.app.competitions.ui.EditRoutes;
import alley.app.competitions.ui.FormatPages;
import alley.app.competitions.ui.GridView;
import alley.app.competitions.ui.HighsView;
import alley.app.tables.Table;
import alley.app.tables.TitledTable;
import alley.app.web.http.Page;
import alley.app.web.http.RequestFields;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.competition.club.Club;
import alley.competition.club.ClubNight;
import alley.competition.figures.Handicap;
import alley.competition.roster.BowlerId;
import io.javalin.http.Context;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** A club's own parts of the pages: its sheet, a night's steps, and its base averages. */
public final class ClubPages implements FormatPages {
    private static final int MONTHS_IN_A_QUARTER = 3;

    /** A night's result, as it is shared. */
    public record NightResultView(
            String title, Table<?> bowlers, Optional<Table<?>> teams, List<String> awards, List<String> fines) {}

    public record ClubSheetView(NightResultView night, List<TitledTable> tables, List<HighsView> highs, String chat) {}

    /** The form that sets every base average. It offers the last three months, from the day after the latest night. */
    public record BaseAverageForm(String path, LocalDate first, LocalDate last, LocalDate from) {}

    @Override
    public FormatModule module() {
        return new ClubModule();
    }

    @Override
    public void add(EditRoutes edits) {
        edits.onSession("/attendance", (ctx, draft, session) -> {
            List<String> guests = List.of(RequestFields.text(ctx, "guests").split("[,，、\n]", -1));
            nights(draft, session)
                    .attend(
                            ctx.formParams("present"),
                            guests,
                            EditRoutes.form(ctx, draft),
                            EditRoutes.day(ctx, "date"),
                            RequestFields.text(ctx, "night").equals("extra"));
        });
        edits.onSession(
                "/draw",
                (ctx, draft, session) -> nights(draft, session)
                        .drawAgain(new ClubNightEditor.DrawOptions(
                                RequestFields.number(ctx, "size"),
                                RequestFields.isTicked(ctx, "mixed"),
                                RequestFields.number(ctx, "lane"),
                                RequestFields.number(ctx, "lane-step"),
                                ClubNight.of(draft.competition().details(session))
                                        .teamScore())));
        edits.inPlace(
                "/team-score",
                (ctx, draft, session) -> nights(draft, session)
                        .scoreTeamsBy(RequestFields.choice(ctx, "by", ClubNight.TeamScore.class)));
        edits.inPlace(
                "/team",
                (ctx, draft, session) -> nights(draft, session)
                        .move(bowler(ctx), RequestFields.text(ctx, "team").strip()));
        edits.inPlace(
                "/clean",
                (ctx, draft, session) -> nights(draft, session)
                        .markClean(
                                ctx.formParams("clean").stream()
                                        .map(id -> new BowlerId(RequestFields.id("clean", id)))
                                        .collect(Collectors.toSet()),
                                EditRoutes.form(ctx, draft)));
        edits.inPlace(
                "/fine",
                (ctx, draft, session) -> new Treasurer(draft, session, EditRoutes.form(ctx, draft))
                        .fine(
                                RequestFields.id("entry", RequestFields.text(ctx, "entry")),
                                RequestFields.text(ctx, "bowler"),
                                RequestFields.text(ctx, "fine")));
        edits.onSetUp("/bases", (ctx, draft) -> reset(ctx).apply(draft.ofFormat(Club.KIND)));
    }

    private static ClubNightEditor nights(CompetitionDraft draft, int session) {
        return new ClubNightEditor(draft.ofFormat(Club.KIND), session);
    }

    private static BowlerId bowler(Context ctx) {
        return new BowlerId(RequestFields.id("bowler", RequestFields.text(ctx, "bowler")));
    }

    private static BaseAverageReset reset(Context ctx) {
        Optional<Handicap> handicap = Optional.empty();
        if (RequestFields.isTicked(ctx, "handicaps")) {
            handicap = Optional.of(new Handicap(
                    Limits.inRange("league.setting.handicap.percent", RequestFields.number(ctx, "percent"), 0, 150),
                    Limits.inRange(
                            "league.setting.handicap.base", RequestFields.number(ctx, "base"), 0, Rules.highestScore()),
                    OptionalInt.of(Limits.inRange(
                            "club.most-handicap",
                            RequestFields.number(ctx, "most", Player.MOST_HANDICAP),
                            0,
                            Player.MOST_HANDICAP)),
                    false));
        }
        return new BaseAverageReset(
                EditRoutes.day(ctx, "first"),
                EditRoutes.day(ctx, "last"),
                RequestFields.number(ctx, "games", 1),
                handicap,
                EditRoutes.day(ctx, "from-day"));
    }

    @Override
    public PagePart sheet(CompetitionSnapshot snapshot, int session, Page page) {
        return new PagePart("club/sheet.jte", new ClubSheet(snapshot, page).view(session));
    }

    @Override
    public SessionTop top(CompetitionSnapshot snapshot, int session, int step, Page page, LocalDate today) {
        NightSteps steps = NightSteps.of(snapshot, session, step, page, today);
        return new SessionTop(
                new PagePart("club/night.jte", steps),
                steps.step() == NightSteps.SCORES,
                steps.step() == NightSteps.RESULT);
    }

    @Override
    public Optional<PagePart> setUp(CompetitionSnapshot snapshot, Competitions competitions) {
        LocalDate last = snapshot.competition()
                .date(snapshot.results().firstOpenSession() - 1)
                .orElse(competitions.today());
        return Optional.of(new PagePart(
                "club/bases.jte",
                new BaseAverageForm(
                        EditRoutes.path(snapshot.id()),
                        last.withDayOfMonth(1).minusMonths(MONTHS_IN_A_QUARTER - 1),
                        last,
                        last.plusDays(1))));
    }

    @Override
    public Map<Integer, List<GridView.Totals>> totals(CompetitionSnapshot snapshot, int session) {
        return GridView.Totals.ofLanes(snapshot.results().counted(session));
    }
}
