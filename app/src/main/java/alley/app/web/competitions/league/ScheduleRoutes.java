package alley.app.web.competitions.league;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.competitions.Opened;
import alley.app.tables.TitledTable;
import alley.app.text.Message;
import alley.app.web.competitions.CompetitionRoutes;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.FormatPages;
import alley.app.web.competitions.Header;
import alley.app.web.competitions.Printable;
import alley.app.web.competitions.SheetView;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import alley.competition.Competition;
import alley.competition.cards.Card;
import alley.competition.league.Fixtures;
import alley.competition.league.League;
import alley.competition.league.LeagueSettings;
import alley.competition.roster.TeamId;
import alley.competition.settings.Settings;
import biweekly.ICalendar;
import biweekly.component.VEvent;
import gg.jte.Content;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A league's whole schedule, as a page and as a calendar file. */
public record ScheduleRoutes(Site site) {
    /** The page. Each team's name leads to its own calendar. */
    public record WholeSchedule(List<TitledTable> tables, List<FormatPages.Link> teams) {}

    private static final int MINUTES_A_GAME = 50;

    void add(RoutesConfig routes) {
        routes.get("/leagues/{id}/schedule", site.ofResults(this::page));
        routes.get("/leagues/{id}/schedule.ics", site.ofResults(this::calendar));
    }

    /** Members need it before the first week. They don't see pairings that give unpublished standings away. */
    private Opened open(Context ctx) {
        Opened opened = Edits.openAs(site, ctx, League.KIND);
        Competition shown = opened.competition();
        for (int week = shown.published() + 2;
                week <= shown.lastWeek() && !site.access().isHost(ctx);
                week++) {
            shown = League.of(shown, week).goesByStandings(week) ? shown.withWeek(week, List.of()) : shown;
        }
        return new Opened(
                opened.id(),
                opened.log(),
                opened.season().with(shown),
                opened.labels(),
                opened.kind(),
                opened.waiting());
    }

    private void page(Context ctx) {
        Opened opened = open(ctx);
        Page page = site.pages().of(ctx);
        List<TitledTable> tables = new ArrayList<>();
        new LaneGrid(opened, page)
                .of(1, Competition.MOST_WEEKS, 0)
                .ifPresent(grid -> tables.add(new TitledTable(page.t("league.lane-assignments"), grid)));
        String path = CompetitionRoutes.path(opened.id()) + "/schedule.ics";
        List<FormatPages.Link> teams = opened.competition().teams().stream()
                .map(team -> new FormatPages.Link(opened.labels().numbered(team), path + "?team=" + team.value()))
                .toList();
        Settings head = League.of(opened.competition(), Competition.MOST_WEEKS).settings();
        List<String> about = Stream.of(
                        page.t("league.schedule"),
                        head.text(LeagueSettings.CENTRE),
                        head.text(LeagueSettings.START_TIME))
                .filter(part -> !part.isEmpty())
                .toList();
        Content body =
                site.pages().part("competitions/league/wholeSchedule.jte", page, new WholeSchedule(tables, teams));
        SheetView sheet =
                new SheetView(opened.name(), -1, page.t("league.schedule"), about, body, SheetView.printed(site, page));
        new Printable(
                        Header.of(site, opened, Header.Tab.STANDINGS, page),
                        sheet,
                        List.of(new FormatPages.Link(page.t("league.calendar"), path)))
                .show(site, ctx);
    }

    private void calendar(Context ctx) {
        Opened opened = open(ctx);
        Page page = site.pages().of(ctx);
        TeamId team = new TeamId(Fields.number(ctx, "team", 0));
        ICalendar calendar = new ICalendar();
        calendar.setProductId("-//Alley//Schedule//EN");
        // A time with no zone is the centre's, wherever the calendar is.
        calendar.getTimezoneInfo().setGlobalFloatingTime(true);
        for (int week = 1; week <= opened.lastWeek(); week++) {
            Optional<Card> own = opened.competition().card(week, team.value());
            String purpose = new LaneGrid(opened, page).purpose(week);
            Optional<LocalDate> day = own.isPresent() ? own.map(Card::date) : Fixtures.date(opened.competition(), week);
            boolean bowls =
                    opened.competition().week(week).isEmpty() ? !purpose.isEmpty() : own.isPresent() || !team.isTeam();
            if (bowls && day.isPresent()) {
                List<Message> about = own.map(card -> new LeaguePages().about(card, opened))
                        .orElse(purpose.isEmpty() ? List.of() : List.of(Message.plain(purpose)));
                calendar.addEvent(event(opened, week, team, day.get(), about, page));
            }
        }
        Pages.download(ctx, "schedule.ics", "text/calendar;charset=utf-8")
                .result(calendar.write().getBytes(UTF_8));
    }

    /** Its id stays, so that a calendar which takes the file again moves a postponed match. */
    @SuppressWarnings("JavaUtilDate") // The library takes no other.
    private static VEvent event(Opened opened, int week, TeamId team, LocalDate day, List<Message> about, Page page) {
        League rules = League.of(opened.competition(), week);
        boolean hasTime = !rules.settings().text(LeagueSettings.START_TIME).isEmpty();
        VEvent event = new VEvent();
        event.setUid(UUID.nameUUIDFromBytes((opened.name() + "/" + week + "/" + team.value()).getBytes(UTF_8))
                .toString());
        event.setSequence(opened.log().number());
        event.setSummary(Stream.concat(
                        Stream.of(opened.name(), page.say(opened.labels().week(week))),
                        about.stream().map(page::say))
                .collect(Collectors.joining(" · ")));
        LocalTime time = hasTime ? LocalTime.parse(rules.settings().text(LeagueSettings.START_TIME)) : LocalTime.NOON;
        event.setDateStart(
                Date.from(day.atTime(time).atZone(ZoneId.systemDefault()).toInstant()), hasTime);
        if (hasTime) {
            event.setDuration(biweekly.util.Duration.builder()
                    .minutes(MINUTES_A_GAME * rules.games())
                    .build());
        }
        if (!rules.settings().text(LeagueSettings.CENTRE).isEmpty()) {
            event.setLocation(rules.settings().text(LeagueSettings.CENTRE));
        }
        return event;
    }
}
