package alley.app.web.competitions.side;

import alley.app.competitions.Opened;
import alley.app.competitions.SideEntries;
import alley.app.competitions.rules.Amounts;
import alley.app.tables.Table;
import alley.app.text.Message;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.Header;
import alley.app.web.competitions.RuleListView;
import alley.app.web.competitions.WeekRoutes;
import alley.app.web.http.Page;
import alley.competition.Competition;
import alley.competition.figures.Bests;
import alley.competition.roster.BowlerId;
import alley.competition.settings.Settings;
import alley.competition.side.Bracket;
import alley.competition.side.BracketDraw;
import alley.competition.side.Entered;
import alley.competition.side.Entries;
import alley.competition.side.Side;
import alley.competition.side.SideResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The host's table, at which entries are taken.
 *
 * @param path that of the week
 * @param offered the names of what can be entered
 */
public record EntriesView(
        Header header,
        String path,
        int week,
        List<WeekRoutes.WeekLink> weeks,
        List<String> offered,
        List<String> names,
        Optional<Table<?>> entries,
        List<Status> sides,
        RuleListView rules) {
    /** How a side game stands, and whether it has entries to draw. */
    public record Status(String name, String about, boolean canDraw) {}

    static EntriesView of(Header header, Opened opened, int week, Page page) {
        Competition competition = opened.competition();
        List<String> offered =
                List.copyOf(competition.format(week).entryLimits().keySet());
        List<WeekRoutes.WeekLink> weeks = WeekRoutes.weeksHere(opened, week);
        return new EntriesView(
                header,
                Edits.path(opened.id(), week),
                week,
                weeks,
                offered,
                competition.roster().stream()
                        .map(member -> opened.labels().of(member.bowler()))
                        .toList(),
                entries(opened, week, offered, page),
                opened.season().sides(week).stream()
                        .map(side -> status(side, opened, week, page))
                        .toList(),
                RuleListView.of(opened, Settings.SIDES, week));
    }

    private static Optional<Table<?>> entries(Opened opened, int week, List<String> offered, Page page) {
        Entries all = opened.competition().entries();
        Map<BowlerId, Long> fees = new HashMap<>();
        opened.season().pots(week).stream()
                .filter(pot -> offered.contains(pot.name()))
                .forEach(pot -> pot.fees().forEach((bowler, fee) -> fees.merge(bowler, fee, Long::sum)));
        List<BowlerId> entrants = offered.stream()
                .flatMap(name -> all.of(week, name).counts().keySet().stream())
                .distinct()
                .sorted(Comparator.comparing(opened.labels()::of))
                .toList();
        Amounts amounts = Amounts.of(opened.competition());
        Table<BowlerId> table = Table.of(entrants).withId("entries").withBowlers(opened.labels()::of);
        table.name("desk.name", opened.labels()::of);
        for (String name : offered) {
            Entered entered = all.of(week, name);
            table.number(Message.plain(name), bowler -> entered.countOf(bowler) == 0 ? "" : entered.countOf(bowler));
        }
        table.number("money.kind.ENTRY_FEE", bowler -> amounts.shown(fees.getOrDefault(bowler, 0L)));
        return table.isEmpty() ? Optional.empty() : Optional.of(table);
    }

    private static Status status(SideResult result, Opened opened, int week, Page page) {
        Side side = result.side();
        Entered entered = result.entered();
        List<String> about = new ArrayList<>(List.of(
                SideLayout.about(side, page),
                page.t("side.entries", Bests.sum(List.copyOf(entered.counts().values())))));
        if (!side.kind().isDrawn()) {
            return new Status(side.name(), String.join(" · ", about), false);
        }
        Map<BowlerId, Integer> drawable = SideEntries.drawable(side, opened.season(), week);
        int groups = side.kind().isBrackets() ? BracketDraw.fullBrackets(drawable.values()) : drawable.size() / 2;
        int undrawn = Bests.sum(List.copyOf(entered.undrawn().values()));
        if (entered.draw().isPresent()) {
            about.add(page.t("side.drawn", entered.groups().size(), undrawn));
        } else if (side.kind().isBrackets()) {
            about.add(page.t("side.would-fill", groups, undrawn - Bracket.SIZE * groups));
        }
        return new Status(
                side.name(), String.join(" · ", about), entered.draw().isPresent() ? groups > 0 : undrawn > 0);
    }
}
