package alley.competition.tournament;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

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
            boolean hasBegun = session.isPresent() && pair.size() == 2;
            List<EntryResult> goOn = hasBegun ? play(match, pair, session.getAsInt()) : List.of();
            List<EntryResult> nextPair = List.of();
            if (match < seeds.size() - 1) {
                List<EntryResult> due = new ArrayList<>(goOn);
                due.add(0, seeds.get(seeds.size() - 2 - match));
                List<EntryResult> seated = round.seat(match + 1, Cut.clear(due), match, !goOn.isEmpty());
                nextPair = seated.isEmpty() ? due : seated;
                goOn = pair.stream().filter(nextPair::contains).toList();
            }
            List<FinalsProgress.Contender> sides = new ArrayList<>();
            for (EntryResult entry : pair) {
                sides.add(contender(entry, match, session.orElse(0)));
            }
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
        List<EntryResult> order = new ArrayList<>(seeds);
        order.removeAll(out);
        out.stream().filter(seeds::contains).forEach(order::add);
        List<EntryResult> rows = new ArrayList<>();
        for (EntryResult entry : order) {
            EntrySeries attempt = latest.getOrDefault(entry, round.attemptOf(entry, 0));
            rows.add(EntryResult.unranked(round.event, "", attempt, 0).at(rows.size() + 1));
        }
        return rows;
    }

    boolean isOver() {
        return round.meetings.stream().allMatch(meeting -> meeting.winner().isPresent());
    }

    /** A match is won as soon as the remaining games cannot change the winner. A roll-off decides a tied match. */
    private List<EntryResult> play(int match, List<EntryResult> pair, int session) {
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
        Cut result = Cut.clear(List.of());
        if (Math.abs(lead) > left) {
            result = Cut.clear(List.of(pair.get(lead > 0 ? 0 : 1)));
        } else if (left == 0) {
            result = Cut.byRollOff(List.of(), pair, 1, round.rollOff(match));
        }
        round.noteRollOff(result, match, left == 0 || !result.through().isEmpty());
        if (!result.through().isEmpty()) {
            round.decided.add(session);
        }
        return result.through();
    }

    private FinalsProgress.Contender contender(EntryResult entry, int match, int session) {
        List<Integer> scores = round.attemptOf(entry, session).games(round.event.scratch());
        Optional<EntrySeries> rollOff = round.rollOff(match).apply(entry);
        List<Integer> rollOffScores = rollOff.isPresent() ? rollOff.get().games(true) : List.of();
        return new FinalsProgress.Contender(seeds.indexOf(entry) + 1, entry, scores, rollOffScores);
    }
}
