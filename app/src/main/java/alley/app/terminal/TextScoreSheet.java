package alley.app.terminal;

import static java.util.stream.Collectors.joining;

import alley.app.text.TextWidth;
import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Player;
import alley.bowling.Rules;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Draws a bowling score sheet as rows of text. */
public record TextScoreSheet(int nameWidth, TerminalColours ink) {
    public static final int NAME_WIDTH = 10;

    private static final int CELL = 5;
    private static final int TENTH = 7;

    /** The width of a row without the name. */
    static final int REST_WIDTH = 4 + (CELL + 1) * (Game.FRAMES - 1) + TENTH + 1;

    public String header() {
        return row(ink.bold(name(" ", "NAME")), frame -> ink.bold(fit((frame < 10 ? "0" : "") + frame, frame)));
    }

    /** Returns the row of marks and the row of running totals. */
    public List<String> rows(String name, Game game) {
        return rows(name(" ", name), "", game);
    }

    /** Returns a player's two rows, with the handicap, or else the player's own rule set, under the name. */
    List<String> rows(Player player, boolean up) {
        String name = name(up ? ">" : " ", player.name());
        int pins = player.countedHandicap();
        String handicap = pins == 0 ? "" : (pins > 0 ? "+" : "") + pins + " = " + player.total();
        String note = handicap.isEmpty() ? player.ownRules().map(Rules::name).orElse("") : handicap;
        if (up) {
            name = ink.highlight(name);
        } else if (player.hasLeft()) {
            name = ink.faint(name);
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
        return List.of(
                row(
                        nameCell,
                        frame -> frame > frames.size() ? fit("", frame) : cell(frames.get(frame - 1), game.rules())),
                row(name(" ", note), frame -> {
                    OptionalInt total = frame > frames.size()
                            ? OptionalInt.empty()
                            : frames.get(frame - 1).total();
                    return fit(total.isPresent() ? String.valueOf(total.getAsInt()) : "", frame);
                }));
    }

    private String cell(Frame frame, Rules rules) {
        String marks = marks(frame, rules);
        boolean tooLong = marks.length() > width(frame.number());
        String text = fit(tooLong ? marks.replace(",", "") : marks, frame.number());
        if (frame.balls().stream().anyMatch(ball -> ball.isSplit() || ball.isFoul())
                && !frame.isStrike()
                && !frame.isSpare()) {
            return ink.warning(text);
        }
        if (frame.isStrike()) {
            return ink.strike(text);
        }
        return frame.isSpare() ? ink.spare(text) : text;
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
        String bar = ink.faint("|");
        StringBuilder row = new StringBuilder(bar).append(nameCell).append(bar);
        for (int frame = 1; frame <= Game.FRAMES; frame++) {
            row.append(cells.apply(frame)).append(bar);
        }
        return row.toString();
    }
}
