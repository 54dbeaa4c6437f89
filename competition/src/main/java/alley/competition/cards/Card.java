package alley.competition.cards;

import alley.competition.roster.BowlerId;
import alley.competition.roster.TeamId;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The stored score card of one team, or of one lane, in one session. A card without lines is only a fixture. A
 * postponed or pre-bowled match stays in its session and differs only in its date.
 *
 * @param id unique within the session. A team's card has the team's id.
 * @param lane 0 if unknown
 * @param link the series in which the card is scored live, or null if it has not been started
 */
public record Card(
        int session,
        int id,
        @Nullable LocalDate date,
        int lane,
        TeamId team,
        TeamId opponent,
        List<CardLine> lines,
        @Nullable SeriesLink link) {
    /** A series on the lanes, and the name that the card's team has there. */
    public record SeriesLink(String series, String side) {}

    public Card {
        lines = List.copyOf(lines);
    }

    public static Card fixture(int session, @Nullable LocalDate date, int lane, TeamId team, TeamId opponent) {
        return new Card(session, team.value(), date, lane, team, opponent, List.of(), null);
    }

    public static Card ofLane(int session, int id, @Nullable LocalDate date, int lane) {
        return new Card(session, id, date, lane, TeamId.NONE, TeamId.NONE, List.of(), null);
    }

    public Card with(List<CardLine> others) {
        return new Card(session, id, date, lane, team, opponent, others, link);
    }

    public Card withEachLine(UnaryOperator<CardLine> change) {
        return with(lines.stream().map(change).toList());
    }

    public Card on(@Nullable LocalDate other) {
        return new Card(session, id, other, lane, team, opponent, lines, link);
    }

    public Card inSession(int other) {
        return new Card(other, id, date, lane, team, opponent, lines, link);
    }

    public Card onLane(int other) {
        return new Card(session, id, date, other, team, opponent, lines, link);
    }

    public Card against(TeamId other) {
        return new Card(session, id, date, lane, team, other, lines, link);
    }

    public Card linked(@Nullable SeriesLink other) {
        return new Card(session, id, date, lane, team, opponent, lines, other);
    }

    public boolean isStarted() {
        return link != null;
    }

    /** Whether publishing has recorded any score from the lanes on this card. */
    public boolean hasRecordedScores() {
        return lines.stream().flatMap(line -> line.recorded().stream()).anyMatch(Score::isPresent);
    }

    public Optional<String> series() {
        return Optional.ofNullable(link).map(SeriesLink::series);
    }

    public boolean names(BowlerId bowler) {
        return lines.stream().anyMatch(line -> line.bowler().equals(bowler));
    }
}
