package alley.app.games;

import alley.app.text.Language;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Team;
import java.util.List;

/** A match with the games bowled before it on the same evening, oldest first. */
public record Series(List<Match> earlier, Match match) {
    public int gameNumber() {
        return earlier.size() + 1;
    }

    /** The pins of a line over the series, with handicap. It is followed back through new orders, names and substitutes. */
    public int total(Player player) {
        int total = player.total();
        Player line = atStart(match, match.players().indexOf(player));
        for (int game = earlier.size() - 1; game >= 0; game--) {
            List<Player> players = earlier.get(game).players();
            for (int number = players.size() - 1; number >= 0; number--) {
                if (players.get(number).bowlers().equals(line.bowlers())) {
                    total += players.get(number).total();
                    line = atStart(earlier.get(game), number);
                    break;
                }
            }
        }
        return total;
    }

    private static Player atStart(Match match, int player) {
        Match first = match;
        while (first.canUndo() && first.undo().players().size() > player) {
            first = first.undo();
        }
        return first.player(player);
    }

    public int total(Team team) {
        return team.total()
                + earlier.stream()
                        .flatMap(game -> game.teams().stream())
                        .filter(each -> each.name().equals(team.name()))
                        .mapToInt(Team::total)
                        .sum();
    }

    /** Who won the match, or who tied for it, with the total. Teams compete when there are two or more. */
    public String result(Language language) {
        boolean teams = match.teams().size() > 1;
        List<String> names = teams
                ? match.leadingTeams().stream().map(Team::name).toList()
                : match.leaders().stream().map(Player::name).toList();
        int total = teams
                ? match.leadingTeams().get(0).total()
                : match.leaders().get(0).total();
        String key = names.size() > 1 ? "common.tie" : match.lineUp().size() > 1 ? "common.wins" : "common.finishes";
        return language.text(key, String.join(", ", names), total);
    }
}
