package alley.app.web.competitions;

import alley.app.competitions.Opened;
import alley.app.tables.TitledTable;
import alley.app.web.http.Page;
import alley.app.web.site.Site;
import gg.jte.Content;
import java.util.ArrayList;
import java.util.List;

/**
 * A week's standings sheet.
 *
 * @param about what heads each of its pages, after the name
 * @param printed when it was made
 */
public record SheetView(String name, int week, String title, List<String> about, Content body, String printed) {
    static SheetView of(Site site, Opened opened, FormatPages format, int week, Page page) {
        List<String> about = new ArrayList<>(format.heading(opened, week, page));
        site.competitions().amended(opened, week).ifPresent(at -> about.add(page.t("league.amended", page.when(at))));
        FormatPages.Part body = format.sheet(opened, week, page);
        return new SheetView(
                opened.name(),
                week,
                page.say(opened.labels().title(week)),
                about,
                site.pages().part(body.template(), page, body.view()),
                printed(site, page));
    }

    public static String printed(Site site, Page page) {
        return page.t("league.printed", page.when(site.competitions().clock().instant()));
    }

    /** Another sheet of a competition, which is only some tables. */
    public static SheetView ofTables(
            Site site, Opened opened, List<String> about, List<TitledTable> tables, Page page) {
        return new SheetView(
                opened.name(),
                -1,
                opened.name() + " · " + about.get(0),
                about,
                site.pages().part("competitions/tables.jte", page, tables),
                printed(site, page));
    }
}
