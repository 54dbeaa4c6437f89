package alley.app.leagues;

import static java.util.stream.Collectors.joining;

import alley.app.text.Message;
import alley.bowling.league.Card;
import alley.bowling.league.Line;
import alley.bowling.league.Recap;
import alley.bowling.league.Score;
import alley.bowling.league.Standings;
import alley.bowling.league.TeamGame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What a secretary should see to before publishing a week. */
public final class Missing {
    private Missing() {}

    public static List<Message> of(League league, Standings standings) {
        List<Message> missing = new ArrayList<>();
        int week = standings.week();
        if (standings.recaps().isEmpty()) {
            missing.add(Message.of("league.no-scores-yet"));
        }
        for (Recap recap : standings.recaps()) {
            Object who = recap.card().team().isEmpty()
                    ? Message.of("board.lane", recap.card().lane())
                    : recap.card().team();
            of(recap, league).forEach(what -> missing.add(Message.of("common.in-file", who, what)));
        }
        league.season().cards().stream()
                .filter(card -> card.week() < week
                        && IntStream.range(0, league.settings().games()).anyMatch(card::isPending))
                .map(Card::week)
                .distinct()
                .forEach(earlier -> missing.add(Message.of("league.earlier-week", earlier)));
        return missing;
    }

    private static List<Message> of(Recap recap, League league) {
        List<Message> missing = new ArrayList<>();
        for (TeamGame.State state : league.settings().isClub()
                ? List.of(TeamGame.State.PENDING)
                : List.of(TeamGame.State.PENDING, TeamGame.State.FORFEITED)) {
            String games = IntStream.range(0, recap.games().size())
                    .filter(game -> recap.games().get(game).state() == state)
                    .mapToObj(game -> String.valueOf(game + 1))
                    .collect(joining(", "));
            if (!games.isEmpty()) {
                missing.add(Message.of(
                        state == TeamGame.State.PENDING ? "league.games-pending" : "league.games-forfeited", games));
            }
        }
        for (int row = 0; row < recap.card().lines().size(); row++) {
            Line line = recap.card().lines().get(row);
            if (!line.bowler().isEmpty()
                    && league.season().member(line.bowler()).isEmpty()) {
                missing.add(Message.of("league.not-on-roster", line.bowler()));
            }
            if (!league.settings().isClub()
                    && line.scores().contains(Score.ABSENT)
                    && !recap.starters().get(row).average().exists()) {
                missing.add(Message.of("league.absent-without-average", line.bowler()));
            }
        }
        return missing;
    }
}
