package alley.app.cli;

/** How a command prints: for a person, or for a program. */
enum Format {
    TEXT,
    JSON
}
