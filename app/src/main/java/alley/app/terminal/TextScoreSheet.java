package alley.app.terminal;

import static java.util.stream.Collectors.joining;

import alley.app.text.Language;
import alley.app.text.TextWidth;
import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Player;
import alley.bowling.Rules;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Draws a bowling score sheet as rows of text. */
public record TextScoreSheet(int nameWidth, TerminalColours colours) {
    public static final int NAME_WIDTH = 10;

    private static final int CELL = 5;
    private static final int TENTH = 7;

    /** The width of a row without the name. */
    static final int REST_WIDTH = 4 + (CELL + 1) * (Game.FRAMES - 1) + TENTH + 1;

    /** Returns a sheet that fits the players' names, but gives a name at most {@code room} columns. */
    static TextScoreSheet fitting(List<Player> players, int room, TerminalColours colours) {
        int nameWidth = NAME_WIDTH;
        for (Player player : players) {
            nameWidth = Math.max(nameWidth, Math.min(room, TextWidth.width(player.name())));
        }
        return new TextScoreSheet(nameWidth, colours);
    }

    /** Widens the names, up to {@code room} columns, so that a score fits beside a player's own rule set. */
    TextScoreSheet withRoomForScores(List<Player> players, int room) {
        int wanted = players.stream()
                .mapToInt(player -> ("300 " + ownRules(player)).length())
                .max()
                .orElse(0);
        return new TextScoreSheet(Math.max(nameWidth, Math.min(room, wanted)), colours);
    }

    public String header() {
        return row(colours.bold(name(" ", "NAME")), frame -> colours.bold(fit((frame < 10 ? "0" : "") + frame, frame)));
    }

    /** Returns the row of marks and the row of running totals. */
    public List<String> rows(String name, Game game) {
        return rows(name(" ", name), "", game);
    }

    /** Returns a player's two rows, with the handicap, or else the player's own rule set, under the name. */
    List<String> rows(Player player) {
        return rows(player, false, player.countedHandicap() == 0 ? ownRules(player) : totalWithHandicap(player));
    }

    /** Returns a player's two rows with the score so far under the name, which counts frames that await a bonus. */
    List<String> rowsWithScore(Player player, boolean up, Language language) {
        if (player.countedHandicap() != 0) {
            return rows(player, up, totalWithHandicap(player));
        }
        String rules = ownRules(player);
        String note = rules.isEmpty() ? language.text("play.score", player.total()) : player.total() + " " + rules;
        return rows(player, up, note);
    }

    private static String ownRules(Player player) {
        return player.ownRules().map(Rules::name).orElse("");
    }

    private static String totalWithHandicap(Player player) {
        int pins = player.countedHandicap();
        return (pins > 0 ? "+" : "") + pins + " = " + player.total();
    }

    private List<String> rows(Player player, boolean up, String note) {
        String name = name(up ? ">" : " ", player.name());
        if (up) {
            name = colours.highlight(name);
        } else if (player.hasLeft()) {
            name = colours.faint(name);
        }
        return rows(name, note, player.game());
    }

    /** Returns the two rows of a game of which only the total is known. */
    public List<String> rows(String name, int total) {
        return List.of(
                row(name(" ", name), frame -> fit("", frame)),
                row(name(" ", ""), frame -> fit(frame == Game.FRAMES ? String.valueOf(total) : "", frame)));
    }

    private List<String> rows(String nameCell, String note, Game game) {
        List<Frame> frames = game.frames();
        IntFunction<String> marks =
                frame -> frame > frames.size() ? fit("", frame) : cell(frames.get(frame - 1), game.rules());
        IntFunction<String> totals = frame -> fit(frame > frames.size() ? "" : total(frames.get(frame - 1)), frame);
        return List.of(row(nameCell, marks), row(name(" ", note), totals));
    }

    private static String total(Frame frame) {
        return frame.total().isPresent() ? String.valueOf(frame.total().getAsInt()) : "";
    }

    private String cell(Frame frame, Rules rules) {
        String marks = marks(frame, rules);
        boolean tooLong = marks.length() > width(frame.number());
        String text = fit(tooLong ? marks.replace(",", "") : marks, frame.number());
        if (frame.isStrike()) {
            return colours.strike(text);
        }
        if (frame.isSpare()) {
            return colours.spare(text);
        }
        return frame.balls().stream().anyMatch(ball -> ball.isSplit() || ball.isFoul()) ? colours.warning(text) : text;
    }

    private static String marks(Frame frame, Rules rules) {
        List<String> marks = frame.marks();
        if (marks.stream().allMatch("-"::equals) && (frame.isComplete() || marks.size() == 1)) {
            String separator = rules.markSeparator().isEmpty() ? "|" : rules.markSeparator();
            return frame.isComplete() ? "-" : "-" + separator;
        }
        List<Ball> balls = frame.balls();
        // Bars separate the marks only in two-ball games, because three marks with bars would overflow the cell.
        return IntStream.range(0, marks.size())
                .mapToObj(i -> (balls.get(i).isSplit() ? "S" : "") + marks.get(i))
                .collect(joining(rules.ballsPerFrame() == 2 ? "|" : rules.markSeparator()));
    }

    private String name(String marker, String name) {
        return marker + TextWidth.left(name, nameWidth) + " ";
    }

    private static String fit(String text, int frame) {
        // The cell grows rather than cut a mark off. Only five-pin fouls can overflow a cell.
        return TextWidth.centre(text, Math.max(text.length(), width(frame)));
    }

    private static int width(int frame) {
        return frame == Game.FRAMES ? TENTH : CELL;
    }

    private String row(String nameCell, IntFunction<String> cells) {
        String bar = colours.faint("|");
        StringBuilder row = new StringBuilder(bar).append(nameCell).append(bar);
        for (int frame = 1; frame <= Game.FRAMES; frame++) {
            row.append(cells.apply(frame)).append(bar);
        }
        return row.toString();
    }
}
