package alley.app.competitions.words;

import alley.app.competitions.rules.Amounts;
import alley.app.competitions.rules.Formats;
import alley.app.text.Message;
import alley.competition.Amendment;
import alley.competition.Standings;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an amendment moves, as the host is asked about it. */
public final class AmendmentWords {
    private AmendmentWords() {}

    public static Message of(Amendment amendment, Labels labels) {
        List<Message> lines =
                new ArrayList<>(List.of(Message.of("history.amends", labels.week(amendment.firstWeek()))));
        for (Amendment.Move move : amendment.moves()) {
            Labels named = labels.in(move.now() == null ? amendment.before() : amendment.after());
            lines.add(Message.of(
                    "history.move",
                    labels.week(move.week()),
                    named.of(move.entrant()),
                    placing(move.was()),
                    placing(move.now())));
        }
        if (lines.size() == 1) {
            lines.add(Message.of("history.no-moves"));
        }
        Map<BowlerId, Long> were = amendment.prizes(amendment.before());
        Map<BowlerId, Long> are = amendment.prizes(amendment.after());
        Amounts amounts = Amounts.of(amendment.after());
        for (BowlerId bowler : Stream.concat(were.keySet().stream(), are.keySet().stream())
                .distinct()
                .toList()) {
            long was = were.getOrDefault(bowler, 0L);
            long now = are.getOrDefault(bowler, 0L);
            if (was != now) {
                lines.add(Message.of("history.prizes", labels.of(bowler), amounts.shown(was), amounts.shown(now)));
            }
        }
        return Message.lines(lines);
    }

    private static Message placing(Standings.@Nullable Placing placing) {
        return placing == null
                ? Message.plain("–")
                : Message.of("history.placing", placing.place(), Formats.points(placing.score()));
    }
}
