package alley.competition.tournament;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The two lowest seeds meet, and each winner meets the next seed up. */
final class Stepladder {
    private final Round round;
    private final List<Result> seeds;
    private final Map<Result, Attempt> latest = new HashMap<>();
    private final Deque<Result> out = new ArrayDeque<>();

    Stepladder(Round round, List<Result> seeds) {
        this.round = round;
        this.seeds = seeds;
    }

    /** Plays the matches that have begun, and ranks the seeds: those still in by seed, and the others by how far they came. */
    List<Result> climb() {
        List<Result> pair = seeds.subList(seeds.size() - 2, seeds.size());
        for (int match = 1; match < seeds.size(); match++) {
            OptionalInt week = round.tries.weekOf(round.event, match, false);
            Cut result = week.isPresent() && pair.size() == 2
                    ? play(match, pair, week.getAsInt())
                    : new Cut(List.of(), List.of(), false);
            List<Result> goOn = result.through();
            List<Result> nextPair = List.of();
            if (match < seeds.size() - 1) {
                List<Result> due = Stream.concat(Stream.of(seeds.get(seeds.size() - 2 - match)), goOn.stream())
                        .toList();
                List<Result> seated = round.seat(match + 1, new Cut(due, List.of(), false), match, !goOn.isEmpty());
                nextPair = seated.isEmpty() ? due : seated;
                goOn = pair.stream().filter(nextPair::contains).toList();
            }
            int number = match;
            List<Finals.Contender> sides =
                    pair.stream().map(entry -> contender(entry, number, week)).toList();
            round.meetings.add(new Finals.Meeting(match, sides, goOn.stream().findFirst()));
            for (Result entry : pair) {
                if (goOn.size() == 1 && !goOn.contains(entry)) {
                    out.remove(entry);
                    out.addFirst(entry);
                }
            }
            pair = nextPair;
        }
        List<Result> rows = new ArrayList<>();
        for (Result entry : Stream.concat(
                        seeds.stream().filter(seed -> !out.contains(seed)),
                        out.stream().filter(seeds::contains))
                .toList()) {
            Attempt attempt = latest.getOrDefault(entry, round.attemptOf(entry, 0));
            rows.add(new Result(
                    rows.size() + 1,
                    "",
                    round.event.name(),
                    attempt,
                    Result.Pins.of(attempt, round.event.scratch(), 0),
                    0));
        }
        return rows;
    }

    boolean isOver() {
        return round.meetings.stream().allMatch(meeting -> meeting.winner().isPresent());
    }

    /** A match is won once the games that are left can't change it. If they end level, a roll-off decides. */
    private Cut play(int match, List<Result> pair, int week) {
        pair.forEach(entry -> latest.put(entry, round.attemptOf(entry, week)));
        int lead = 0;
        int left = round.event.games();
        for (int game = 0; game < round.event.games(); game++) {
            OptionalInt one = round.attemptOf(pair.get(0), week).game(game, round.event.scratch());
            OptionalInt other = round.attemptOf(pair.get(1), week).game(game, round.event.scratch());
            if (one.isPresent() && other.isPresent()) {
                lead += Integer.compare(one.getAsInt(), other.getAsInt());
                left--;
            }
        }
        Cut result = new Cut(List.of(), List.of(), false);
        if (Math.abs(lead) > left) {
            result = new Cut(List.of(pair.get(lead > 0 ? 0 : 1)), List.of(), false);
        } else if (left == 0) {
            result = Cut.parted(List.of(), pair, 1, round.rollOff(match));
        }
        round.noteRollOff(result, match, left == 0 || !result.through().isEmpty());
        if (!result.through().isEmpty()) {
            round.decided.add(week);
        }
        return result;
    }

    private Finals.Contender contender(Result entry, int match, OptionalInt week) {
        return new Finals.Contender(
                seeds.indexOf(entry) + 1,
                entry,
                round.attemptOf(entry, week.orElse(0)).games(round.event.scratch()),
                round.rollOff(match)
                        .apply(entry)
                        .map(attempt -> attempt.games(true))
                        .orElse(List.of()));
    }
}
