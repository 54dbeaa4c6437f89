package alley.app.web.competitions.sheet;

import static java.util.stream.Collectors.joining;

import alley.app.competitions.words.Labels;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.http.Page;
import alley.competition.Standings;
import alley.competition.figures.Highs;
import alley.competition.roster.Profile;
import java.util.List;

/** One list of season highs. Those who lack the games for it are named under it. */
public record HighsView(String title, Figures top, String leftOff) {
    private static final int MOST_LEFT_OFF = 5;

    public static List<HighsView> of(Standings standings, Labels labels, Page page) {
        return standings.highs().stream().map(list -> of(list, labels, page)).toList();
    }

    /** A list that has no minimum. */
    public static HighsView of(String title, List<Highs.Mark> marks, Labels labels) {
        return new HighsView(
                title,
                Figures.of(
                        "",
                        List.of(),
                        marks.stream()
                                .map(mark -> Figures.Entry.of(
                                        Figure.name(labels.of(mark.entrant())), Figure.number(mark.value())))
                                .toList()),
                "");
    }

    private static HighsView of(Highs list, Labels labels, Page page) {
        String what = page.t("league.highs." + list.kind().name());
        String kind = list.gender() == Profile.Gender.UNSAID
                ? what
                : page.t("league.highs-of." + list.gender().name(), what);
        String sign = list.kind() == Highs.Kind.IMPROVED ? "+" : "";
        List<Figures.Entry> rows = list.top().stream()
                .map(mark ->
                        Figures.Entry.of(Figure.name(labels.of(mark.entrant())), Figure.number(sign + mark.value())))
                .toList();
        String names = list.leftOff().stream()
                .limit(MOST_LEFT_OFF)
                .map(mark -> labels.of(mark.entrant()) + " " + sign + mark.value())
                .collect(joining(", "));
        String leftOff = names.isEmpty()
                ? ""
                : page.t(
                        "league.left-off",
                        list.minimum(),
                        list.leftOff().size() > MOST_LEFT_OFF ? names + " …" : names);
        return new HighsView(
                list.ofTeams() ? page.t("league.team-high", kind) : kind, Figures.of("", List.of(), rows), leftOff);
    }
}
