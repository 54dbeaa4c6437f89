package alley.app.web.lanes;

import static java.util.stream.Collectors.joining;

import alley.app.games.Change;
import alley.app.lanes.Scoreboard;
import alley.app.web.http.Page;
import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import java.util.List;

/** The words that boards and scorers show about a match. */
public final class SheetText {
    private SheetText() {}

    /** Who is up, or the result. */
    public static String status(Scoreboard sheet, Page page) {
        Match match = sheet.match();
        if (match.isComplete()) {
            return sheet.series().result(page.language());
        }
        Player up = match.player(Change.up(match));
        return page.t(
                "board.up",
                up.bowler().name(),
                up.game().frameNumber(),
                up.game().ballNumber());
    }

    /** What to cheer for the latest ball, if anything: its callouts, or else a strike or a spare. */
    public static List<String> cheers(Scoreboard sheet, Page page) {
        if (sheet.stored().justBowled().isEmpty()) {
            return List.of();
        }
        Game game = sheet.match().player(sheet.stored().justBowled().getAsInt()).game();
        String mark = latestMark(game);
        return !game.latestCallouts().isEmpty()
                ? game.latestCallouts().stream().map(page.language()::callout).toList()
                : mark.equals("X") || mark.equals("/") ? List.of(Keypad.spoken(mark, page)) : List.of();
    }

    /** What a screen reader says after a change. */
    public static String announcement(Scoreboard sheet, Page page) {
        String ball = sheet.stored().justBowled().stream()
                .mapToObj(sheet.match()::player)
                .map(player -> player.name() + ": " + Keypad.spoken(latestMark(player.game()), page) + ", "
                        + player.total() + ". ")
                .collect(joining());
        return ball + status(sheet, page);
    }

    public static String spoken(Frame frame, Page page) {
        String marks =
                frame.marks().stream().map(mark -> Keypad.spoken(mark, page)).collect(joining(", "));
        String split = frame.balls().stream().anyMatch(Ball::isSplit) ? " (" + page.t("terms.split.name") + ")" : "";
        return page.t(
                "refusal.in-frame",
                frame.number(),
                marks
                        + split
                        + (frame.total().isPresent() ? "; " + frame.total().getAsInt() : ""));
    }

    /** How many ball boxes a frame has on the sheet. */
    public static int boxes(Rules rules, int frame) {
        return frame == Game.FRAMES && !rules.isCurrentFrame() ? 3 : rules.ballsPerFrame();
    }

    public static String signed(int pins) {
        return (pins > 0 ? "+" : "") + pins;
    }

    private static String latestMark(Game game) {
        List<Frame> frames = game.frames();
        List<String> marks = frames.get(frames.size() - 1).marks();
        return marks.get(marks.size() - 1);
    }
}
