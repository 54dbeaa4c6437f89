package alley.app.competitions;

import static java.util.stream.Collectors.toSet;

import alley.app.competitions.log.WeekFollower;
import alley.app.competitions.rules.Amounts;
import alley.app.competitions.rules.Limits;
import alley.app.competitions.words.Findings;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.Finding;
import alley.competition.Season;
import alley.competition.cards.Card;
import alley.competition.cards.Row;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What must hold of any edit. A fault that was there before, from the lanes or from a merge, blocks nothing. */
final class Checks {
    private Checks() {}

    static void check(Editing editing) {
        Season before = editing.before();
        Season after = editing.season();
        Competition competition = after.competition();
        Limits.inRange("league.roster", competition.roster().size(), 0, Limits.MOST_MEMBERS);
        editing.refuseIfOtherKind();
        checkCurrency(before.competition(), competition);
        List<Finding> faults = new ArrayList<>();
        for (int week : WeekFollower.changedWeeks(before.competition(), competition)) {
            before.competition().week(week).stream()
                    .filter(Card::isStarted)
                    .forEach(card -> checkStarted(card, editing));
            before.counted(week).forEach(card -> checkGames(card, editing));
            after.counted(week).forEach(card -> checkScores(card, editing));
            Set<Finding> known =
                    before.faults(week).stream().map(Checks::anywhere).collect(toSet());
            after.faults(week).stream()
                    .filter(fault -> !known.contains(anywhere(fault)))
                    .forEach(faults::add);
        }
        if (!faults.isEmpty()) {
            throw Problem.all(new Findings(after, editing.labels()).placed(faults));
        }
        List<Message> own = new ArrayList<>(editing.kind().faults(after, editing.labels()));
        if (!own.isEmpty()
                && before.competition().format().kind().equals(editing.kind().name())) {
            own.removeAll(editing.kind().faults(before, editing.labels()));
        }
        if (!own.isEmpty()) {
            throw Problem.all(own);
        }
    }

    /** Stored amounts must go on meaning what they meant. */
    private static void checkCurrency(Competition before, Competition after) {
        Amounts was = Amounts.of(before);
        boolean isOne = after.formats().entries().stream()
                        .map(entry -> entry.value().fees().currency())
                        .distinct()
                        .count()
                == 1;
        boolean sameUnits = was.currency().getDefaultFractionDigits()
                == Amounts.of(after).currency().getDefaultFractionDigits();
        if (!isOne || (!sameUnits && !before.ledger().entries().isEmpty())) {
            throw new Problem("money.one-currency", was.currency().getCurrencyCode());
        }
    }

    /** Someone on two lanes is reported on the later one, which changes when a lane does. */
    private static Finding anywhere(Finding fault) {
        return fault.kind() == Finding.Kind.TWICE
                ? new Finding(fault.kind(), fault.week(), 0, fault.bowler(), 0)
                : fault;
    }

    /** Fewer games a night must not drop games that were bowled on the lanes, any more than typed ones. */
    private static void checkGames(Scorecard was, Editing editing) {
        int games = editing.competition().cardRules(was.card().week()).games();
        if (was.rows().stream()
                .flatMap(row -> row.cells().stream().skip(games))
                .anyMatch(cell -> !cell.isTyped() && cell.counted().isPresent())) {
            Message why = Message.of(
                    "league.more-games-bowled", games, editing.labels().unit());
            throw new Problem(editing.labels().onCard(was.card(), why));
        }
    }

    /** A score must be possible under its own week's rule set, also after that is changed. */
    private static void checkScores(Scorecard card, Editing editing) {
        int perfect = editing.competition().format(card.card().week()).ruleSet().perfectScore();
        for (Row row : card.rows()) {
            for (Score score : row.scores()) {
                if (score.isBowled() && score.pins() > perfect) {
                    throw new Problem(editing.labels()
                            .onCard(card.card(), Message.of("league.bad-score", score.pins(), perfect)));
                }
            }
        }
    }

    /** A match on the lanes stays what it was started as. */
    private static void checkStarted(Card was, Editing editing) {
        Competition after = editing.competition();
        boolean sameMatch = after.card(was.week(), was.id())
                .filter(now -> now.opponent().equals(was.opponent()))
                .isPresent();
        boolean sameGame = editing.before()
                .competition()
                .format(was.week())
                .ruleSet()
                .equals(after.format(was.week()).ruleSet());
        if (!sameMatch || !sameGame) {
            throw new Problem(editing.labels().onCard(was, Message.of("league.is-started")));
        }
    }
}
