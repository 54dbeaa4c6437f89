package alley.app.web.board;

import alley.app.games.CorrectedFrames;
import alley.app.lanes.Scoreboard;
import alley.app.records.Odds;
import alley.app.records.OddsText;
import alley.app.web.http.Page;
import java.util.List;
import java.util.Optional;

/** One lane on a board: a match, or else what a free lane shows. */
public record LaneView(String name, Optional<Playing> playing, Optional<Free> free) {
    /**
     * A lane's match.
     *
     * @param need what the bowler who is up must do, or empty
     * @param odds none unless they were asked for
     * @param corrections those that stand, for paper
     */
    public record Playing(
            MatchView match,
            String about,
            String say,
            String need,
            String oddsTitle,
            List<Odd> odds,
            List<String> corrections) {
        private static final int ROOMY_LINES = 5;

        /** Whether the sheet needs nearly all of the screen. */
        public boolean isCrowded() {
            return match.sheet().lines().size() > ROOMY_LINES;
        }
    }

    public record Odd(String name, String figure) {}

    /**
     * A free lane.
     *
     * @param startPath where a game is started, if anyone may
     * @param startLink the same for another device, if one can reach it
     */
    public record Free(Optional<String> startPath, Optional<String> startLink, HighsView highs) {}

    static LaneView of(String name, Scoreboard board, MatchView match, List<Odds.Standing> chances, Page page) {
        String about = page.t("board.game", board.stored().number()) + " · "
                + page.words().rules(board.match().rules());
        String need = OddsText.need(board.match(), page.language()).orElse("");
        String say = need.isEmpty() ? match.announcement() : match.announcement() + ". " + need;
        String oddsTitle = page.t(chances.size() == 1 ? "odds.expected" : "odds.to-win");
        return new LaneView(
                name,
                Optional.of(new Playing(match, about, say, need, oddsTitle, odds(chances), corrections(board, page))),
                Optional.empty());
    }

    /** Someone alone has no chance to win, and is shown their likely score. */
    private static List<Odd> odds(List<Odds.Standing> chances) {
        if (chances.size() == 1) {
            return List.of(new Odd(
                    "",
                    String.valueOf(Math.round(chances.get(0).chance().score().expected()))));
        }
        return chances.stream()
                .map(side -> new Odd(side.name(), OddsText.percent(side.chance().win())))
                .toList();
    }

    private static List<String> corrections(Scoreboard board, Page page) {
        CorrectedFrames corrected = board.stored().corrections();
        return corrected.all().stream()
                .filter(corrected::stands)
                .map(fix -> page.t(
                        "board.correction",
                        page.when(fix.at()),
                        board.match().player(fix.player()).name(),
                        fix.frame(),
                        fix.was(),
                        fix.became()))
                .toList();
    }
}
