package alley.app.web.desk;

import alley.app.lanes.Keys;
import alley.app.web.scorer.LineUpForm;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The form in which a series is started.
 *
 * @param path where it is sent
 * @param names those to offer, the latest bowlers first
 * @param hasDetails whether it starts with teams, handicaps or other rules, which are otherwise folded away
 */
public record StartView(
        String path,
        String request,
        String lane,
        List<LineUpForm.Row> rows,
        List<String> names,
        Rules rules,
        boolean baker,
        boolean hasDetails) {

    private static final int FIRST_ROWS = 3;
    private static final int NAMES_IN_VIEW = 10;

    /** It starts from an earlier match's line-up, if one was picked. */
    static StartView of(String path, String lane, Optional<Match> like, List<String> names) {
        List<Player> lineUp = like.map(Match::lineUp).orElse(List.of());
        List<LineUpForm.Row> rows = new ArrayList<>(LineUpForm.rows(lineUp));
        do {
            rows.add(LineUpForm.Row.EMPTY);
        } while (rows.size() < FIRST_ROWS);
        Rules rules = like.map(Match::rules).orElse(Rules.TENPIN);
        boolean details = rules != Rules.TENPIN
                || lineUp.stream().anyMatch(line -> line.team().isPresent() || line.handicap() != 0);
        return new StartView(
                path, Keys.secret(), lane, rows, names, rules, lineUp.stream().anyMatch(Player::isBaker), details);
    }

    /** Bumpers are chosen beside each name. */
    public List<Rules> ruleSets() {
        return Rules.all().stream()
                .filter(each -> each != Rules.BUMPERS || each == rules)
                .toList();
    }

    public List<String> latestNames() {
        return names.subList(0, Math.min(NAMES_IN_VIEW, names.size()));
    }
}
