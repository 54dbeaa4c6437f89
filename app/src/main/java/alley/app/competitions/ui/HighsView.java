package alley.app.competitions.ui;

import static java.util.stream.Collectors.joining;

import alley.app.competitions.words.Labels;
import alley.app.tables.Table;
import alley.app.web.http.Page;
import alley.competition.core.Standings;
import alley.competition.figures.HighList;
import alley.competition.roster.Profile;
import java.util.List;

/** A list of season highs. Bowlers with too few games to qualify are named under it. */
public record HighsView(String title, Table<?> top, String leftOff) {
    private static final int MAX_LEFT_OFF = 5;

    public static List<HighsView> of(Standings standings, Labels labels, Page page) {
        return standings.highs().stream().map(list -> of(list, labels, page)).toList();
    }

    /** Returns a list that needs no minimum number of games. */
    public static HighsView of(String title, List<HighList.HighScore> marks, Labels labels) {
        return new HighsView(title, table(marks, "", labels), "");
    }

    private static Table<?> table(List<HighList.HighScore> marks, String sign, Labels labels) {
        Table<HighList.HighScore> table = Table.of(marks);
        table.name("", mark -> labels.of(mark.entrant()));
        table.number("", mark -> sign + mark.value());
        return table;
    }

    private static HighsView of(HighList list, Labels labels, Page page) {
        String what = page.t("league.highs." + list.kind().name());
        String kind = list.gender() == Profile.Gender.UNSAID
                ? what
                : page.t("league.highs-of." + list.gender().name(), what);
        String sign = list.kind() == HighList.Category.IMPROVED ? "+" : "";
        String names = list.leftOff().stream()
                .limit(MAX_LEFT_OFF)
                .map(mark -> labels.of(mark.entrant()) + " " + sign + mark.value())
                .collect(joining(", "));
        String more = list.leftOff().size() > MAX_LEFT_OFF ? " …" : "";
        String leftOff = names.isEmpty() ? "" : page.t("league.left-off", list.minimum(), names + more);
        return new HighsView(
                list.ofTeams() ? page.t("league.team-high", kind) : kind, table(list.top(), sign, labels), leftOff);
    }
}
