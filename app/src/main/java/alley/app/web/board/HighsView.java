package alley.app.web.board;

import alley.app.records.HouseHighs;
import alley.app.web.http.Page;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Tonight's best games and the house records, shown on a free lane. A table with no games is left out. */
public record HighsView(List<Table> tables) {
    public record Table(String title, List<Entry> entries) {}

    public record Entry(String name, String note, int total) {}

    static HighsView of(HouseHighs highs, Page page) {
        List<Table> tables = new ArrayList<>(List.of(
                table(page.t("lanes.tonight"), highs.tonight(), high -> "", page),
                table(page.t("lanes.house-records"), highs.records(), high -> page.day(high.date()), page)));
        tables.removeIf(table -> table.entries().isEmpty());
        return new HighsView(tables);
    }

    private static Table table(
            String title, List<HouseHighs.High> highs, Function<HouseHighs.High, String> when, Page page) {
        List<Entry> entries = new ArrayList<>();
        for (HouseHighs.High high : highs) {
            String rules = high.rules() == Rules.TENPIN ? "" : page.words().rules(high.rules());
            entries.add(new Entry(high.name(), (rules + " " + when.apply(high)).strip(), high.total()));
        }
        return new Table(title, entries);
    }
}
