package alley.bowling.league;

import java.util.Collections;
import java.util.List;

/**
 * One bowler's season so far.
 *
 * @param nights how many weeks they bowled in
 */
public record BowlerSeason(Member member, int games, int pins, int low, int nights, Bests bests, Average firstNight) {
    static BowlerSeason start(Member member) {
        return new BowlerSeason(member, 0, 0, 0, 0, Bests.NONE, Average.NONE);
    }

    public String bowler() {
        return member.bowler();
    }

    /** The average for the next night. */
    public Average average(Settings settings) {
        int missing = settings.isClub() ? 0 : Math.max(0, settings.whole(Setting.ESTABLISHED_AFTER) - games);
        if (missing == 0 && games > 0) {
            return new Average(Average.Basis.OWN, pins, games, 0, 0);
        }
        if (member.entering().isEmpty()) {
            return firstNight;
        }
        boolean blends = games > 0 && settings.text(Setting.UNTIL_THEN).equals("blend");
        return new Average(
                blends ? Average.Basis.BLEND : Average.Basis.ENTERING,
                pins,
                games,
                member.entering().getAsInt(),
                missing);
    }

    /** The handicap that goes with an average. Someone with no average has none. */
    public int handicap(Settings settings, Average average) {
        return settings.isClub() ? member.handicap() : average.exists() ? settings.handicap(average.value()) : 0;
    }

    /** The pins gained on the entering average, or on the first night's. */
    public int improvement() {
        return games == 0 ? 0 : pins / games - member.entering().orElse(firstNight.value());
    }

    /** The season after a week, in which a substitute may have bowled several lines. */
    BowlerSeason after(List<List<Integer>> lines, Settings settings, int handicap) {
        List<Integer> all = lines.stream().flatMap(List::stream).toList();
        Bests best = bests;
        for (List<Integer> line : lines) {
            best = best.after(
                    line,
                    line.stream()
                            .map(game -> settings.withHandicap(game, handicap))
                            .toList(),
                    settings.games());
        }
        return new BowlerSeason(
                member,
                games + all.size(),
                pins + Bests.sum(all),
                Math.min(games == 0 ? Integer.MAX_VALUE : low, Collections.min(all)),
                nights + 1,
                best,
                games == 0 ? Average.ofFirstNight(all) : firstNight);
    }
}
