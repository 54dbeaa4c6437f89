package alley.app.competitions.club;

import alley.app.competitions.Editing;
import alley.app.competitions.rules.Limits;
import alley.bowling.Match;
import alley.competition.cards.Card;
import alley.competition.cards.Line;
import alley.competition.roster.BowlerId;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Deals those who came to a club night over the lanes by lot. What is logged is the draw, so it never changes. */
public final class LaneDraw {
    public static final int MOST_LANES = 120;

    private LaneDraw() {}

    /** Anyone who is not on the roster joins it as a guest. */
    public static void draw(
            Editing editing, int week, List<String> present, int firstLane, int lanes, @Nullable LocalDate date) {
        Limits.inRange(
                "league.first-lane",
                firstLane,
                1,
                Limits.MOST_LANES - Limits.inRange("web.lanes", lanes, 1, MOST_LANES));
        editing.refuseIfBowled(editing.competition().week(week));
        List<BowlerId> bowlers = new ArrayList<>(present.stream()
                .map(editing::bowler)
                .filter(BowlerId::isSomebody)
                .distinct()
                .toList());
        Limits.inRange("scorer.bowlers", bowlers.size(), 1, lanes * Match.MOST_PLAYERS);
        bowlers.forEach(bowler -> editing.admit(bowler, week));
        Collections.shuffle(bowlers);
        List<Card> cards = new ArrayList<>();
        for (int lane = 0; lane < Math.min(lanes, bowlers.size()); lane++) {
            List<Line> lines = new ArrayList<>();
            for (int at = lane; at < bowlers.size(); at += lanes) {
                lines.add(Line.beside(lines, bowlers.get(at)));
            }
            cards.add(Card.ofLane(week, lane + 1, date, firstLane + lane).with(lines));
        }
        editing.set(editing.competition().withWeek(week, cards));
    }
}
