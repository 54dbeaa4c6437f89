package alley.app.competitions.ui;

import alley.app.competitions.CompetitionSnapshot;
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
public record StandingsSheet(String name, int session, String title, List<String> about, Content body, String printed) {
    static StandingsSheet of(Site site, CompetitionSnapshot snapshot, FormatPages format, int session, Page page) {
        List<String> about = new ArrayList<>(format.heading(snapshot, session, page));
        site.competitions()
                .amended(snapshot, session)
                .ifPresent(at -> about.add(page.t("league.amended", page.when(at))));
        FormatPages.PagePart body = format.sheet(snapshot, session, page);
        return new StandingsSheet(
                snapshot.name(),
                session,
                page.say(snapshot.labels().title(session)),
                about,
                body.render(site, page),
                printed(site, page));
    }

    public static String printed(Site site, Page page) {
        return page.t("league.printed", page.when(site.competitions().clock().instant()));
    }

    /** Another sheet of a competition, which is only some tables. */
    public static StandingsSheet ofTables(
            Site site, CompetitionSnapshot snapshot, List<String> about, List<TitledTable> tables, Page page) {
        return new StandingsSheet(
                snapshot.name(),
                -1,
                snapshot.name() + " · " + about.get(0),
                about,
                site.pages().part("competitions/tables.jte", page, tables),
                printed(site, page));
    }
}
