package alley.app.web.competitions.sheet;

import alley.competition.figures.Average;
import java.util.List;

/**
 * A table of a standings sheet.
 *
 * @param id empty if it needs none
 * @param groups rows that belong together, such as the two teams of a match
 */
public record Figures(String id, List<Figure> head, List<List<Entry>> groups) {
    /**
     * One row.
     *
     * @param bowler whose row it is, or empty
     */
    public record Entry(String bowler, List<Figure> cells) {
        public static Entry of(Figure... cells) {
            return new Entry("", List.of(cells));
        }
    }

    /**
     * One cell.
     *
     * @param small print after it
     * @param why its arithmetic, which a tap shows, or empty
     * @param style its CSS classes
     */
    public record Figure(String text, String small, String why, String style, int span) {
        public static Figure text(Object text) {
            return new Figure(String.valueOf(text), "", "", "", 1);
        }

        public static Figure name(String name) {
            return text(name).styled("name");
        }

        /** Text that may take several lines. */
        public static Figure words(String words) {
            return text(words).styled("words");
        }

        public static Figure number(Object number) {
            return text(number).styled("number");
        }

        public static Figure of(Average average) {
            return number(average.exists() ? average.value() : "–");
        }

        public Figure why(String arithmetic) {
            return new Figure(text, small, arithmetic, style, span);
        }

        public Figure small(String print) {
            return new Figure(text, print, why, style, span);
        }

        public Figure strong() {
            return styled("strong");
        }

        /** An empty box, to be filled in by hand. */
        public static Figure box(Object printed) {
            return number(printed).styled("box");
        }

        /** It is left out on a phone. */
        public Figure wide() {
            return styled("wide");
        }

        /** It heads its row, over so many columns. */
        public Figure heading(int columns) {
            return new Figure(text, small, why, style, columns).strong();
        }

        private Figure styled(String more) {
            return new Figure(text, small, why, (style + " " + more).strip(), span);
        }
    }

    /** A table under a heading, which may be empty. */
    public record Titled(String title, Figures table) {}

    public static Figures of(String id, List<Figure> head, List<Entry> rows) {
        return new Figures(id, head, List.of(rows));
    }
}
