package alley.app.tables;

/** A table under a title, which may be empty. */
public record TitledTable(String title, Table<?> table) {}
