package alley.app.web.competitions;

import alley.app.competitions.words.PlainTable;
import alley.app.sheets.write.SheetWriter;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A page that is mostly for paper, with its downloads and other pages. */
public record Printable(Header header, SheetView sheet, List<FormatPages.Link> links) {
    public void show(Site site, Context ctx) {
        site.pages().show(ctx, "competitions/printable.jte", this);
    }

    /** A link to a table as each kind of spreadsheet. The path must end where a parameter can follow. */
    public static List<FormatPages.Link> downloads(String label, String path) {
        return Stream.of("xlsx", "csv")
                .map(kind -> new FormatPages.Link(label + " (" + kind + ")", path + "format=" + kind))
                .toList();
    }

    /** Sends a table as the spreadsheet that was asked for. */
    public static void download(Context ctx, String name, PlainTable table, Page page) throws IOException {
        SheetWriter.Kind kind = SheetWriter.Kind.ofFile("." + Fields.text(ctx, "format"));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        SheetWriter.write(
                kind,
                file,
                table.headings().stream().map(key -> page.t(key)).toList(),
                row -> table.rows().forEach(cells -> row.accept(new ArrayList<>(cells))));
        Pages.download(ctx, name + kind.ending(), kind.mediaType()).result(file.toByteArray());
    }

    /** The same table on a page. A column is of numbers if it has any. */
    public static Figures figures(PlainTable table, Page page) {
        List<Figure> head = new ArrayList<>();
        for (String key : table.headings()) {
            int column = head.size();
            head.add(
                    table.rows().stream().anyMatch(row -> row.get(column) instanceof Number)
                            ? Figure.number(page.t(key))
                            : Figure.text(page.t(key)));
        }
        return Figures.of(
                "",
                head,
                table.rows().stream()
                        .map(row -> new Figures.Entry(
                                "",
                                row.stream()
                                        .map(cell -> cell instanceof Number
                                                ? Figure.number(cell)
                                                : Figure.name(cell.toString()))
                                        .toList()))
                        .toList());
    }
}
