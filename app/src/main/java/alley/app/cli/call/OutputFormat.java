package alley.app.cli.call;

/** How a command prints: for a person, or for a program. */
public enum OutputFormat {
    TEXT,
    JSON
}
