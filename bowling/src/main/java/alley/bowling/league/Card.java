package alley.bowling.league;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One team's night, or in a club one lane's. Without lines it is only a fixture. It belongs to its week whenever it
 * is bowled, so a postponed or pre-bowled match differs only in its date.
 *
 * @param lane 0 if unknown
 * @param opponent empty for a bye
 */
public record Card(int week, @Nullable LocalDate date, int lane, String team, String opponent, List<Line> lines) {
    public Card {
        lines = List.copyOf(lines);
    }

    /** What tells it from the other cards of its week. */
    public String key() {
        return team.isEmpty() ? String.valueOf(lane) : team;
    }

    public Card with(List<Line> others) {
        return new Card(week, date, lane, team, opponent, others);
    }

    public Card on(@Nullable LocalDate other) {
        return new Card(week, other, lane, team, opponent, lines);
    }

    public boolean hasScores() {
        return lines.stream().flatMap(line -> line.scores().stream()).anyMatch(Score::isPresent);
    }

    public boolean isPending(int game) {
        return lines.isEmpty()
                || lines.stream().anyMatch(line -> line.score(game).kind() == Score.Kind.PENDING);
    }
}
