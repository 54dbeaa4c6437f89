package alley.app.competitions.words;

import alley.app.competitions.rules.MoneyFormat;
import alley.app.text.Message;
import alley.competition.core.Competition;
import alley.competition.core.Results;
import alley.competition.log.Step;
import alley.competition.money.LedgerLine;
import alley.competition.roster.TeamId;
import alley.competition.sidegames.PotEntrants;
import alley.competition.sidegames.PotEntries;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a change does to a competition, in plain words: for a preview, a report and the history alike. */
public final class Differences {
    private final Competition before;
    private final Competition after;
    private final Labels labels;
    private final List<Message> lines = new ArrayList<>();

    private Differences(Competition before, Competition after, Labels labels) {
        this.before = before;
        this.after = after;
        this.labels = labels.in(after);
    }

    public static List<Message> between(Results earlier, Results after, Labels labels) {
        Competition renumbered =
                labels.in(after.competition()).plans().renumberedAs(earlier.competition(), after.competition());
        boolean isRenumbered = renumbered.lastSession() != earlier.competition().lastSession();
        Results before = isRenumbered ? earlier.with(renumbered) : earlier;
        Differences said = new Differences(before.competition(), after.competition(), labels);
        for (int night = 1; isRenumbered && night <= renumbered.lastSession(); night++) {
            if (renumbered.cardsOf(night).isEmpty()
                    && after.competition().date(night).isPresent()) {
                said.lines.add(Message.of(
                        "club.nights-renumbered",
                        after.competition().date(night).get(),
                        night));
            }
        }
        said.names();
        said.lines.addAll(new RuleDifferences(said.before, said.after, said.labels).all());
        said.lines.addAll(new RosterDifferences(said.before, said.after, said.labels).all());
        said.lines.addAll(new CardDifferences(before, after, said.labels).all());
        said.lines.addAll(new SessionDifferences(said.before, said.after, said.labels).all());
        said.entries();
        said.book();
        said.publications();
        return said.lines;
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
            ChangeWording.addIfChanged(moved, "league.division", before.division(team), after.division(team));
            moved.forEach(change -> lines.add(Message.of("common.in-file", after.teamName(team), change)));
        }
        lines.addAll(ChangeWording.namedOrCounted(added, "history.new-teams"));
    }

    private void entries() {
        for (PotEntries.PotKey key : before.entries().changedKeys(after.entries())) {
            PotEntrants was = before.entries().of(key);
            PotEntrants now = after.entries().of(key);
            List<Message> counts = new ArrayList<>();
            now.countsChangedFrom(was)
                    .forEach((bowler, count) ->
                            counts.add(Message.of("league.changed", labels.of(bowler), was.countOf(bowler), count)));
            List<Message> changes = new ArrayList<>(ChangeWording.namedOrCounted(counts, "history.entries-of"));
            if (!was.draw().equals(now.draw()) && now.draw().isPresent()) {
                changes.add(Message.of(
                        "history.drawn", now.groups().size() - was.groups().size()));
            }
            changes.forEach(change -> lines.add(Message.of("common.in-file", key.name(), change)));
        }
    }

    private void book() {
        if (before.ledger().equals(after.ledger())) {
            return;
        }
        Step.WriteLedger book = Step.WriteLedger.between(before.ledger(), after.ledger());
        for (LedgerLine entry : before.ledger().entries()) {
            if (book.struck().contains(entry.id())) {
                lines.add(Message.of("money.struck", of(entry, MoneyFormat.of(before), labels)));
            }
        }
        book.written().stream()
                .filter(entry -> !entry.isDuesOfLastSeason())
                .forEach(entry -> lines.add(of(entry, MoneyFormat.of(after), labels)));
    }

    public static Message of(LedgerLine entry, MoneyFormat amounts, Labels labels) {
        List<Message> parts =
                new ArrayList<>(List.of(Message.of("money.kind." + entry.kind().name())));
        Stream.of(
                        labels.of(entry.bowler()),
                        entry.kind() == LedgerLine.LineType.FUND_SHARED ? "" : amounts.shown(entry.amount()),
                        entry.note())
                .filter(part -> !part.isEmpty())
                .map(Message::plain)
                .forEach(parts::add);
        return Message.of("common.in-file", labels.session(entry.session()), Message.list(parts));
    }

    private void publications() {
        int first = Math.min(before.published(), after.published()) + 1;
        int last = Math.max(before.published(), after.published());
        if (first <= last) {
            Message sessions = labels.sessions(first, last);
            lines.add(Message.of(after.published() == last ? "history.published" : "history.withdrawn", sessions));
        }
    }
}
