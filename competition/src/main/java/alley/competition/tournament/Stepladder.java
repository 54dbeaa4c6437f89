package alley.competition.tournament;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Stepladder finals: the two lowest seeds meet, and each winner meets the next higher seed. */
final class Stepladder {
    private final FinalsRound round;
    private final List<EntryResult> seeds;
    private final Map<EntryResult, EntrySeries> latest = new HashMap<>();
    private final Deque<EntryResult> out = new ArrayDeque<>();

    Stepladder(FinalsRound round, List<EntryResult> seeds) {
        this.round = round;
        this.seeds = seeds;
    }

    /** Scores the matches, and ranks the entries: those still in by seed, then the losers by how far they came. */
    List<EntryResult> climb() {
        List<EntryResult> pair = seeds.subList(seeds.size() - 2, seeds.size());
        for (int match = 1; match < seeds.size(); match++) {
            OptionalInt session = round.squadScores.sessionOf(round.event, match, false);
            Cut result = session.isPresent() && pair.size() == 2
                    ? play(match, pair, session.getAsInt())
                    : new Cut(List.of(), List.of(), false);
            List<EntryResult> goOn = result.through();
            List<EntryResult> nextPair = List.of();
            if (match < seeds.size() - 1) {
                List<EntryResult> due = Stream.concat(Stream.of(seeds.get(seeds.size() - 2 - match)), goOn.stream())
                        .toList();
                List<EntryResult> seated =
                        round.seat(match + 1, new Cut(due, List.of(), false), match, !goOn.isEmpty());
                nextPair = seated.isEmpty() ? due : seated;
                goOn = pair.stream().filter(nextPair::contains).toList();
            }
            int number = match;
            List<FinalsProgress.Contender> sides = pair.stream()
                    .map(entry -> contender(entry, number, session))
                    .toList();
            round.meetings.add(
                    new FinalsProgress.HeadToHead(match, sides, goOn.stream().findFirst()));
            for (EntryResult entry : pair) {
                if (goOn.size() == 1 && !goOn.contains(entry)) {
                    out.remove(entry);
                    out.addFirst(entry);
                }
            }
            pair = nextPair;
        }
        List<EntryResult> rows = new ArrayList<>();
        for (EntryResult entry : Stream.concat(
                        seeds.stream().filter(seed -> !out.contains(seed)),
                        out.stream().filter(seeds::contains))
                .toList()) {
            EntrySeries attempt = latest.getOrDefault(entry, round.attemptOf(entry, 0));
            rows.add(new EntryResult(
                    rows.size() + 1,
                    "",
                    round.event.name(),
                    attempt,
                    EntryResult.PinTotal.of(attempt, round.event.scratch(), 0),
                    0));
        }
        return rows;
    }

    boolean isOver() {
        return round.meetings.stream().allMatch(meeting -> meeting.winner().isPresent());
    }

    /** A match is won as soon as the remaining games cannot change the winner. A roll-off decides a tied match. */
    private Cut play(int match, List<EntryResult> pair, int session) {
        pair.forEach(entry -> latest.put(entry, round.attemptOf(entry, session)));
        int lead = 0;
        int left = round.event.games();
        for (int game = 0; game < round.event.games(); game++) {
            OptionalInt one = round.attemptOf(pair.get(0), session).game(game, round.event.scratch());
            OptionalInt other = round.attemptOf(pair.get(1), session).game(game, round.event.scratch());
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
            round.decided.add(session);
        }
        return result;
    }

    private FinalsProgress.Contender contender(EntryResult entry, int match, OptionalInt session) {
        return new FinalsProgress.Contender(
                seeds.indexOf(entry) + 1,
                entry,
                round.attemptOf(entry, session.orElse(0)).games(round.event.scratch()),
                round.rollOff(match)
                        .apply(entry)
                        .map(attempt -> attempt.games(true))
                        .orElse(List.of()));
    }
}
