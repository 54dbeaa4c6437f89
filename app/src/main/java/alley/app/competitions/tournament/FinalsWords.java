package alley.app.competitions.tournament;

import alley.app.competitions.words.Labels;
import alley.app.text.Message;
import alley.competition.Season;
import alley.competition.tournament.Finals;
import alley.competition.tournament.Result;
import alley.competition.tournament.TournamentStandings;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What the finals need of the director, in words. */
public record FinalsWords(Labels labels) {
    public Message of(Finals.Call call) {
        return Message.of(
                call.squad().isRollOff() ? "tournament.call.roll-off" : "tournament.call.round",
                SquadPlans.title(call.squad()),
                names(call.entries()));
    }

    public Message of(Finals.Dispute dispute) {
        List<Result> in = dispute.due().stream()
                .filter(entry -> !dispute.seated().contains(entry))
                .toList();
        List<Result> out = dispute.seated().stream()
                .filter(entry -> !dispute.due().contains(entry))
                .toList();
        Message squad = labels.week(dispute.week());
        if (dispute.isTied()) {
            return Message.of("tournament.dispute.open", squad);
        }
        return in.isEmpty() || out.isEmpty()
                ? Message.of("tournament.dispute.seeds", squad, names(dispute.due()))
                : Message.of("tournament.dispute.entries", squad, names(in), names(out));
    }

    private String names(List<Result> entries) {
        return entries.stream()
                .map(entry -> TournamentKind.nameOf(entry, labels))
                .collect(Collectors.joining(", "));
    }

    /** Every dispute that waits for an answer, by its squad. */
    public Map<Integer, Message> disputes(Season season) {
        TournamentStandings standings = TournamentStandings.now(season);
        Map<Integer, Message> all = new TreeMap<>();
        standings.rules().events().stream()
                .filter(event -> event.round().isPresent())
                .flatMap(event -> standings.table(event).finals().disputes().stream())
                .forEach(dispute -> all.put(dispute.week(), of(dispute)));
        return all;
    }
}
