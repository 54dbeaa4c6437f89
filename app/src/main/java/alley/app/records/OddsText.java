package alley.app.records;

import alley.app.text.Language;
import alley.bowling.Match;
import alley.bowling.odds.NeededShots;
import alley.bowling.odds.NeededToWin;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Puts odds, and what a bowler needs to win, into words for both the web pages and the terminal. */
public final class OddsText {
    private OddsText() {}

    /** Formats a whole percentage. Only a certainty is 0% or 100%, so 0.999 gives {@code >99%}. */
    public static String percent(double chance) {
        long percent = Math.round(100 * chance);
        if (percent == 0 && chance > 0) {
            return "<1%";
        }
        return percent == 100 && chance < 1 ? ">99%" : percent + "%";
    }

    /** Returns a sentence such as "Kim needs a strike and 7 to win.", if there is such a need. */
    public static Optional<String> need(Match match, Language language) {
        return NeededToWin.of(match).map(need -> sentence(need, language));
    }

    private static String sentence(NeededToWin need, Language language) {
        String bowler = need.line().bowler().name();
        String goal = need.goal().name().toLowerCase(Locale.ROOT);
        // Two bowlers may share a Baker line's ninth and tenth frames, so the sentence names the team.
        String who = need.line().isBaker() ? need.line().name() : bowler;
        String side = need.side().name();
        String aim =
                who.equals(side) ? language.text("odds.goal." + goal) : language.text("odds.team-goal." + goal, side);
        String key = need.route().least() ? "odds.needs" : "odds.enough";
        return language.text(key, who, shots(need.route().shots(), language), aim);
    }

    private static String shots(List<NeededShots.Shot> shots, Language language) {
        List<String> parts = new ArrayList<>();
        int run = 0;
        for (int i = 0; i < shots.size(); i++) {
            NeededShots.Shot shot = shots.get(i);
            run++;
            boolean isRepeated = i + 1 < shots.size() && shots.get(i + 1).equals(shot);
            if (shot.kind() == NeededShots.ShotType.STRIKE && isRepeated) {
                continue;
            }
            String part = switch (shot.kind()) {
                case STRIKE -> language.text("odds.strikes." + run);
                case SPARE -> language.text("odds.spare");
                case PINS -> language.text(i == 0 ? "odds.pins" : "odds.then-pins", shot.pins());
                case BALL -> language.text("odds.ball", shot.pins());
            };
            parts.add(part);
            run = 0;
        }
        String last = parts.remove(parts.size() - 1);
        return parts.isEmpty() ? last : language.text("odds.and", String.join(", ", parts), last);
    }
}
