package alley.app.competitions.words;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import alley.app.text.Message;
import alley.competition.Finding;
import alley.competition.Season;
import alley.competition.Standings;
import alley.competition.cards.Card;
import alley.competition.cards.Scorecard;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** What the host should know of a week, in words. */
public record Findings(Season season, Labels labels) {
    /** All to see to before publishing the week of these standings. */
    public List<Message> of(Standings standings) {
        int week = standings.week();
        List<Message> all = new ArrayList<>();
        if (season.counted(week).isEmpty()) {
            all.add(Message.of("league.no-scores-yet"));
        }
        for (List<Finding> alike : grouped(season.findings(standings))) {
            all.add(Message.of("common.in-file", labels.card(card(alike.get(0))), said(alike)));
        }
        for (int earlier = 1; earlier < week; earlier++) {
            if (!season.counted(earlier).stream().allMatch(Scorecard::isComplete)
                    && !season.competition().format(earlier).isDecided(season, earlier)) {
                all.add(Message.of("league.earlier-week", labels.week(earlier)));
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
                        each -> new Finding(each.kind(), each.week(), each.card(), each.bowler(), 0),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
    }

    private Card card(Finding finding) {
        return season.competition().card(finding.week(), finding.card()).orElseThrow();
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
                season.competition().cardRules(first.week()).games());
    }
}
