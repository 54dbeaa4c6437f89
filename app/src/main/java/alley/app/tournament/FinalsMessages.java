package alley.app.tournament;

import alley.app.competitions.words.Labels;
import alley.app.text.Message;
import alley.competition.core.Results;
import alley.competition.tournament.EntryResult;
import alley.competition.tournament.FinalsProgress;
import alley.competition.tournament.TournamentStandings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Words what the director must do next in the finals: call a squad, or settle a dispute. */
public record FinalsMessages(Labels labels) {
    public Message of(FinalsProgress.NextSquad call) {
        String key = call.squad().isRollOff() ? "tournament.call.roll-off" : "tournament.call.round";
        return Message.of(key, SquadPlans.title(call.squad()), names(call.entries()));
    }

    public Message of(FinalsProgress.SeedingConflict dispute) {
        List<EntryResult> in = new ArrayList<>(dispute.due());
        in.removeAll(dispute.seated());
        List<EntryResult> out = new ArrayList<>(dispute.seated());
        out.removeAll(dispute.due());
        Message squad = labels.session(dispute.session());
        if (dispute.isTied()) {
            return Message.of("tournament.dispute.open", squad);
        }
        return in.isEmpty() || out.isEmpty()
                ? Message.of("tournament.dispute.seeds", squad, names(dispute.due()))
                : Message.of("tournament.dispute.entries", squad, names(in), names(out));
    }

    private String names(List<EntryResult> entries) {
        return entries.stream()
                .map(entry -> TournamentModule.nameOf(entry, labels))
                .collect(Collectors.joining(", "));
    }

    /** Returns every unsettled dispute, by its squad's session number. */
    public Map<Integer, Message> disputes(Results results) {
        TournamentStandings standings = TournamentStandings.now(results);
        Map<Integer, Message> all = new TreeMap<>();
        standings.rules().events().stream()
                .filter(event -> event.round().isPresent())
                .flatMap(event -> standings.table(event).finals().disputes().stream())
                .forEach(dispute -> all.put(dispute.session(), of(dispute)));
        return all;
    }
}
