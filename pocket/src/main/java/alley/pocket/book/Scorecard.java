package alley.pocket.book;

import alley.bowling.Ball;
import alley.bowling.Bowler;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.scoresheet.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lines of one game, in the order of bowling. There is at least one. */
public record Scorecard(List<Line> lines) {
    public Line first() {
        return lines.get(0);
    }

    public String id() {
        return first().seat().sheet();
    }

    public String date() {
        return first().date();
    }

    public int number() {
        return first().seat().number();
    }

    public double begun() {
        return first().seat().begun();
    }

    public Rules rules() {
        return first().score().rules();
    }

    public boolean isBegun() {
        return lines.stream().anyMatch(line -> line.score().isBegun());
    }

    public boolean isComplete() {
        return lines.stream().allMatch(line -> line.score().complete());
    }

    /** The lines of which only the total is kept. */
    public List<Line> totals() {
        return lines.stream().filter(line -> line.score().isTotalAlone()).toList();
    }

    /** The other lines, which are kept ball by ball, unless there are none. */
    public Optional<Scorecard> byBalls() {
        List<Line> rest =
                lines.stream().filter(line -> !line.score().isTotalAlone()).toList();
        return rest.isEmpty() ? Optional.empty() : Optional.of(new Scorecard(rest));
    }

    /** The match, bowled again frame by frame, so that its undo takes back the last ball. */
    public Match match(Words words) {
        List<Player> players = new ArrayList<>();
        List<List<Frame>> frames = new ArrayList<>();
        for (Line line : lines) {
            // The id keeps a bowler who is called Me apart from the owner.
            Player player = Player.of(Bowler.of(players.size() + 1, Line.shown(line.name(), words)));
            players.add(
                    line.score().rules() == rules()
                            ? player
                            : player.withRules(line.score().rules()));
            Game game = line.score().game();
            frames.add(game == null ? List.of() : game.frames());
        }
        Match match = Match.start(rules(), players);
        for (int frame = 0; frame < Game.FRAMES; frame++) {
            for (int player = 0; player < lines.size(); player++) {
                for (Ball ball : frame < frames.get(player).size()
                        ? frames.get(player).get(frame).balls()
                        : List.<Ball>of()) {
                    match = match.roll(player, ball);
                }
            }
        }
        return match;
    }

    /** The lines with the games that they have in this match. */
    public List<Line> linesAfter(Match match) {
        List<Line> after = new ArrayList<>();
        for (int player = 0; player < lines.size(); player++) {
            after.add(lines.get(player).with(Line.Score.of(match.player(player).game())));
        }
        return after;
    }
}
