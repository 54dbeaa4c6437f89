package alley.app.competitions.words;

import static java.util.stream.Collectors.toMap;

import alley.app.competitions.rules.Amounts;
import alley.app.competitions.rules.Formats;
import alley.app.competitions.rules.Setting;
import alley.app.competitions.rules.Settings;
import alley.app.text.Message;
import alley.competition.Amendment;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.Season;
import alley.competition.Standings;
import alley.competition.log.Step;
import alley.competition.money.Entry;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.TeamId;
import alley.competition.side.Entered;
import alley.competition.side.Entries;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a change does to a competition, in plain words: for a preview, a report and the history alike. */
public final class Differences {
    private static final int MOST_NAMED = 8;

    private final Competition before;
    private final Competition after;
    private final Labels labels;
    private final List<Message> lines = new ArrayList<>();

    private Differences(Competition before, Competition after, Labels labels) {
        this.before = before;
        this.after = after;
        this.labels = labels.in(after);
    }

    public static List<Message> between(Season before, Season after, Labels labels) {
        Differences said = new Differences(before.competition(), after.competition(), labels);
        said.names();
        said.rules();
        said.roster();
        said.lines.addAll(new CardDifferences(before, after, said.labels).all());
        said.lines.addAll(new SittingDifferences(said.before, said.after, said.labels).all());
        said.entries();
        said.book();
        said.publications();
        return said.lines;
    }

    /** What an amendment moves, as the host is asked about it. */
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

    private void names() {
        if (!before.name().equals(after.name())) {
            lines.add(Message.of("history.renamed", before.name(), after.name()));
        }
        if (before.teamList().equals(after.teamList())) {
            return;
        }
        List<Message> added = new ArrayList<>();
        for (TeamId team : after.teams()) {
            if (before.teamName(team).isEmpty()) {
                added.add(Message.of("league.new-team", after.teamName(team)));
            } else if (!before.teamName(team).equals(after.teamName(team))) {
                lines.add(Message.of("history.renamed", before.teamName(team), after.teamName(team)));
            }
            List<Message> moved = new ArrayList<>();
            addIfChanged(moved, "league.division", before.division(team), after.division(team));
            moved.forEach(change -> lines.add(Message.of("common.in-file", after.teamName(team), change)));
        }
        addOrCount(added, "history.new-teams");
    }

    private void addOrCount(List<Message> many, String counted) {
        lines.addAll(many.size() > MOST_NAMED ? List.of(Message.of(counted, many.size())) : many);
    }

    private void rules() {
        if (before.formats().equals(after.formats())) {
            return;
        }
        Set<Message> said = new HashSet<>();
        for (int week : starts(before.formats(), after.formats())) {
            for (Message change : between(before.format(week), after.format(week))) {
                if (said.add(change)) {
                    lines.add(from(week, change));
                }
            }
        }
    }

    /** How one week's rules differ from another's. */
    public static List<Message> between(Format before, Format after) {
        Settings was = Formats.write(before);
        Settings now = Formats.write(after);
        List<Message> changes = new ArrayList<>(between(was, now, before, after));
        for (String list : now.changedFrom(was).lists().keySet()) {
            Setting name = Setting.nameIn(list);
            Map<String, Settings> old = new LinkedHashMap<>();
            was.list(list).forEach(item -> old.put(item.text(name), item));
            for (Settings item : now.list(list)) {
                Settings earlier = old.remove(item.text(name));
                List<Message> own =
                        earlier == null ? List.of(Message.of("history.added")) : between(earlier, item, before, after);
                own.forEach(change -> changes.add(Message.of("common.in-file", item.text(name), change)));
            }
            old.keySet()
                    .forEach(gone -> changes.add(Message.of("common.in-file", gone, Message.of("history.removed"))));
        }
        return changes;
    }

    private static List<Message> between(Settings was, Settings now, Format before, Format after) {
        return Stream.concat(was.given().keySet().stream(), now.given().keySet().stream())
                .distinct()
                .filter(setting -> now.given().containsKey(setting) || setting.isListed())
                .filter(setting -> !was.text(setting).equals(now.text(setting)))
                .map(setting -> Message.of(
                        "league.changed",
                        setting.label(),
                        setting.shown(
                                was.text(setting), Amounts.in(before.fees().currency())),
                        setting.shown(now.text(setting), Amounts.in(after.fees().currency()))))
                .toList();
    }

    private void entries() {
        for (Entries.Key key : before.entries().changedKeys(after.entries())) {
            Entered was = before.entries().of(key);
            Entered now = after.entries().of(key);
            List<Message> counts = new ArrayList<>();
            now.countsChangedFrom(was)
                    .forEach((bowler, count) ->
                            counts.add(Message.of("league.changed", labels.of(bowler), was.countOf(bowler), count)));
            List<Message> changes = new ArrayList<>(
                    counts.size() > MOST_NAMED ? List.of(Message.of("history.entries-of", counts.size())) : counts);
            if (!was.draw().equals(now.draw()) && now.draw().isPresent()) {
                changes.add(Message.of(
                        "history.drawn", now.groups().size() - was.groups().size()));
            }
            changes.forEach(change -> lines.add(Message.of("common.in-file", key.name(), change)));
        }
    }

    private void roster() {
        if (before.roster().equals(after.roster())) {
            return;
        }
        Map<BowlerId, Member> old = before.roster().stream()
                .collect(toMap(Member::bowler, member -> member, (one, same) -> one, LinkedHashMap::new));
        List<BowlerId> order = new ArrayList<>(old.keySet());
        List<Message> joined = new ArrayList<>();
        for (Member member : after.roster()) {
            Member was = old.remove(member.bowler());
            if (was == null) {
                joined.add(from(
                        member.memberships().entries().get(0).since().weekIn(after),
                        Message.of("league.added-to-roster", labels.of(member.bowler()))));
            } else if (!was.equals(member)) {
                changed(was, member);
            }
        }
        addOrCount(joined, "history.new-members");
        old.keySet().forEach(gone -> lines.add(Message.of("history.off-roster", labels.of(gone))));
        order.removeAll(old.keySet());
        if (!order.equals(after.roster().stream()
                .map(Member::bowler)
                .filter(Set.copyOf(order)::contains)
                .toList())) {
            lines.add(Message.of("history.new-order"));
        }
    }

    private void changed(Member was, Member now) {
        List<Message> own = new ArrayList<>();
        addIfChanged(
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
        for (int week : starts(was.memberships(), now.memberships())) {
            Membership old = was.memberships().in(week, before).orElse(Membership.OUTSIDER);
            List<Message> changes = new ArrayList<>(
                    between(old, now.memberships().in(week, after).orElse(Membership.OUTSIDER), labels));
            changes.removeIf(change -> !said.add(change));
            if (!changes.isEmpty()) {
                lines.add(from(week, Message.of("common.in-file", labels.of(now.bowler()), Message.list(changes))));
            }
        }
    }

    /** How one membership differs from another. */
    public static List<Message> between(Membership was, Membership now, Labels labels) {
        List<Message> changes = new ArrayList<>();
        addIfChanged(changes, "desk.team", labels.of(was.team()), labels.of(now.team()));
        addIfChanged(
                changes,
                "league.entering." + labels.kind(),
                Formats.text(was.entering()),
                Formats.text(now.entering()));
        addIfChanged(changes, "desk.handicap", String.valueOf(was.handicap()), String.valueOf(now.handicap()));
        addIfChanged(changes, "league.penalty", String.valueOf(was.penalty()), String.valueOf(now.penalty()));
        if (was.guest() != now.guest()) {
            changes.add(Message.of(now.guest() ? "history.now-guest" : "history.now-member"));
        }
        if (was.left() != now.left()) {
            changes.add(Message.of(now.left() ? "history.leaves" : "history.returns"));
        }
        return changes;
    }

    private static void addIfChanged(List<Message> changes, String what, String was, String now) {
        if (!was.equals(now)) {
            changes.add(Message.of(
                    "league.changed", Message.of(what), was.isEmpty() ? "–" : was, now.isEmpty() ? "–" : now));
        }
    }

    private SortedSet<Integer> starts(Dated<?> was, Dated<?> now) {
        SortedSet<Integer> weeks = new TreeSet<>();
        was.entries().forEach(entry -> weeks.add(entry.since().weekIn(before)));
        now.entries().forEach(entry -> weeks.add(entry.since().weekIn(after)));
        return weeks;
    }

    private Message from(int week, Message change) {
        return week <= 1 ? change : Message.of("history.from", labels.week(week), change);
    }

    private void book() {
        if (before.ledger().equals(after.ledger())) {
            return;
        }
        Step.Book book = Step.Book.between(before.ledger(), after.ledger());
        for (Entry entry : before.ledger().entries()) {
            if (book.struck().contains(entry.id())) {
                lines.add(Message.of("money.struck", of(entry, Amounts.of(before), labels)));
            }
        }
        book.written().forEach(entry -> lines.add(of(entry, Amounts.of(after), labels)));
    }

    private static Message of(Entry entry, Amounts amounts, Labels labels) {
        List<Message> parts =
                new ArrayList<>(List.of(Message.of("money.kind." + entry.kind().name())));
        Stream.of(
                        labels.of(entry.bowler()),
                        entry.kind() == Entry.Kind.FUND_SHARED ? "" : amounts.shown(entry.amount()),
                        entry.note())
                .filter(part -> !part.isEmpty())
                .map(Message::plain)
                .forEach(parts::add);
        return Message.of("common.in-file", labels.week(entry.week()), Message.list(parts));
    }

    private void publications() {
        int first = Math.min(before.published(), after.published()) + 1;
        int last = Math.max(before.published(), after.published());
        if (first <= last) {
            Message weeks = labels.weeks(first, last);
            lines.add(Message.of(after.published() == last ? "history.published" : "history.withdrawn", weeks));
        }
    }
}
