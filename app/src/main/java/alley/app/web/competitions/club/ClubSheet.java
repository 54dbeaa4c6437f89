package alley.app.web.competitions.club;

import alley.app.competitions.Opened;
import alley.app.competitions.club.ClubKind;
import alley.app.competitions.club.NightWords;
import alley.app.competitions.words.Labels;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.competitions.sheet.HighsView;
import alley.app.web.http.Page;
import alley.competition.club.Club;
import alley.competition.club.ClubRank;
import alley.competition.club.ClubStandings;
import alley.competition.club.NightResult;
import alley.competition.club.Period;
import alley.competition.figures.Average;
import alley.competition.figures.BowlerSeason;
import alley.competition.figures.BowlerStanding;
import alley.competition.roster.BowlerId;
import java.time.Year;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out a club's tables. */
record ClubSheet(Opened opened, Page page) {
    private static final int GAMES_ON_A_LINE = 3;

    /** A row's figures, or their headings. */
    private record Columns(Figure handicap, Figure total, Figure base, Figure difference) {
        /** The figure that ranks is the last, and on a phone what is worked out from the games is left out. */
        List<Figure> of(NightResult night) {
            boolean byDifference = night.hasBases() && night.rules().order().byDifference();
            List<Figure> cells = new ArrayList<>();
            if (night.ranks().stream().anyMatch(rank -> rank.handicap() != 0)) {
                cells.add(night.hasBases() ? handicap.wide() : handicap);
            }
            cells.addAll(night.hasBases() ? List.of(base.wide(), byDifference ? total : difference) : List.of());
            cells.add((byDifference ? difference : total).strong());
            return cells;
        }
    }

    /** The night, and then the month, the year and the season as they stand after it. */
    ClubPages.Sheet view(int week) {
        ClubStandings standings = ClubKind.standings(opened, week);
        NightWords words = words(standings.night());
        List<Figures.Titled> tables = new ArrayList<>();
        standings.night().date().ifPresent(day -> {
            tables.add(month(standings.period(), YearMonth.from(day), standings.rules()));
            tables.add(year(standings.period(), Year.from(day), standings.rules()));
        });
        tables.add(new Figures.Titled(page.t("league.season-table"), season(standings)));
        return new ClubPages.Sheet(
                result(standings.night(), List.of()),
                tables,
                HighsView.of(standings, opened.labels(), page),
                words.chat(List.of()));
    }

    NightWords words(NightResult night) {
        return new NightWords(night, opened.labels(), page.language());
    }

    ClubPages.Result result(NightResult night, List<String> fines) {
        NightWords words = words(night);
        List<Figures.Entry> teams = new ArrayList<>();
        for (NightResult.TeamRank team : words.rankedTeams()) {
            teams.add(Figures.Entry.of(
                    Figure.text(team.place()),
                    Figure.text(page.say(Labels.team(team.name()))).strong(),
                    Figure.words(words.members(team)),
                    Figure.number(words.score(team)).strong()));
        }
        String title = page.say(opened.labels().title(night.week()))
                + (night.night().extra() ? " · " + page.t("club.extra") : "");
        return new ClubPages.Result(
                title,
                ranking(night),
                teams.isEmpty() ? Optional.empty() : Optional.of(Figures.of("teams", List.of(), teams)),
                words.awards(),
                fines);
    }

    private Figures ranking(NightResult night) {
        List<Figure> head = new ArrayList<>(
                List.of(Figure.text("#"), Figure.text(page.t("desk.name")), Figure.text(page.t("games.title"))));
        head.addAll(new Columns(
                        heading("league.hdcp"),
                        heading("board.total"),
                        heading("club.base"),
                        heading("club.difference"))
                .of(night));
        List<Figures.Entry> rows = new ArrayList<>();
        for (ClubRank rank : night.ranks()) {
            List<Figure> cells = new ArrayList<>(List.of(
                    Figure.text(rank.place()),
                    Figure.name(opened.labels().of(rank.bowler()))
                            .strong()
                            .small(rank.membership().guest() ? page.t("league.guest") : ""),
                    rank.games().size() > GAMES_ON_A_LINE
                            ? Figure.words(ClubKind.games(rank))
                            : Figure.text(ClubKind.games(rank))));
            Figure difference = Figure.number(NightWords.signed(rank.differencePerGame()))
                    .why(
                            rank.base().isEmpty()
                                    ? page.t("club.why.no-base")
                                    : page.t(
                                            "club.why.difference",
                                            rank.scratch(),
                                            rank.base().getAsInt(),
                                            rank.games().size(),
                                            rank.differencePerGame()));
            cells.addAll(new Columns(
                            Figure.number(rank.handicap()),
                            Figure.number(rank.total()).why(whyTotal(rank, night.rules())),
                            Figure.number(
                                    rank.base().isEmpty() ? "–" : rank.base().getAsInt()),
                            difference)
                    .of(night));
            rows.add(new Figures.Entry("", cells));
        }
        return Figures.of("standings", head, rows);
    }

    private String whyTotal(ClubRank rank, Club rules) {
        String games = rank.games().stream()
                .map(pins -> String.valueOf(rules.withHandicap(pins, rank.handicap())))
                .collect(Collectors.joining(" + "));
        return page.t(
                "league.why.club",
                games
                        + (rank.membership().penalty() == 0
                                ? ""
                                : " − " + rank.membership().penalty()),
                rank.total(),
                rank.handicap(),
                rules.cap());
    }

    private Figures.Titled month(Period all, YearMonth month, Club rules) {
        Period period = all.in(month);
        List<Figures.Entry> rows = period.byAverage().stream()
                .map(each -> Figures.Entry.of(
                        Figure.text(each.place()),
                        name(each, period.ace(rules.marks().aceAttendance())),
                        average(each).strong(),
                        Figure.number(each.games()),
                        attendance(each)))
                .toList();
        List<Figure> head = List.of(
                Figure.text("#"),
                Figure.text(page.t("desk.name")),
                heading("stats.average"),
                heading("stats.games"),
                heading("league.attendance"));
        return new Figures.Titled(
                month.format(DateTimeFormatter.ofPattern(page.t("club.month-form"), page.locale())),
                Figures.of("month", head, rows));
    }

    private Figures.Titled year(Period all, Year year, Club rules) {
        Period period = all.between(year.atDay(1), year.atMonth(12).atEndOfMonth());
        List<Figure> head = new ArrayList<>(List.of(
                Figure.text("#"),
                Figure.text(page.t("desk.name")),
                heading("league.attendance"),
                heading("stats.average")));
        period.months()
                .forEach(month ->
                        head.add(Figure.number(month.getMonth().getDisplayName(TextStyle.SHORT, page.locale()))));
        List<Map<BowlerId, Period.Figures>> months = period.months().stream()
                .map(month -> period.in(month).members())
                .toList();
        Optional<BowlerId> ace = period.ace(rules.marks().aceAttendance());
        List<Figures.Entry> rows = new ArrayList<>();
        for (Period.Figures each : period.byAttendance()) {
            List<Figure> cells = new ArrayList<>(List.of(
                    Figure.text(each.place()),
                    name(each, ace),
                    attendance(each).strong(),
                    average(each).strong()));
            months.forEach(month -> cells.add(Optional.ofNullable(month.get(each.bowler()))
                    .map(this::average)
                    .orElse(Figure.number(""))));
            rows.add(new Figures.Entry("", cells));
        }
        return new Figures.Titled(page.t("club.year", year.toString()), Figures.of("year", head, rows));
    }

    private Figure name(Period.Figures member, Optional<BowlerId> ace) {
        return Figure.name(opened.labels().of(member.bowler()))
                .small(ace.equals(Optional.of(member.bowler())) ? page.t("club.ace") : "");
    }

    private Figure average(Period.Figures member) {
        int average = member.pins() / Math.max(1, member.games());
        return member.games() == 0
                ? Figure.number("–")
                : Figure.number(average).why(page.t("league.why.OWN", average, member.pins(), member.games()));
    }

    private Figure attendance(Period.Figures member) {
        return Figure.number(member.attendance()).why(page.t("club.why.attendance", member.came(), member.held()));
    }

    private Figures season(ClubStandings standings) {
        List<Figures.Entry> rows = new ArrayList<>();
        for (BowlerStanding bowler : standings.bowlers()) {
            Average average = bowler.next().average();
            BowlerSeason season = bowler.season();
            String why =
                    season.games() > 0 ? page.t("league.why.OWN", average.value(), season.pins(), season.games()) : "";
            rows.add(Figures.Entry.of(
                    Figure.name(opened.labels().of(bowler.bowler()))
                            .small(bowler.membership().left() ? page.t("league.left") : ""),
                    Figure.of(average).strong().why(why),
                    Figure.number(season.pins()),
                    Figure.number(season.games()),
                    Figure.number(season.bests().game()),
                    Figure.number(season.low()),
                    attendance(standings.sinceJoining(bowler.bowler()))));
        }
        Stream<Figure> numbers = Stream.of(
                        "stats.average", "league.pins", "stats.games", "league.high", "league.low", "league.attendance")
                .map(this::heading);
        return Figures.of(
                "season",
                Stream.concat(Stream.of(Figure.text(page.t("desk.name"))), numbers)
                        .toList(),
                rows);
    }

    private Figure heading(String key) {
        return Figure.number(page.t(key));
    }
}
