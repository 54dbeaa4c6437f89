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
 * One list of season highs.
 *
 * @param gender whose list it is, where men and women are apart
 * @param leftOff those who would be on it, but have fewer games than the minimum
 */
public record Highs(
        Kind kind, boolean ofTeams, Profile.Gender gender, List<Mark> top, List<Mark> leftOff, int minimum) {
    public enum Kind {
        GAME,
        SERIES,
        HANDICAP_GAME,
        HANDICAP_SERIES,
        IMPROVED
    }

    public record Mark(Entrant entrant, int value, int games) {}

    /**
     * Which lists are kept, and how.
     *
     * @param games those that a bowler needs to be listed
     * @param improvedGames those that a bowler needs to be listed as most improved
     * @param apart whether men and women have lists of their own
     * @param oneEach whether a list passes over those who won an earlier one
     */
    public record Lists(List<Kind> kinds, int places, int games, int improvedGames, boolean apart, boolean oneEach) {
        public static Lists from(Settings rules) {
            return new Lists(
                    rules.constants(CommonSettings.HIGHS_LISTS, Kind.class),
                    rules.number(CommonSettings.HIGHS_PLACES),
                    rules.number(CommonSettings.HIGHS_GAMES),
                    rules.number(CommonSettings.IMPROVED_GAMES),
                    rules.isOn(CommonSettings.HIGHS_APART),
                    rules.isOn(CommonSettings.ONE_AWARD));
        }
    }

    /** What a team or a bowler brings to the lists. */
    public record Contender(Entrant entrant, Bests bests, int games, int improvement) {
        Mark in(Kind kind) {
            int value = switch (kind) {
                case GAME -> bests.game();
                case SERIES -> bests.series();
                case HANDICAP_GAME -> bests.handicapGame();
                case HANDICAP_SERIES -> bests.handicapSeries();
                case IMPROVED -> improvement;
            };
            return new Mark(entrant, value, games);
        }
    }

    /** The lists that have anyone to show. Where men and women are apart, those who are listed as neither have their own. */
    public static List<Highs> of(
            List<BowlerStanding> bowlers,
            Map<BowlerId, Profile> profiles,
            List<Contender> teams,
            boolean withHandicap,
            Lists rules) {
        Map<Profile.Gender, List<Contender>> groups = new EnumMap<>(Profile.Gender.class);
        for (BowlerStanding each : bowlers) {
            Profile.Gender gender = rules.apart()
                    ? profiles.getOrDefault(each.bowler(), Profile.NONE).gender()
                    : Profile.Gender.UNSAID;
            groups.computeIfAbsent(gender, same -> new ArrayList<>())
                    .add(new Contender(
                            each.bowler(), each.season().bests(), each.season().games(), each.improvement()));
        }
        List<Highs> lists = new ArrayList<>();
        groups.forEach((gender, group) -> lists.addAll(among(group, false, gender, withHandicap, rules)));
        lists.addAll(among(teams, true, Profile.Gender.UNSAID, withHandicap, rules));
        lists.sort(Comparator.comparing(list -> list.kind() == Kind.IMPROVED));
        lists.removeIf(list -> list.top().isEmpty() && list.leftOff().isEmpty());
        return lists;
    }

    private static List<Highs> among(
            List<Contender> group, boolean ofTeams, Profile.Gender gender, boolean withHandicap, Lists rules) {
        List<Highs> lists = new ArrayList<>();
        Set<Entrant> winners = new HashSet<>();
        for (Kind kind : rules.kinds()) {
            if (!withHandicap && (kind == Kind.HANDICAP_GAME || kind == Kind.HANDICAP_SERIES)) {
                continue;
            }
            int minimum = ofTeams ? 0 : kind == Kind.IMPROVED ? rules.improvedGames() : rules.games();
            List<Mark> marks = group.stream()
                    .filter(each -> !winners.contains(each.entrant()))
                    .map(each -> each.in(kind))
                    .toList();
            List<Mark> top = best(marks.stream().filter(mark -> mark.games() >= minimum), rules.places());
            int least =
                    top.size() < rules.places() ? 0 : top.get(top.size() - 1).value();
            List<Mark> leftOff = best(
                    marks.stream().filter(mark -> mark.games() < minimum && mark.value() >= least), marks.size() + 1);
            lists.add(new Highs(kind, ofTeams, gender, top, leftOff, minimum));
            if (rules.oneEach()) {
                best(top.stream(), 1).forEach(mark -> winners.add(mark.entrant()));
            }
        }
        return lists;
    }

    /** The highest so many. A tie for the last place keeps all who share it. */
    public static List<Mark> best(Stream<Mark> marks, int places) {
        List<Mark> sorted = marks.filter(mark -> mark.value() > 0)
                .sorted(Comparator.comparingInt(Mark::value).reversed())
                .toList();
        int least = sorted.size() < places ? 0 : sorted.get(places - 1).value();
        return sorted.stream().filter(mark -> mark.value() >= least).toList();
    }
}
