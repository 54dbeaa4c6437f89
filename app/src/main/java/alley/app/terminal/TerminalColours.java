package alley.app.terminal;

/** Colours terminal text with ANSI codes, or leaves the text plain. */
public enum TerminalColours {
    PLAIN,
    COLOUR;

    /** Chooses colour only on a capable terminal, and never when {@code NO_COLOR} is set. */
    public static TerminalColours of(boolean terminal) {
        String noColour = System.getenv("NO_COLOR");
        return terminal && (noColour == null || noColour.isEmpty()) && !"dumb".equals(System.getenv("TERM"))
                ? COLOUR
                : PLAIN;
    }

    public String bold(String text) {
        return paint("1", text);
    }

    String faint(String text) {
        return paint("2", text);
    }

    String strike(String text) {
        return paint("1;32", text);
    }

    String spare(String text) {
        return paint("1;36", text);
    }

    String warning(String text) {
        return paint("1;31", text);
    }

    String highlight(String text) {
        return paint("1;7", text);
    }

    String paint(String codes, String text) {
        return this == PLAIN ? text : "\033[" + codes + "m" + text + "\033[0m";
    }
}
