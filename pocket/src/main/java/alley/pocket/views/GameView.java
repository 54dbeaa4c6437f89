package alley.pocket.views;

import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.series.Change;
import alley.bowling.series.Series;
import alley.pocket.book.Book;
import alley.pocket.book.Copies;
import alley.pocket.book.Line;
import alley.pocket.book.Phone;
import alley.pocket.book.Scorecard;
import alley.scoresheet.Commentary;
import alley.scoresheet.NextBall;
import alley.scoresheet.SheetView;
import alley.scoresheet.Words;
import alley.scoresheet.details.Detail;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The screen on which a game is scored.
 *
 * @param lines null for a game that is kept by totals
 * @param night the first bowler's finished games that night, or empty
 */
public record GameView(
        Scorecard sheet,
        String about,
        String details,
        String status,
        @Nullable SheetView lines,
        NextBall next,
        boolean hasTenKey,
        boolean canUndo,
        String night,
        String nightAddress,
        String reminder) {
    /** The flag says whether the game's last change can be taken back. */
    public static GameView of(Scorecard sheet, boolean wasChanged, Book book, Copies copies, Phone phone, Words words) {
        String about = (sheet.number() == 0 ? "" : words.text("board.game", sheet.number()) + " · ")
                + words.rules(sheet.rules());
        if (!sheet.date().equals(phone.today())) {
            about += " · " + NightView.title(sheet.date(), phone, words);
        }
        String details = sheet.first().details().summary(words);
        List<Scorecard> night = sheet.date().isEmpty() ? List.of() : book.night(sheet.date());
        String address = NightView.address(sheet.date());
        if (sheet.isTotals()) {
            return new GameView(
                    sheet,
                    about,
                    details,
                    words.text("pocket.by-total"),
                    null,
                    NextBall.none(sheet.rules()),
                    false,
                    wasChanged,
                    totals(sheet, night, words),
                    address,
                    copies.reminder());
        }
        Match match = sheet.match(words);
        Series series = Series.of(match);
        NextBall next = NextBall.none(sheet.rules());
        if (!match.isComplete()) {
            Game game = match.player(Change.up(match)).game();
            about += game.canStrike() ? "" : " · " + words.standing(game);
            next = NextBall.of(game);
        }
        boolean canUndo = wasChanged || sheet.isBegun() || !night.isEmpty();
        String status = match.isComplete() && sheet.lines().size() == 1
                ? words.text("pocket.final-score", match.player(0).total())
                : new Commentary(series, words).status();
        return new GameView(
                sheet,
                about,
                details,
                status,
                SheetView.of(series, true, words),
                next,
                sheet.rules().ballsPerFrame() > 2,
                canUndo,
                totals(sheet, night, words),
                address,
                match.isComplete() || !sheet.isBegun() ? copies.reminder() : "");
    }

    private static String totals(Scorecard sheet, List<Scorecard> night, Words words) {
        List<Line> finished = new ArrayList<>();
        night.forEach(each -> finished.addAll(each.lines()));
        finished.removeIf(line ->
                !line.name().equals(sheet.first().name()) || !line.score().complete());
        return finished.isEmpty() ? "" : words.text("pocket.so-far", NightView.sum(finished));
    }

    public String note() {
        return sheet.first().details().get(Detail.NOTE);
    }
}
