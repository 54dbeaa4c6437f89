package alley.app.web.competitions.club;

import alley.app.competitions.Competitions;
import alley.app.competitions.Editing;
import alley.app.competitions.Kind;
import alley.app.competitions.Opened;
import alley.app.competitions.Treasurer;
import alley.app.competitions.club.BaseReset;
import alley.app.competitions.club.ClubKind;
import alley.app.competitions.club.ClubNights;
import alley.app.competitions.rules.Limits;
import alley.app.tables.Table;
import alley.app.tables.TitledTable;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.FormatPages;
import alley.app.web.competitions.GridView;
import alley.app.web.competitions.sheet.HighsView;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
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
    public record Result(
            String title, Table<?> bowlers, Optional<Table<?>> teams, List<String> awards, List<String> fines) {}

    public record Sheet(Result night, List<TitledTable> tables, List<HighsView> highs, String chat) {}

    /** The form that sets every base average. It offers the last three months, from the day after the latest night. */
    public record Bases(String path, LocalDate first, LocalDate last, LocalDate from) {}

    @Override
    public Kind module() {
        return new ClubKind();
    }

    @Override
    public void add(Edits edits) {
        edits.onWeek("/attendance", (ctx, editing, week) -> {
            List<String> guests = List.of(Fields.text(ctx, "guests").split("[,，、\n]", -1));
            nights(editing, week)
                    .attend(
                            ctx.formParams("present"),
                            guests,
                            Edits.form(ctx, editing),
                            Edits.day(ctx, "date"),
                            Fields.text(ctx, "night").equals("extra"));
        });
        edits.onWeek(
                "/draw",
                (ctx, editing, week) -> nights(editing, week)
                        .drawAgain(new ClubNights.Draw(
                                Fields.number(ctx, "size"),
                                Fields.isTicked(ctx, "mixed"),
                                Fields.number(ctx, "lane"),
                                Fields.number(ctx, "lane-step"),
                                ClubNight.of(editing.competition().sitting(week))
                                        .teamScore())));
        edits.inPlace(
                "/team-score",
                (ctx, editing, week) ->
                        nights(editing, week).scoreTeamsBy(Fields.choice(ctx, "by", ClubNight.TeamScore.class)));
        edits.inPlace(
                "/team",
                (ctx, editing, week) -> nights(editing, week)
                        .move(bowler(ctx), Fields.text(ctx, "team").strip()));
        edits.inPlace(
                "/clean",
                (ctx, editing, week) -> nights(editing, week)
                        .markClean(
                                ctx.formParams("clean").stream()
                                        .map(id -> new BowlerId(Fields.id("clean", id)))
                                        .collect(Collectors.toSet()),
                                Edits.form(ctx, editing)));
        edits.inPlace(
                "/fine",
                (ctx, editing, week) -> new Treasurer(editing, week, Edits.form(ctx, editing))
                        .fine(
                                Fields.id("entry", Fields.text(ctx, "entry")),
                                Fields.text(ctx, "bowler"),
                                Fields.text(ctx, "fine")));
        edits.onSetUp("/bases", (ctx, editing) -> reset(ctx).apply(editing.ofKind(Club.KIND)));
    }

    private static ClubNights nights(Editing editing, int week) {
        return new ClubNights(editing.ofKind(Club.KIND), week);
    }

    private static BowlerId bowler(Context ctx) {
        return new BowlerId(Fields.id("bowler", Fields.text(ctx, "bowler")));
    }

    private static BaseReset reset(Context ctx) {
        Optional<Handicap> handicap = Optional.empty();
        if (Fields.isTicked(ctx, "handicaps")) {
            handicap = Optional.of(new Handicap(
                    Limits.inRange("league.setting.handicap.percent", Fields.number(ctx, "percent"), 0, 150),
                    Limits.inRange("league.setting.handicap.base", Fields.number(ctx, "base"), 0, Rules.highestScore()),
                    OptionalInt.of(Limits.inRange(
                            "club.most-handicap",
                            Fields.number(ctx, "most", Player.MOST_HANDICAP),
                            0,
                            Player.MOST_HANDICAP)),
                    false));
        }
        return new BaseReset(
                Edits.day(ctx, "first"),
                Edits.day(ctx, "last"),
                Fields.number(ctx, "games", 1),
                handicap,
                Edits.day(ctx, "from-day"));
    }

    @Override
    public Part sheet(Opened opened, int week, Page page) {
        return new Part("competitions/club/sheet.jte", new ClubSheet(opened, page).view(week));
    }

    @Override
    public Top top(Opened opened, int week, int step, Page page, LocalDate today) {
        NightSteps steps = NightSteps.of(opened, week, step, page, today);
        return new Top(
                new Part("competitions/club/night.jte", steps),
                steps.step() == NightSteps.SCORES,
                steps.step() == NightSteps.RESULT);
    }

    @Override
    public Optional<Part> setUp(Opened opened, Competitions competitions) {
        LocalDate last =
                opened.competition().date(opened.season().firstOpenWeek() - 1).orElse(competitions.today());
        return Optional.of(new Part(
                "competitions/club/bases.jte",
                new Bases(
                        Edits.path(opened.id()),
                        last.withDayOfMonth(1).minusMonths(MONTHS_IN_A_QUARTER - 1),
                        last,
                        last.plusDays(1))));
    }

    @Override
    public Map<Integer, List<GridView.Totals>> totals(Opened opened, int week) {
        return GridView.Totals.ofLanes(opened.season().counted(week));
    }
}
