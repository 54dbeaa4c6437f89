package alley.app.terminal;

import static java.util.stream.Collectors.joining;

import alley.app.text.Language;
import alley.app.text.Names;
import alley.app.text.TextWidth;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.series.Series;
import java.util.ArrayList;
import java.util.List;

/** Lays a match out in a terminal window. If not all players fit, the players around the one who is up are shown. */
record MatchLayout(int columns, int rows, TerminalColours colours, Language language) {
    // Two rows are reserved: the prompt, and the row that the cursor moves to on Enter.
    private static final int PROMPT_ROWS = 2;

    List<String> draw(Series series, Screen.Notice notice) {
        Match match = series.match();
        int width = Math.max(40, columns - 1);
        List<String> below = new ArrayList<>();
        ScoreboardFooter.of(series, language).forEach(line -> below.addAll(TextWidth.wrap(line, width)));
        below.add("");
        String text = notice.text().isEmpty()
                ? language.text(ScoringPrompt.keyFor(match.rules(), "play.hint"))
                : Names.printable(notice.text());
        TextWidth.wrap(text, width).forEach(line -> below.add(paint(notice, line)));

        int count = match.players().size();
        int nameRoom = width - TextScoreSheet.REST_WIDTH;
        TextScoreSheet sheet =
                TextScoreSheet.fitting(match.players(), nameRoom, colours).withRoomForScores(match.players(), nameRoom);
        int room = rows - PROMPT_ROWS - below.size() - 1;
        // When the match is over every score matters, so the hidden players' totals get as many rows as they need.
        int alsoRows =
                match.isComplete() ? TextWidth.wrap(hidden(match, 0, 0), width).size() + 1 : 1;
        int fits = room >= 2 * count ? count : Math.max(1, (room - alsoRows) / 2);
        int up = match.up().orElse(-1);
        int centre = up >= 0 ? up : match.players().indexOf(match.leaders().get(0));
        int first = Math.max(0, Math.min(centre - fits / 2, count - fits));

        List<String> lines = new ArrayList<>(List.of(sheet.header()));
        for (int player = first; player < first + fits; player++) {
            lines.addAll(sheet.rowsWithScore(match.player(player), player == up, language));
        }
        if (fits < count) {
            String also = language.text("play.hidden", hidden(match, first, fits));
            String oneLine = colours.faint(TextWidth.left(also, width).stripTrailing());
            lines.addAll(match.isComplete() ? TextWidth.wrap(also, width) : List.of(oneLine));
        }
        lines.addAll(below);
        return lines;
    }

    private static String hidden(Match match, int first, int fits) {
        List<Player> hidden = new ArrayList<>(match.players());
        hidden.subList(first, first + fits).clear();
        return hidden.stream()
                .map(player -> player.name() + " " + player.total())
                .collect(joining(", "));
    }

    private String paint(Screen.Notice notice, String line) {
        return switch (notice.tone()) {
            case CHEER -> colours.strike(line);
            case FAULT -> colours.warning(line);
            case PLAIN -> notice.text().isEmpty() ? colours.faint(line) : line;
        };
    }
}
