package alley.app.competitions.words;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import alley.app.text.Message;
import alley.competition.cards.Card;
import alley.competition.cards.Scorecard;
import alley.competition.core.Finding;
import alley.competition.core.Results;
import alley.competition.core.Standings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** What the host should know of a week, in words. */
public record FindingWords(Results results, Labels labels) {
    /** All to see to before publishing the week of these standings. */
    public List<Message> of(Standings standings) {
        int session = standings.session();
        List<Message> all = new ArrayList<>();
        if (results.counted(session).isEmpty()) {
            all.add(Message.of("league.no-scores-yet"));
        }
        for (List<Finding> alike : grouped(results.findings(standings))) {
            all.add(Message.of("common.in-file", labels.card(card(alike.get(0))), said(alike)));
        }
        for (int earlier = 1; earlier < session; earlier++) {
            if (!results.counted(earlier).stream().allMatch(Scorecard::isComplete)
                    && !results.competition().format(earlier).isDecided(results, earlier)) {
                all.add(Message.of("league.earlier-week", labels.session(earlier)));
            }
        }
        return all;
    }

    /** Faults, each with its week and its card. */
    public List<Message> placed(List<Finding> faults) {
        return grouped(faults).stream()
                .map(alike -> labels.onCard(card(alike.get(0)), said(alike)))
                .toList();
    }

    /** What holds for several games is said once. */
    private static Collection<List<Finding>> grouped(List<Finding> findings) {
        return findings.stream()
                .collect(groupingBy(
                        each -> new Finding(each.kind(), each.session(), each.card(), each.bowler(), 0),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
    }

    private Card card(Finding finding) {
        return results.competition().card(finding.session(), finding.card()).orElseThrow();
    }

    private Message said(List<Finding> alike) {
        Finding first = alike.get(0);
        String games = alike.stream()
                .map(Finding::game)
                .distinct()
                .map(String::valueOf)
                .collect(joining(", "));
        return Message.of(
                "league.finding." + first.kind().name(),
                labels.of(first.bowler()),
                games,
                labels.of(card(first).opponent()),
                results.competition().cardRules(first.session()).games());
    }
}
