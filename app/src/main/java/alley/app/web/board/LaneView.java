package alley.app.web.board;

import alley.app.games.CorrectedFrames;
import alley.app.lanes.Scoreboard;
import alley.app.records.Odds;
import alley.app.records.OddsText;
import alley.app.web.http.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One lane on a scoreboard. Exactly one of {@code playing} and {@code free} is present. */
public record LaneView(String name, Optional<LaneInPlay> playing, Optional<FreeLane> free) {
    /**
     * The match on a lane.
     *
     * @param need what the current bowler needs, in words, or empty
     * @param odds the chances of winning, or empty if the viewer did not ask for them
     * @param corrections the frame corrections that have not been undone, for the printed score sheet
     */
    public record LaneInPlay(
            MatchView match,
            String about,
            String say,
            String need,
            String oddsTitle,
            List<OddsRow> odds,
            List<String> corrections) {
        private static final int ROOMY_LINES = 5;

        /** Returns whether the score sheet has so many lines that it needs nearly all of the screen. */
        public boolean isCrowded() {
            return match.sheet().lines().size() > ROOMY_LINES;
        }
    }

    public record OddsRow(String name, String figure) {}

    /**
     * A lane without a match.
     *
     * @param startPath the page that starts a game, if the lane offers open play
     * @param startLink the full address of that page, if another device can reach the server
     */
    public record FreeLane(Optional<String> startPath, Optional<String> startLink, HouseHighsView highs) {}

    static LaneView of(String name, Scoreboard board, MatchView match, List<Odds.NamedChance> chances, Page page) {
        String about = page.t("board.game", board.stored().number()) + " · "
                + page.words().rules(board.match().rules());
        String need = OddsText.need(board.match(), page.language()).orElse("");
        String say = need.isEmpty() ? match.announcement() : match.announcement() + ". " + need;
        String oddsTitle = page.t(chances.size() == 1 ? "odds.expected" : "odds.to-win");
        LaneInPlay playing =
                new LaneInPlay(match, about, say, need, oddsTitle, odds(chances), corrections(board, page));
        return new LaneView(name, Optional.of(playing), Optional.empty());
    }

    /** Returns each side's chance of winning, or the expected score if there is only one side. */
    private static List<OddsRow> odds(List<Odds.NamedChance> chances) {
        if (chances.size() == 1) {
            long expected = Math.round(chances.get(0).chance().score().expected());
            return List.of(new OddsRow("", String.valueOf(expected)));
        }
        return chances.stream()
                .map(side ->
                        new OddsRow(side.name(), OddsText.percent(side.chance().win())))
                .toList();
    }

    private static List<String> corrections(Scoreboard board, Page page) {
        CorrectedFrames corrected = board.stored().corrections();
        List<String> lines = new ArrayList<>();
        for (CorrectedFrames.FrameCorrection fix : corrected.all()) {
            if (corrected.stands(fix)) {
                String name = board.match().player(fix.player()).name();
                lines.add(page.t("board.correction", page.when(fix.at()), name, fix.frame(), fix.was(), fix.became()));
            }
        }
        return lines;
    }
}
