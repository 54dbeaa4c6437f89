package alley.scoresheet.html;

import alley.scoresheet.FrameView;
import alley.scoresheet.KeysView;
import alley.scoresheet.SheetView;
import alley.scoresheet.Words;
import gg.jte.html.HtmlContent;

/** The templates, called without jte's engine, which a browser can't run. */
@SuppressWarnings("NullAway") // The generated classes take null for "no interceptor", and are not annotated.
public final class Html {
    private Html() {}

    public static HtmlContent sheet(SheetView sheet) {
        return output -> alley.scoresheet.html.jte.JtesheetGenerated.render(output, null, sheet);
    }

    /** One frame's ball boxes. */
    public static HtmlContent boxes(FrameView frame) {
        return output -> alley.scoresheet.html.jte.JteboxesGenerated.render(output, null, frame);
    }

    /** The keys and the pin deck, one of which is shown at a time. */
    public static HtmlContent keypad(Words words) {
        return output -> alley.scoresheet.html.jte.JtekeypadGenerated.render(output, null, words, KeysView.of(words));
    }
}
