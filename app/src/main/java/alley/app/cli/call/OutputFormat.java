package alley.app.cli.call;

/** Whether a command prints text for a person or JSON for a program. */
public enum OutputFormat {
    TEXT,
    JSON
}
