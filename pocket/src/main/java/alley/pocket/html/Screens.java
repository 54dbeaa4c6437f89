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

/**
 * Draws the screens and dialogs.
 *
 * @param changedSheet the id of the game whose last change can be taken back, or empty
 * @param justDeleted whether a game has just been deleted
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
    /** One of the screens that an address can name. Any other address is the game. */
    public String screen(String name, Fields asked) {
        return drawn(
                switch (name) {
                    case "nights" ->
                        out -> JtenightsGenerated.render(
                                out,
                                null,
                                words,
                                HistoryView.of(Search.of(asked), book, copies, phone, words),
                                justDeleted);
                    case "night" -> out -> JtenightGenerated.render(out, null, words, night(asked));
                    case "stats" ->
                        out -> JtestatsGenerated.render(out, null, words, StatsView.of(Search.of(asked), book, words));
                    case "more" -> out -> JtemoreGenerated.render(out, null, words, CopyView.of(book, copies, words));
                    default -> out -> JtebowlGenerated.render(out, null, words, game(asked));
                });
    }

    /** A part of a screen, a dialog, or a night's summary to share. */
    public String part(String name, Fields asked) {
        return switch (name) {
            case "menu" -> drawn(out -> JtemenuGenerated.render(out, null, words));
            case "state" -> drawn(out -> JtestateGenerated.render(out, null, words, game(asked)));
            case "fix" -> drawn(out -> JtefixGenerated.render(out, null, words, fix(asked)));
            case "fixed" -> drawn(Html.fixed(words, fix(asked)));
            case "bowlers" -> drawn(out -> JtebowlersGenerated.render(out, null, words, sheet(asked), book.names()));
            case "totals" -> drawn(out -> JtetotalsGenerated.render(out, null, words, sheet(asked)));
            case "details" ->
                drawn(out -> JtedetailsGenerated.render(
                        out,
                        null,
                        words,
                        sheet(asked),
                        DetailField.toType(sheet(asked).first().details(), Book.known(book.record()), words),
                        otherGames(sheet(asked))));
            case "game" -> drawn(out -> JtegameGenerated.render(out, null, words, sheet(asked)));
            case "picture" -> drawn(out -> JtepictureGenerated.render(out, null, night(asked)));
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
        return GameView.of(
                sheet,
                sheet.id().equals(changedSheet) || edits.canStepBack(sheet),
                evening.isOfAnotherDay(sheet),
                book,
                copies,
                phone,
                words);
    }

    private NightView night(Fields asked) {
        return NightView.of(asked.date("date"), book, phone, words);
    }

    private FixView fix(Fields asked) {
        Match match = Edits.byBalls(sheet(asked)).match(words);
        return FixView.of(
                match,
                TappedFrame.read(match, asked.number("player"), asked.number("frame"), asked.text("marks")),
                words);
    }

    private static String drawn(HtmlContent content) {
        StringOutput page = new StringOutput();
        content.writeTo(new OwaspHtmlTemplateOutput(page));
        return page.toString();
    }
}
