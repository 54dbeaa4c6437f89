package alley.bowling.league;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * One contest for points, and what came of it.
 *
 * @param game from 1, or 0 for the series
 * @param bowler whose match point it is, or empty
 * @param isTarget whether the pins had to reach a mark, and not beat an opponent's
 */
public record Award(Setting kind, int game, String bowler, int pins, int against, boolean isTarget, double worth) {
    public double points() {
        return pins > against || (isTarget && pins == against) ? worth : pins == against ? worth / 2 : 0;
    }

    /** All that one team contests in a night. The other team's games are empty on a bye. */
    static List<Award> of(List<TeamGame> own, List<TeamGame> other, Settings settings) {
        List<Award> awards = new ArrayList<>();
        int within = settings.whole(Setting.EARN_WITHIN);
        for (int game = 1; game <= own.size(); game++) {
            TeamGame ours = own.get(game - 1);
            TeamGame theirs = other.isEmpty() ? null : other.get(game - 1);
            if (ours.isBowled() && (theirs == null || theirs.state() != TeamGame.State.PENDING)) {
                awards.add(contest(
                        Setting.GAME_POINTS,
                        game,
                        List.of(ours),
                        theirs == null ? List.of() : List.of(theirs),
                        settings));
                awards.add(new Award(
                        Setting.OWN_AVERAGE_POINTS,
                        game,
                        "",
                        ours.scratch(),
                        ours.averages(),
                        true,
                        settings.points(Setting.OWN_AVERAGE_POINTS)));
                for (Seat seat : ours.seats()) {
                    Seat opposite = theirs == null || !theirs.isBowled()
                            ? null
                            : theirs.seats().stream()
                                    .filter(each -> each.position() == seat.position())
                                    .findFirst()
                                    .orElse(null);
                    double worth = settings.points(Setting.MATCH_POINTS);
                    if (opposite != null) {
                        awards.add(new Award(
                                Setting.MATCH_POINTS,
                                game,
                                seat.bowler(),
                                seat.pins() + seat.handicap(),
                                opposite.pins() + opposite.handicap(),
                                false,
                                worth));
                    } else if (seat.score().isPresent()) {
                        awards.add(new Award(
                                Setting.MATCH_POINTS,
                                game,
                                seat.bowler(),
                                seat.pins(),
                                seat.average() - within,
                                true,
                                worth));
                    }
                }
            }
        }
        if (own.stream().anyMatch(TeamGame::isBowled)
                && Stream.concat(own.stream(), other.stream())
                        .noneMatch(game -> game.state() == TeamGame.State.PENDING)) {
            awards.add(contest(Setting.SERIES_POINTS, 0, own, other, settings));
        }
        return awards.stream().filter(award -> award.worth() > 0).toList();
    }

    /** With no one to beat, a team must come near its own averages. */
    private static Award contest(Setting kind, int game, List<TeamGame> own, List<TeamGame> other, Settings settings) {
        return other.stream().anyMatch(TeamGame::isBowled)
                ? new Award(
                        kind,
                        game,
                        "",
                        sum(own, TeamGame::total),
                        sum(other, TeamGame::total),
                        false,
                        settings.points(kind))
                : new Award(
                        kind,
                        game,
                        "",
                        sum(own, TeamGame::scratch),
                        sum(own, each -> mark(each, own, settings)),
                        true,
                        settings.points(kind));
    }

    /** A game with no line-up at all has the mark of one that was bowled. */
    private static int mark(TeamGame game, List<TeamGame> night, Settings settings) {
        TeamGame lineUp = game.seats().isEmpty()
                ? night.stream().filter(TeamGame::isBowled).findFirst().orElse(game)
                : game;
        return lineUp.averages()
                - settings.whole(Setting.EARN_WITHIN) * lineUp.seats().size();
    }

    static int sum(List<TeamGame> games, ToIntFunction<TeamGame> figure) {
        return games.stream().mapToInt(figure).sum();
    }
}
