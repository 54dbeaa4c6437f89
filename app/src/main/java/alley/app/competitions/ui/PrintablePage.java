package alley.app.competitions.ui;

import alley.app.sheets.write.TableWriter;
import alley.app.tables.Table;
import alley.app.web.http.Page;
import alley.app.web.http.PageRenderer;
import alley.app.web.http.RequestFields;
import alley.app.web.site.Site;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** A page that is mostly for paper, with its downloads and other pages. */
public record PrintablePage(PageHeader header, StandingsSheet sheet, List<FormatPages.Link> links) {
    public void show(Site site, Context ctx) {
        site.show(ctx, "competitions/printable.jte", this);
    }

    /** A link to a table as each kind of spreadsheet. The path must end where a parameter can follow. */
    public static List<FormatPages.Link> downloads(String label, String path) {
        return Stream.of("xlsx", "csv")
                .map(kind -> new FormatPages.Link(label + " (" + kind + ")", path + "format=" + kind))
                .toList();
    }

    /** Sends a table as the spreadsheet that was asked for. */
    public static void download(Context ctx, String name, Table<?> table, Page page) throws IOException {
        TableWriter.TableFileFormat kind = TableWriter.TableFileFormat.ofFile("." + RequestFields.text(ctx, "format"));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        table.write(kind, file, page.language());
        PageRenderer.download(ctx, name + kind.ending(), kind.mediaType()).result(file.toByteArray());
    }
}
