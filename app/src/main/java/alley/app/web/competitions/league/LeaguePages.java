package alley.app.web.competitions.league;

import alley.app.competitions.Competitions;
import alley.app.competitions.Kind;
import alley.app.competitions.Opened;
import alley.app.competitions.league.LeagueKind;
import alley.app.competitions.league.Workings;
import alley.app.text.Message;
import alley.app.web.competitions.CompetitionRoutes;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.FormatPages;
import alley.app.web.competitions.FromWeek;
import alley.app.web.competitions.GridView;
import alley.app.web.competitions.WeekRoutes;
import alley.app.web.http.Page;
import alley.competition.Competition;
import alley.competition.cards.Card;
import alley.competition.cards.Score;
import alley.competition.league.Fixtures;
import alley.competition.league.League;
import alley.competition.league.LeagueSettings;
import alley.competition.league.LeagueStandings;
import alley.competition.league.Pairing;
import alley.competition.league.Recap;
import alley.competition.league.TeamGame;
import alley.competition.roster.TeamId;
import alley.competition.settings.Settings;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A league's own parts of the pages: its sheets, its schedule, and a week's pairings. */
public final class LeaguePages implements FormatPages {
    public record Recaps(String title, List<List<RecapView>> matches) {}

    public record TeamChoice(int id, String name, String division, boolean bowling) {}

    /**
     * A week's pairings.
     *
     * @param positionRound what to say if the standings decide them
     */
    public record Pairings(
            String path,
            int seen,
            String date,
            boolean open,
            List<Pairing> rows,
            List<TeamChoice> teams,
            Optional<Message> positionRound,
            boolean canPairAgain,
            boolean hasMatches) {}

    public record Schedule(
            long id,
            String path,
            int seen,
            int from,
            int to,
            int firstLane,
            String firstDate,
            List<TeamChoice> teams,
            List<WeekRoutes.WeekLink> weeks,
            FromWeek leaving) {}

    @Override
    public Kind module() {
        return new LeagueKind();
    }

    @Override
    public void add(Edits edits) {
        ScheduleEdits.add(edits);
        new ScheduleRoutes(edits.site()).add(edits.routes());
        edits.routes().get(Edits.WEEK + "/recap-forms", ctx -> RecapForms.show(edits.site(), ctx));
    }

    @Override
    public Part sheet(Opened opened, int week, Page page) {
        return new Part(
                "competitions/league/sheet.jte",
                new LeagueSheet(opened, LeagueKind.standings(opened, week), page).view());
    }

    @Override
    public List<String> heading(Opened opened, int week, Page page) {
        return letterhead(opened, week, page);
    }

    /** The week, its day and time, the centre and the lanes. */
    static List<String> letterhead(Opened opened, int week, Page page) {
        Settings head = League.of(opened.competition(), week).settings();
        List<String> parts = new ArrayList<>();
        parts.add(
                week == 0
                        ? page.say(opened.labels().week(week))
                        : page.t("league.week-of", week, Math.max(week, opened.lastWeek())));
        Fixtures.date(opened.competition(), week)
                .ifPresent(day -> parts.add((page.t(
                                        "league.weekday",
                                        day.getDayOfWeek().getDisplayName(TextStyle.FULL, page.locale()),
                                        page.day(day))
                                + " " + head.text(LeagueSettings.START_TIME))
                        .strip()));
        parts.add(head.text(LeagueSettings.CENTRE));
        IntSummaryStatistics lanes = opened.season().cards(week).stream()
                .mapToInt(Card::lane)
                .filter(lane -> lane > 0)
                .summaryStatistics();
        parts.add(lanes.getCount() == 0 ? "" : page.t("league.lanes-in-use", lanes.getMin(), lanes.getMax()));
        parts.removeIf(String::isEmpty);
        return parts;
    }

    @Override
    public List<Link> links(Opened opened, int week, Page page) {
        String path = CompetitionRoutes.path(opened.id());
        List<Link> links = new ArrayList<>(FormatPages.super.links(opened, week, page));
        links.add(0, new Link(page.t("league.recaps"), path + "/recap?week=" + week));
        links.add(1, new Link(page.t("league.schedule"), path + "/schedule"));
        return links;
    }

    @Override
    public Optional<Part> recaps(Opened opened, int week, TeamId team, Page page) {
        LeagueStandings standings = LeagueKind.standings(opened, week);
        Workings why = new Workings(standings.rules(), opened.labels(), page.language());
        List<List<RecapView>> matches = LeagueSheet.matches(standings).stream()
                .filter(match -> !team.isTeam()
                        || match.stream().anyMatch(recap -> recap.card().team().equals(team)))
                .map(match -> match.stream()
                        .map(recap -> RecapView.of(recap, why, page))
                        .toList())
                .toList();
        return Optional.of(new Part(
                "competitions/league/recaps.jte",
                new Recaps(page.say(opened.labels().title(week)), matches)));
    }

    /** The pairings, and empty ones for the teams that have none. */
    @Override
    public Top top(Opened opened, int week, int step, Page page, LocalDate today) {
        Competition competition = opened.competition();
        List<Card> cards = opened.season().cards(week);
        List<Pairing> rows = new ArrayList<>(Pairing.of(cards));
        int nextLane =
                rows.stream().mapToInt(pairing -> pairing.lane() + 2).max().orElse(competition.firstLane());
        for (int more = 0; more < Math.max(1, (competition.teams().size() - cards.size() + 1) / 2); more++) {
            rows.add(new Pairing(nextLane + 2 * more, TeamId.NONE, TeamId.NONE));
        }
        League rules = League.of(competition, week);
        boolean fixed = !competition.week(week).isEmpty();
        String round = rules.rollOffs().contains(week)
                ? "league.roll-off-help"
                : fixed ? "league.position-round-fixed" : "league.position-round";
        boolean canPairAgain = rules.goesByStandings(week)
                && fixed
                && opened.season().counted(week).stream()
                        .noneMatch(card -> card.hasScores() || card.card().isStarted());
        Pairings pairings = new Pairings(
                Edits.path(opened.id(), week),
                opened.log().number(),
                Fixtures.date(competition, week).orElse(today).toString(),
                cards.isEmpty(),
                rows,
                teams(competition, week),
                rules.goesByStandings(week) ? Optional.of(Message.of(round)) : Optional.empty(),
                canPairAgain,
                !cards.isEmpty());
        return new Top(new Part("competitions/league/pairings.jte", pairings), true, true);
    }

    @Override
    public Optional<Part> setUp(Opened opened, Competitions competitions) {
        Competition competition = opened.competition();
        int from =
                Math.min(Competition.MOST_WEEKS, Math.max(opened.season().latestWeek(), competition.published()) + 1);
        List<TeamChoice> teams = teams(competition, from);
        int oneRound = (teams.size() + 1) / 2 * 2
                - 1
                + League.of(competition, from).positionRounds().size();
        int to = competition.lastWeek() >= from
                ? opened.lastWeek()
                : Math.min(Competition.MOST_WEEKS, from - 1 + oneRound);
        return Optional.of(new Part(
                "competitions/league/schedule.jte",
                new Schedule(
                        opened.id(),
                        Edits.path(opened.id()),
                        opened.log().number(),
                        from,
                        to,
                        competition.firstLane(),
                        Fixtures.date(competition, from)
                                .map(LocalDate::toString)
                                .orElse(""),
                        teams,
                        WeekRoutes.weeks(opened, 0),
                        FromWeek.of(opened, competition.firstUnpublished()))));
    }

    private static List<TeamChoice> teams(Competition competition, int week) {
        List<TeamId> bowling = Fixtures.teamsIn(competition, week);
        return competition.teams().stream()
                .map(team -> new TeamChoice(
                        team.value(), competition.teamName(team), competition.division(team), bowling.contains(team)))
                .toList();
    }

    @Override
    public List<Score> marks() {
        return List.of(Score.ABSENT, Score.VACANT, Score.NONE);
    }

    @Override
    public List<Message> about(Card card, Opened opened) {
        Message opponent = card.opponent().isTeam()
                ? Message.of("league.against", opened.labels().of(card.opponent()))
                : Message.of("league.bye");
        return card.lane() > 0 ? List.of(Message.of("board.lane", card.lane()), opponent) : List.of(opponent);
    }

    /** As the paper has them. A game that is being typed shows its pins so far. */
    @Override
    public Map<Integer, List<GridView.Totals>> totals(Opened opened, int week) {
        Map<Integer, List<GridView.Totals>> totals = new HashMap<>();
        for (Recap recap : LeagueKind.standings(opened, week).recaps()) {
            List<GridView.Totals> rows = new ArrayList<>();
            rows.add(GridView.Totals.of(
                    "league.scratch",
                    recap.games().stream().map(TeamGame::scratchSoFar).toList()));
            if (League.of(opened.competition(), week).hasHandicap()) {
                rows.add(GridView.Totals.of(
                        "desk.handicap",
                        recap.games().stream().map(TeamGame::handicap).toList()));
                rows.add(GridView.Totals.of(
                        "board.total",
                        recap.games().stream().map(TeamGame::total).toList()));
            }
            List<String> points = IntStream.rangeClosed(1, recap.games().size())
                    .mapToObj(game -> Workings.points(recap.pointsIn(game)))
                    .toList();
            rows.add(new GridView.Totals(
                    Message.of(
                            "league.points-with-series",
                            Workings.points(recap.points()),
                            Workings.points(recap.pointsIn(0))),
                    points));
            totals.put(recap.card().id(), recap.scores().hasScores() ? rows : List.of());
        }
        return totals;
    }
}
