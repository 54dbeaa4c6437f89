package alley.app.tables;

/** How a cell looks on a page. Each name, in lower case, is a CSS class. */
public enum CellStyle {
    /** A name, which may wrap. */
    NAME,
    /** Longer text, which may wrap and has its note on a line of its own. */
    WORDS,
    /** Aligned to the right. */
    NUMBER,
    /** A box on a printed form, to be filled in by hand. */
    BOX,
    STRONG,
    /** Shown only on screens that are wider than a phone's. */
    WIDE
}
