package alley.app.web.competitions.league;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import alley.app.competitions.Editing;
import alley.app.competitions.Opened;
import alley.app.competitions.league.LeagueKind;
import alley.app.competitions.league.Schedules;
import alley.app.competitions.league.Workings;
import alley.app.competitions.words.Labels;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.FormatPages;
import alley.app.web.competitions.FromWeek;
import alley.app.web.competitions.RosterView;
import alley.app.web.competitions.WeekRoutes;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.HighsView;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.competition.Competition;
import alley.competition.cards.Card;
import alley.competition.cards.Score;
import alley.competition.league.Fixtures;
import alley.competition.league.League;
import alley.competition.league.LeagueStandings;
import alley.competition.league.Pairing;
import alley.competition.roster.TeamId;
import io.javalin.http.Context;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A league's own parts of the pages: its sheet and recaps, its schedule, and a week's pairings. */
public final class LeaguePages implements FormatPages {
    /**
     * The body of the standings sheet.
     *
     * @param since when points last restarted, or empty
     */
    public record Sheet(
            String since,
            Figures standings,
            Optional<Figures> results,
            String nextDate,
            Optional<Figures> nextWeek,
            List<HighsView> highs,
            List<Figures> rosters) {}

    public record Recaps(String title, List<List<RecapView>> matches) {}

    public record TeamChoice(int id, String name, boolean bowling) {}

    /**
     * A week's pairings.
     *
     * @param positionRound what to say if the week is one
     */
    public record Pairings(
            String path,
            String date,
            boolean open,
            List<Pairing> rows,
            List<TeamChoice> teams,
            Optional<Message> positionRound,
            boolean canPairAgain) {}

    public record Schedule(
            String path,
            int from,
            int to,
            int firstLane,
            String firstDate,
            List<TeamChoice> teams,
            List<WeekRoutes.WeekLink> weeks,
            FromWeek leaving) {}

    @Override
    public void add(Edits edits) {
        edits.onSetUp(
                "/schedule",
                (ctx, editing) -> new Schedules(league(editing))
                        .roundRobin(
                                ctx.formParams("team").stream()
                                        .map(id -> team(id, editing))
                                        .collect(toSet()),
                                Fields.number(ctx, "first"),
                                Fields.number(ctx, "to"),
                                Fields.number(ctx, "lane"),
                                Fields.date(ctx, "date")));
        edits.onSetUp(
                "/team", (ctx, editing) -> editing.renameTeam(chosenTeam(ctx, editing), Fields.text(ctx, "name")));
        edits.onSetUp(
                "/team-leaves",
                (ctx, editing) ->
                        editing.set(Fixtures.withoutTeam(editing.season(), chosenTeam(ctx, editing), Edits.from(ctx))));
        edits.onWeek(
                "/pairings",
                (ctx, editing, week) ->
                        new Schedules(league(editing)).pair(week, Fields.date(ctx, "date"), pairings(ctx, editing)));
    }

    private static Editing league(Editing editing) {
        return editing.ofKind(League.KIND);
    }

    private static TeamId chosenTeam(Context ctx, Editing editing) {
        return Optional.of(team(Fields.text(ctx, "team"), editing))
                .filter(TeamId::isTeam)
                .orElseThrow(() -> new Problem("web.bad-field", "team"));
    }

    private static TeamId team(String id, Editing editing) {
        TeamId team = id.isBlank() ? TeamId.NONE : new TeamId(Fields.parse("team", id));
        if (team.isTeam() && editing.competition().teamName(team).isEmpty()) {
            throw new Problem("league.stale");
        }
        return team;
    }

    private static List<Pairing> pairings(Context ctx, Editing editing) {
        List<Pairing> pairings = new ArrayList<>();
        for (List<String> row : Fields.rows(ctx, "lane", "team", "opponent")) {
            List<TeamId> teams = row.stream()
                    .skip(1)
                    .map(id -> team(id, editing))
                    .filter(TeamId::isTeam)
                    .toList();
            if (!teams.isEmpty()) {
                pairings.add(new Pairing(
                        row.get(0).isBlank() ? 0 : Fields.parse("lane", row.get(0)),
                        teams.get(0),
                        teams.size() > 1 ? teams.get(1) : TeamId.NONE));
            }
        }
        return pairings;
    }

    @Override
    public Part sheet(Opened opened, int week, Page page) {
        return new Part(
                "competitions/league/sheet.jte",
                new LeagueSheet(opened, LeagueKind.standings(opened, week), page).view());
    }

    @Override
    public Optional<Part> recaps(Opened opened, int week, Page page) {
        LeagueStandings standings = LeagueKind.standings(opened, week);
        Workings why = new Workings(standings.rules(), opened.labels(), page.language());
        List<List<RecapView>> matches = LeagueSheet.matches(standings).stream()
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
    public Part lanes(Opened opened, int week, LocalDate today) {
        Competition competition = opened.competition();
        List<Card> cards = opened.season().cards(week);
        List<Pairing> rows = new ArrayList<>(Pairing.of(cards));
        int nextLane =
                rows.stream().mapToInt(pairing -> pairing.lane() + 2).max().orElse(competition.firstLane());
        for (int more = 0; more < Math.max(1, (competition.teams().size() - cards.size() + 1) / 2); more++) {
            rows.add(new Pairing(nextLane + 2 * more, TeamId.NONE, TeamId.NONE));
        }
        boolean fixed = !competition.week(week).isEmpty();
        boolean isRound = League.of(competition, week).positionRounds().contains(week);
        Optional<Message> round = isRound
                ? Optional.of(Message.of(fixed ? "league.position-round-fixed" : "league.position-round"))
                : Optional.empty();
        boolean canPairAgain = isRound
                && fixed
                && opened.season().counted(week).stream()
                        .noneMatch(card -> card.hasScores() || card.card().isStarted());
        return new Part(
                "competitions/league/pairings.jte",
                new Pairings(
                        Edits.path(opened.id(), week),
                        Fixtures.date(competition, week).orElse(today).toString(),
                        cards.isEmpty(),
                        rows,
                        teams(competition, week),
                        round,
                        canPairAgain));
    }

    @Override
    public Optional<Part> setUp(Opened opened) {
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
                        Edits.path(opened.id()),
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
                .map(team -> new TeamChoice(team.value(), competition.teamName(team), bowling.contains(team)))
                .toList();
    }

    @Override
    public List<RosterView.Column> rosterColumns() {
        return List.of(RosterView.Column.TEAM, RosterView.Column.ENTERING);
    }

    @Override
    public List<Score> marks() {
        return List.of(Score.ABSENT, Score.VACANT, Score.NONE);
    }

    @Override
    public List<Message> about(Card card, Labels labels) {
        Message opponent = card.opponent().isTeam()
                ? Message.of("league.against", labels.of(card.opponent()))
                : Message.of("league.bye");
        return card.lane() > 0 ? List.of(Message.of("board.lane", card.lane()), opponent) : List.of(opponent);
    }

    @Override
    public Map<Integer, Message> sums(Opened opened, int week) {
        return LeagueKind.standings(opened, week).recaps().stream()
                .filter(recap -> recap.scores().hasScores())
                .collect(toMap(
                        recap -> recap.card().id(),
                        recap -> Message.of(
                                "league.sums", recap.scratch(), recap.total(), Workings.points(recap.points()))));
    }
}
