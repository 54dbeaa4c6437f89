package alley.app.web.lanes;

import static java.util.stream.Collectors.joining;

import alley.app.games.StoredMatch;
import alley.app.lanes.Scoreboard;
import alley.app.records.Odds;
import alley.app.records.OddsText;
import alley.app.web.http.Page;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One lane on a board, which may be waiting for its first match. */
public record LaneView(String name, Optional<Playing> playing) {
    private static final int CORRECTIONS_SHOWN = 4;

    /**
     * A lane's match.
     *
     * @param need what the bowler who is up must do, or empty
     * @param odds none unless they were asked for
     * @param corrections the latest, for paper
     */
    public record Playing(
            MatchView match,
            String about,
            String say,
            String need,
            String oddsTitle,
            List<Odd> odds,
            List<String> corrections,
            String cheerDetail) {}

    public record Odd(String name, String figure) {}

    static LaneView of(String name, Scoreboard board, List<Odds.Standing> chances, Page page) {
        MatchView match = MatchView.of(board, false, page.words());
        String about = page.t("board.game", board.stored().number()) + " · "
                + page.t("web.rules." + board.match().rules().name());
        String need = OddsText.need(board.match(), page.language()).orElse("");
        String say = need.isEmpty() ? match.announcement() : match.announcement() + ". " + need;
        String cheerDetail = Stream.concat(
                        Stream.of(match.cheered()), match.cheers().stream().skip(1))
                .collect(joining(" · "));
        String oddsTitle = page.t(chances.size() == 1 ? "odds.expected" : "odds.to-win");
        return new LaneView(
                name,
                Optional.of(new Playing(
                        match, about, say, need, oddsTitle, odds(chances), corrections(board, page), cheerDetail)));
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
        List<StoredMatch.Correction> all = board.stored().corrections();
        return all.subList(Math.max(0, all.size() - CORRECTIONS_SHOWN), all.size()).stream()
                .filter(fix -> fix.player() < board.match().players().size())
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
