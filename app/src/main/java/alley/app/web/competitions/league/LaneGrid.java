package alley.app.web.competitions.league;

import alley.app.competitions.Opened;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.http.Page;
import alley.competition.league.Fixtures;
import alley.competition.league.League;
import alley.competition.league.Pairing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Who meets whom: a row for each week, and team numbers under each pair of lanes. */
record LaneGrid(Opened opened, Page page) {
    /**
     * It is empty if none of these weeks is planned.
     *
     * @param known the last week whose pairings may be worked out from the standings
     */
    Optional<Figures> of(int first, int last, int known) {
        Map<Integer, List<Pairing>> weeks = new TreeMap<>();
        for (int week = first; week <= Math.min(last, opened.lastWeek()); week++) {
            weeks.put(
                    week,
                    Pairing.of(
                            week <= known
                                    ? opened.season().cards(week)
                                    : opened.competition().week(week)));
        }
        List<Integer> pairs = weeks.values().stream()
                .flatMap(List::stream)
                .map(LaneGrid::pairOf)
                .distinct()
                .sorted()
                .toList();
        List<Figure> head =
                new ArrayList<>(List.of(Figure.text(page.t("league.week")), Figure.text(page.t("games.date"))));
        pairs.forEach(lane -> head.add(Figure.number(lane < 1 ? "" : lane + "–" + (lane + 1))));
        List<Figures.Entry> rows = new ArrayList<>();
        weeks.forEach((week, pairings) -> {
            List<Figure> cells = new ArrayList<>(List.of(
                    Figure.text(week),
                    Figure.text(
                            page.day(Fixtures.date(opened.competition(), week).orElse(null)))));
            if (pairings.isEmpty()) {
                cells.add(Figure.number(purpose(week)).heading(Math.max(1, pairs.size())));
            } else {
                pairs.forEach(lane -> cells.add(Figure.number(pairings.stream()
                        .filter(pairing -> pairOf(pairing) == lane)
                        .map(this::numbers)
                        .collect(Collectors.joining(", ")))));
            }
            rows.add(new Figures.Entry("", cells));
        });
        return rows.isEmpty() ? Optional.empty() : Optional.of(Figures.of("", head, rows));
    }

    /** What a week with no pairings yet is for, or empty. */
    String purpose(int week) {
        League rules = League.of(opened.competition(), week);
        if (rules.rollOffs().contains(week)) {
            return page.t("league.roll-off");
        }
        return rules.positionRounds().contains(week) ? page.t("league.position-round-name") : "";
    }

    private static int pairOf(Pairing pairing) {
        return pairing.lane() - (pairing.lane() + 1) % 2;
    }

    private String numbers(Pairing pairing) {
        return pairing.team().value() + "–"
                + (pairing.opponent().isTeam()
                        ? String.valueOf(pairing.opponent().value())
                        : page.t("league.bye"));
    }
}
