package alley.app.club.ui;

import static alley.app.competitions.words.BowlerTables.averageOrDash;
import static alley.app.tables.CellStyle.WORDS;

import alley.app.club.ClubModule;
import alley.app.club.NightWords;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.ui.HighsView;
import alley.app.competitions.words.Labels;
import alley.app.tables.Column;
import alley.app.tables.Table;
import alley.app.tables.TitledTable;
import alley.app.text.Message;
import alley.app.web.http.Page;
import alley.competition.club.Club;
import alley.competition.club.ClubPeriod;
import alley.competition.club.ClubRank;
import alley.competition.club.ClubSettings;
import alley.competition.club.ClubStandings;
import alley.competition.club.NightResult;
import alley.competition.figures.BowlerSeason;
import alley.competition.figures.BowlerStanding;
import alley.competition.roster.BowlerId;
import java.time.Year;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Lays out a club's tables. */
record ClubSheet(CompetitionSnapshot snapshot, Page page) {
    private static final int GAMES_ON_A_LINE = 3;

    /** The night, and then the month, the year and the season as they stand after it. */
    ClubPages.ClubSheetView view(int session) {
        ClubStandings standings = ClubModule.standings(snapshot, session);
        NightWords words = words(standings.night());
        List<TitledTable> tables = new ArrayList<>();
        standings.night().date().ifPresent(day -> {
            tables.add(month(standings.period(), YearMonth.from(day), standings.rules()));
            tables.add(year(standings.period(), Year.from(day), standings.rules()));
        });
        tables.add(new TitledTable(page.t("league.season-table"), season(standings)));
        return new ClubPages.ClubSheetView(
                result(standings.night(), List.of()),
                tables,
                HighsView.of(standings, snapshot.labels(), page),
                words.chat(List.of()));
    }

    NightWords words(NightResult night) {
        return new NightWords(night, snapshot.labels(), page.language());
    }

    ClubPages.NightResultView result(NightResult night, List<String> fines) {
        NightWords words = words(night);
        Table<NightResult.TeamRank> teams = Table.of(words.rankedTeams()).withId("teams");
        teams.text("", NightResult.TeamRank::place);
        teams.text("", team -> page.say(Labels.team(team.name()))).strong();
        teams.text("", words::members).style(WORDS);
        teams.number("", words::score).strong();
        String title = page.say(snapshot.labels().title(night.session()))
                + (night.night().extra() ? " · " + page.t("club.extra") : "");
        return new ClubPages.NightResultView(
                title, ranking(night), teams.isEmpty() ? Optional.empty() : Optional.of(teams), words.awards(), fines);
    }

    /** The number that decides the ranking is the last column, and is bold. */
    private Table<?> ranking(NightResult night) {
        boolean byDifference = night.hasBases() && night.rules().ranksByDifference();
        Table<ClubRank> table = Table.of(night.ranks()).withId("standings");
        table.text(Message.plain("#"), ClubRank::place);
        table.name("desk.name", rank -> snapshot.nameOf(rank.bowler()))
                .strong()
                .note(rank -> rank.membership().guest() ? page.t("league.guest") : "");
        table.text("games.title", ClubModule::games)
                .styleIf(WORDS, rank -> rank.games().size() > GAMES_ON_A_LINE);
        Column<ClubRank> handicap = table.number("league.hdcp", ClubRank::handicap)
                .shownIf(night.ranks().stream().anyMatch(rank -> rank.handicap() != 0));
        if (night.hasBases()) {
            handicap.wide();
            table.number(
                            "club.base",
                            rank -> rank.base().isEmpty() ? "–" : rank.base().getAsInt())
                    .wide();
        }
        if (byDifference) {
            addTotal(table, night);
            addDifference(table).strong();
        } else {
            addDifference(table).shownIf(night.hasBases());
            addTotal(table, night).strong();
        }
        return table;
    }

    private Column<ClubRank> addTotal(Table<ClubRank> table, NightResult night) {
        return table.number("board.total", ClubRank::total).why(rank -> whyTotal(rank, night.rules()));
    }

    private Column<ClubRank> addDifference(Table<ClubRank> table) {
        return table.number("club.difference", rank -> NightWords.signed(rank.differencePerGame()))
                .why(this::whyDifference);
    }

    private String whyDifference(ClubRank rank) {
        if (rank.base().isEmpty()) {
            return page.t("club.why.no-base");
        }
        int base = rank.base().getAsInt();
        return page.t("club.why.difference", rank.scratch(), base, rank.games().size(), rank.differencePerGame());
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
                rules.settings().number(ClubSettings.CAP));
    }

    private TitledTable month(ClubPeriod all, YearMonth month, Club rules) {
        ClubPeriod period = all.in(month);
        Table<ClubPeriod.MemberTotals> table =
                members(period.byAverage(), period, rules).withId("month");
        table.number("stats.average", ClubSheet::average).why(this::whyAverage).strong();
        table.number("stats.games", ClubPeriod.MemberTotals::games);
        table.number("league.attendance", ClubPeriod.MemberTotals::attendance).why(this::whyAttendance);
        return new TitledTable(
                month.format(DateTimeFormatter.ofPattern(page.t("club.month-form"), page.locale())), table);
    }

    private TitledTable year(ClubPeriod all, Year year, Club rules) {
        ClubPeriod period = all.between(year.atDay(1), year.atMonth(12).atEndOfMonth());
        Table<ClubPeriod.MemberTotals> table =
                members(period.byAttendance(), period, rules).withId("year");
        table.number("league.attendance", ClubPeriod.MemberTotals::attendance)
                .why(this::whyAttendance)
                .strong();
        table.number("stats.average", ClubSheet::average).why(this::whyAverage).strong();
        for (YearMonth month : period.months()) {

            Map<BowlerId, String> averages = new HashMap<>();
            Map<BowlerId, String> whys = new HashMap<>();
            period.in(month).members().forEach((bowler, member) -> {
                averages.put(bowler, average(member));
                whys.put(bowler, whyAverage(member));
            });
            Message heading = Message.plain(month.getMonth().getDisplayName(TextStyle.SHORT, page.locale()));
            table.number(heading, member -> averages.getOrDefault(member.bowler(), ""))
                    .why(member -> whys.getOrDefault(member.bowler(), ""));
        }
        return new TitledTable(page.t("club.year", year.toString()), table);
    }

    /** A table that begins with each member's place and name, and marks the period's ace. */
    private Table<ClubPeriod.MemberTotals> members(
            List<ClubPeriod.MemberTotals> ranked, ClubPeriod period, Club rules) {
        Optional<BowlerId> ace = period.ace(rules.settings().number(ClubSettings.ACE_ATTENDANCE));
        Table<ClubPeriod.MemberTotals> table = Table.of(ranked);
        table.text(Message.plain("#"), ClubPeriod.MemberTotals::place);
        table.name("desk.name", member -> snapshot.nameOf(member.bowler()))
                .note(member -> ace.equals(Optional.of(member.bowler())) ? page.t("club.ace") : "");
        return table;
    }

    private static String average(ClubPeriod.MemberTotals member) {
        return member.games() == 0 ? "–" : String.valueOf(member.pins() / member.games());
    }

    private String whyAverage(ClubPeriod.MemberTotals member) {
        int games = member.games();
        return games == 0 ? "" : page.t("league.why.OWN", member.pins() / games, member.pins(), games);
    }

    private String whyAttendance(ClubPeriod.MemberTotals member) {
        return page.t("club.why.attendance", member.came(), member.held());
    }

    private Table<?> season(ClubStandings standings) {
        Table<BowlerStanding> table = Table.of(standings.bowlers()).withId("season");
        table.name("desk.name", row -> snapshot.nameOf(row.bowler()))
                .note(row -> row.membership().left() ? page.t("league.left") : "");
        table.number("stats.average", row -> averageOrDash(row.next().average()))
                .strong()
                .why(this::whySeasonAverage);
        table.number("league.pins", row -> row.season().pins());
        table.number("stats.games", row -> row.season().games());
        table.number("league.high", row -> row.season().bests().game());
        table.number("league.low", row -> row.season().low());
        table.number(
                        "league.attendance",
                        row -> standings.sinceJoining(row.bowler()).attendance())
                .why(row -> whyAttendance(standings.sinceJoining(row.bowler())));
        return table;
    }

    private String whySeasonAverage(BowlerStanding bowler) {
        BowlerSeason season = bowler.season();
        int average = bowler.next().average().value();
        return season.games() == 0 ? "" : page.t("league.why.OWN", average, season.pins(), season.games());
    }
}
