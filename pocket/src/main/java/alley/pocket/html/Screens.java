package alley.pocket.html;

import alley.bowling.Match;
import alley.pocket.book.Book;
import alley.pocket.book.Copies;
import alley.pocket.book.Edits;
import alley.pocket.book.Evening;
import alley.pocket.book.Fields;
import alley.pocket.book.Phone;
import alley.pocket.book.Scorecard;
import alley.pocket.book.Search;
import alley.pocket.html.jte.JtebowlGenerated;
import alley.pocket.html.jte.JtebowlersGenerated;
import alley.pocket.html.jte.JtedetailsGenerated;
import alley.pocket.html.jte.JtefixGenerated;
import alley.pocket.html.jte.JtegameGenerated;
import alley.pocket.html.jte.JtemenuGenerated;
import alley.pocket.html.jte.JtemoreGenerated;
import alley.pocket.html.jte.JtenightGenerated;
import alley.pocket.html.jte.JtenightsGenerated;
import alley.pocket.html.jte.JtepictureGenerated;
import alley.pocket.html.jte.JtestateGenerated;
import alley.pocket.html.jte.JtestatsGenerated;
import alley.pocket.html.jte.JtetotalsGenerated;
import alley.pocket.views.CopyView;
import alley.pocket.views.GameView;
import alley.pocket.views.HistoryView;
import alley.pocket.views.NightView;
import alley.pocket.views.StatsView;
import alley.scoresheet.FixView;
import alley.scoresheet.TappedFrame;
import alley.scoresheet.Words;
import alley.scoresheet.details.DetailField;
import alley.scoresheet.html.Html;
import gg.jte.html.HtmlContent;
import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.StringOutput;
import java.util.List;

/**
 * Renders the pocket's screens and dialogs as HTML.
 *
 * @param changedSheet the id of the game whose last change can be undone, or empty
 * @param justDeleted whether a game has just been deleted, and so can be restored
 */
@SuppressWarnings("NullAway") // The generated classes take null for "no interceptor", and are not annotated.
public record Screens(
        Book book,
        Evening evening,
        Edits edits,
        Copies copies,
        Phone phone,
        Words words,
        String changedSheet,
        boolean justDeleted) {
    /** Renders the screen that an address names. An unknown name gives the scoring screen. */
    public String screen(String name, Fields asked) {
        Search search = Search.of(asked);
        return switch (name) {
            case "nights" -> {
                HistoryView history = HistoryView.of(search, book, copies, phone, words);
                yield html(out -> JtenightsGenerated.render(out, null, words, history, justDeleted));
            }
            case "night" -> html(out -> JtenightGenerated.render(out, null, words, night(asked)));
            case "stats" -> html(out -> JtestatsGenerated.render(out, null, words, StatsView.of(search, book, words)));
            case "more" -> html(out -> JtemoreGenerated.render(out, null, words, CopyView.of(book, copies, words)));
            default -> html(out -> JtebowlGenerated.render(out, null, words, game(asked)));
        };
    }

    /** Renders a part of a screen, a dialog, or a night's summary to share. */
    public String part(String name, Fields asked) {
        return switch (name) {
            case "menu" -> html(out -> JtemenuGenerated.render(out, null, words));
            case "state" -> html(out -> JtestateGenerated.render(out, null, words, game(asked)));
            case "fix" -> html(out -> JtefixGenerated.render(out, null, words, fix(asked)));
            case "fixed" -> html(Html.fixed(words, fix(asked)));
            case "bowlers" -> html(out -> JtebowlersGenerated.render(out, null, words, sheet(asked), book.names()));
            case "totals" -> html(out -> JtetotalsGenerated.render(out, null, words, sheet(asked)));
            case "details" -> {
                Scorecard sheet = sheet(asked);
                List<DetailField> fields =
                        DetailField.toType(sheet.first().details(), Book.known(book.record()), words);
                yield html(out -> JtedetailsGenerated.render(out, null, words, sheet, fields, otherGames(sheet)));
            }
            case "game" -> html(out -> JtegameGenerated.render(out, null, words, sheet(asked)));
            case "picture" -> html(out -> JtepictureGenerated.render(out, null, night(asked)));
            case "text" -> night(asked).text();
            default -> throw new IllegalArgumentException(name);
        };
    }

    private Scorecard sheet(Fields asked) {
        return evening.sheet(asked.text("sheet")).orElseGet(evening::current);
    }

    private int otherGames(Scorecard sheet) {
        return sheet.date().isEmpty() ? 0 : book.night(sheet.date()).size() - (sheet.isBegun() ? 1 : 0);
    }

    private GameView game(Fields asked) {
        Scorecard sheet = sheet(asked);
        boolean canUndo = sheet.id().equals(changedSheet) || edits.canStepBack(sheet);
        return GameView.of(sheet, canUndo, evening.isOfAnotherDay(sheet), book, copies, phone, words);
    }

    private NightView night(Fields asked) {
        return NightView.of(asked.date("date"), book, phone, words);
    }

    private FixView fix(Fields asked) {
        Match match = Edits.byBalls(sheet(asked)).match(words);
        TappedFrame tapped =
                TappedFrame.read(match, asked.number("player"), asked.number("frame"), asked.text("marks"));
        return FixView.of(match, tapped, words);
    }

    private static String html(HtmlContent content) {
        StringOutput page = new StringOutput();
        content.writeTo(new OwaspHtmlTemplateOutput(page));
        return page.toString();
    }
}
