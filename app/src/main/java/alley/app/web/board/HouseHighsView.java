package alley.app.web.board;

import alley.app.records.HouseHighs;
import alley.app.records.HouseHighs.HighGame;
import alley.app.web.http.Page;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Tonight's best games and the house records, shown on a free lane. A table with no games is left out. */
public record HouseHighsView(List<HighGameTable> tables) {
    public record HighGameTable(String title, List<HighGameRow> entries) {}

    public record HighGameRow(String name, String note, int total) {}

    static HouseHighsView of(HouseHighs highs, Page page) {
        List<HighGameTable> tables = new ArrayList<>(List.of(
                table(page.t("lanes.tonight"), highs.tonight(), high -> "", page),
                table(page.t("lanes.house-records"), highs.records(), high -> page.day(high.date()), page)));
        tables.removeIf(table -> table.entries().isEmpty());
        return new HouseHighsView(tables);
    }

    private static HighGameTable table(String title, List<HighGame> highs, Function<HighGame, String> when, Page page) {
        List<HighGameRow> entries = new ArrayList<>();
        for (HighGame high : highs) {
            String rules = high.rules() == Rules.TENPIN ? "" : page.words().rules(high.rules());
            entries.add(new HighGameRow(high.name(), (rules + " " + when.apply(high)).strip(), high.total()));
        }
        return new HighGameTable(title, entries);
    }
}
