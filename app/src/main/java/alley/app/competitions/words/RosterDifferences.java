package alley.app.competitions.words;

import static java.util.stream.Collectors.toMap;

import alley.app.competitions.rules.Formats;
import alley.app.text.Message;
import alley.competition.Competition;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The part of {@link Differences} that is about the roster. */
public record RosterDifferences(Competition before, Competition after, Labels labels) {
    List<Message> all() {
        if (before.roster().equals(after.roster())) {
            return List.of();
        }
        List<Message> lines = new ArrayList<>();
        Map<BowlerId, Member> old = before.roster().stream()
                .collect(toMap(Member::bowler, member -> member, (one, same) -> one, LinkedHashMap::new));
        List<BowlerId> order = new ArrayList<>(old.keySet());
        List<Message> joined = new ArrayList<>();
        for (Member member : after.roster()) {
            Member was = old.remove(member.bowler());
            if (was == null) {
                joined.add(Wording.from(
                        member.memberships().entries().get(0).since().weekIn(after),
                        Message.of("league.added-to-roster", labels.of(member.bowler())),
                        labels));
            } else if (!was.equals(member)) {
                lines.addAll(changed(was, member));
            }
        }
        lines.addAll(Wording.namedOrCounted(joined, "history.new-members"));
        old.keySet().forEach(gone -> lines.add(Message.of("history.off-roster", labels.of(gone))));
        order.removeAll(old.keySet());
        if (!order.equals(after.roster().stream()
                .map(Member::bowler)
                .filter(Set.copyOf(order)::contains)
                .toList())) {
            lines.add(Message.of("history.new-order"));
        }
        return lines;
    }

    private List<Message> changed(Member was, Member now) {
        List<Message> lines = new ArrayList<>();
        List<Message> own = new ArrayList<>();
        Wording.addIfChanged(
                own,
                "league.member-number",
                was.profile().number(),
                now.profile().number());
        if (was.profile().gender() != now.profile().gender()) {
            own.add(Message.of(
                    "common.in-file",
                    Message.of("league.gender"),
                    Message.of("league.gender." + now.profile().gender().name())));
        }
        own.forEach(change -> lines.add(Message.of("common.in-file", labels.of(now.bowler()), change)));
        Set<Message> said = new HashSet<>();
        for (int week : Wording.starts(was.memberships(), before, now.memberships(), after)) {
            Membership old = was.memberships().in(week, before).orElse(Membership.OUTSIDER);
            List<Message> changes = new ArrayList<>(
                    between(old, now.memberships().in(week, after).orElse(Membership.OUTSIDER), labels));
            changes.removeIf(change -> !said.add(change));
            if (!changes.isEmpty()) {
                Message named = Message.of("common.in-file", labels.of(now.bowler()), Message.list(changes));
                lines.add(Wording.from(week, named, labels));
            }
        }
        return lines;
    }

    /** How one membership differs from another. */
    public static List<Message> between(Membership was, Membership now, Labels labels) {
        List<Message> changes = new ArrayList<>();
        Wording.addIfChanged(changes, "desk.team", labels.of(was.team()), labels.of(now.team()));
        Wording.addIfChanged(
                changes,
                "league.entering." + labels.kind(),
                Formats.text(was.entering()),
                Formats.text(now.entering()));
        Wording.addIfChanged(changes, "desk.handicap", String.valueOf(was.handicap()), String.valueOf(now.handicap()));
        Wording.addIfChanged(changes, "league.penalty", String.valueOf(was.penalty()), String.valueOf(now.penalty()));
        if (was.guest() != now.guest()) {
            changes.add(Message.of(now.guest() ? "history.now-guest" : "history.now-member"));
        }
        if (was.left() != now.left()) {
            changes.add(Message.of(now.left() ? "history.leaves" : "history.returns"));
        }
        return changes;
    }
}
