package alley.app.competitions.words;

import java.util.List;

/** Standings as a plain table, the same in the terminal and in a download. The headings are message keys. */
public record PlainTable(List<String> headings, List<List<Object>> rows) {}
