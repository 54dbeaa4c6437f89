package alley.app.competitions.words;

import alley.app.text.Message;
import alley.competition.Competition;
import alley.competition.Sitting;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The part of {@link Differences} that is about each week's {@link Sitting}. */
record SittingDifferences(Competition before, Competition after, Labels labels) {
    private static final int MOST_MOVES = 3;

    List<Message> all() {
        SortedSet<Integer> weeks = new TreeSet<>(before.sittings().keySet());
        weeks.addAll(after.sittings().keySet());
        List<Message> lines = new ArrayList<>();
        for (int week : weeks) {
            // Publishing records the clean games, and changes none.
            if ((week <= before.published()) == (week <= after.published())) {
                changes(before.sitting(week), after.sitting(week))
                        .forEach(change -> lines.add(Message.of("common.in-file", labels.week(week), change)));
            }
        }
        return lines;
    }

    private List<Message> changes(Sitting was, Sitting now) {
        List<Message> changes = new ArrayList<>();
        if (!was.plan().equals(now.plan())) {
            labels.sessions().describe(now).ifPresent(changes::add);
        }
        List<BowlerId> moved = Stream.concat(was.teams().keySet().stream(), now.teams().keySet().stream())
                .distinct()
                .filter(bowler -> !was.teamOf(bowler).equals(now.teamOf(bowler)))
                .sorted(Comparator.comparingLong(BowlerId::value))
                .toList();
        if (moved.size() > MOST_MOVES) {
            changes.add(Message.of("history.teams-set", moved.size()));
        } else {
            moved.forEach(bowler ->
                    changes.add(Message.of("league.became", labels.of(bowler), Labels.team(now.teamOf(bowler)))));
        }
        now.clean().stream()
                .filter(bowler -> !was.clean().contains(bowler))
                .forEach(bowler -> changes.add(Message.of("history.clean", labels.of(bowler))));
        was.clean().stream()
                .filter(bowler -> !now.clean().contains(bowler))
                .forEach(bowler -> changes.add(Message.of("history.not-clean", labels.of(bowler))));
        return changes;
    }
}
