package alley.competition.figures;

import alley.competition.roster.BowlerId;
import alley.competition.roster.Entrant;
import alley.competition.roster.Profile;
import alley.competition.settings.CommonSettings;
import alley.competition.settings.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One list of season highs, such as the women's high series.
 *
 * @param gender whose list it is, if men and women are listed separately
 * @param leftOff the scores that would be listed if their bowlers had the minimum number of games
 */
public record HighList(
        Category kind,
        boolean ofTeams,
        Profile.Gender gender,
        List<HighScore> top,
        List<HighScore> leftOff,
        int minimum) {
    public enum Category {
        GAME,
        SERIES,
        HANDICAP_GAME,
        HANDICAP_SERIES,
        IMPROVED
    }

    public record HighScore(Entrant entrant, int value, int games) {}

    /**
     * Which lists of highs are kept, and who qualifies.
     *
     * @param games the games that a bowler needs to be listed
     * @param improvedGames the games that a bowler needs to be listed as most improved
     * @param apart whether men and women have separate lists
     * @param oneEach whether the winner of one list is left out of later lists
     */
    public record ListRules(
            List<Category> kinds, int places, int games, int improvedGames, boolean apart, boolean oneEach) {
        public static ListRules from(Settings rules) {
            return new ListRules(
                    rules.constants(CommonSettings.HIGHS_LISTS, Category.class),
                    rules.number(CommonSettings.HIGHS_PLACES),
                    rules.number(CommonSettings.HIGHS_GAMES),
                    rules.number(CommonSettings.IMPROVED_GAMES),
                    rules.isOn(CommonSettings.HIGHS_APART),
                    rules.isOn(CommonSettings.ONE_AWARD));
        }
    }

    /** The figures with which a team or a bowler competes for the lists. */
    public record Contender(Entrant entrant, HighScores highs, int games, int improvement) {
        HighScore in(Category kind) {
            int value = switch (kind) {
                case GAME -> highs.game();
                case SERIES -> highs.series();
                case HANDICAP_GAME -> highs.handicapGame();
                case HANDICAP_SERIES -> highs.handicapSeries();
                case IMPROVED -> improvement;
            };
            return new HighScore(entrant, value, games);
        }
    }

    /** Returns the lists that are not empty. If genders are separate, bowlers with none get their own lists. */
    public static List<HighList> of(
            List<BowlerStanding> bowlers,
            Map<BowlerId, Profile> profiles,
            List<Contender> teams,
            boolean withHandicap,
            ListRules rules) {
        Map<Profile.Gender, List<Contender>> groups = new EnumMap<>(Profile.Gender.class);
        for (BowlerStanding each : bowlers) {
            Profile profile = rules.apart() ? profiles.getOrDefault(each.bowler(), Profile.NONE) : Profile.NONE;
            BowlerSeason season = each.season();
            Contender contender = new Contender(each.bowler(), season.highs(), season.games(), each.improvement());
            groups.computeIfAbsent(profile.gender(), same -> new ArrayList<>()).add(contender);
        }
        List<HighList> lists = new ArrayList<>();
        groups.forEach((gender, group) -> lists.addAll(among(group, false, gender, withHandicap, rules)));
        lists.addAll(among(teams, true, Profile.Gender.UNSAID, withHandicap, rules));
        lists.sort(Comparator.comparing(list -> list.kind() == Category.IMPROVED));
        lists.removeIf(list -> list.top().isEmpty() && list.leftOff().isEmpty());
        return lists;
    }

    private static List<HighList> among(
            List<Contender> group, boolean ofTeams, Profile.Gender gender, boolean withHandicap, ListRules rules) {
        List<HighList> lists = new ArrayList<>();
        Set<Entrant> winners = new HashSet<>();
        for (Category kind : rules.kinds()) {
            if (!withHandicap && (kind == Category.HANDICAP_GAME || kind == Category.HANDICAP_SERIES)) {
                continue;
            }
            int bowlerMinimum = kind == Category.IMPROVED ? rules.improvedGames() : rules.games();
            int minimum = ofTeams ? 0 : bowlerMinimum;
            List<HighScore> scores = new ArrayList<>();
            group.forEach(each -> scores.add(each.in(kind)));
            scores.removeIf(score -> winners.contains(score.entrant()));
            List<HighScore> top = best(scores.stream().filter(score -> score.games() >= minimum), rules.places());
            int least =
                    top.size() < rules.places() ? 0 : top.get(top.size() - 1).value();
            scores.removeIf(score -> score.games() >= minimum || score.value() < least);
            List<HighScore> leftOff = best(scores.stream(), Integer.MAX_VALUE);
            lists.add(new HighList(kind, ofTeams, gender, top, leftOff, minimum));
            if (rules.oneEach()) {
                best(top.stream(), 1).forEach(score -> winners.add(score.entrant()));
            }
        }
        return lists;
    }

    /** Returns the highest scores for a number of places, including every score tied for the last place. */
    public static List<HighScore> best(Stream<HighScore> scores, int places) {
        List<HighScore> sorted = scores.filter(score -> score.value() > 0)
                .sorted(Comparator.comparingInt(HighScore::value).reversed())
                .toList();
        int least = sorted.size() < places ? 0 : sorted.get(places - 1).value();
        return sorted.stream().filter(score -> score.value() >= least).toList();
    }
}
