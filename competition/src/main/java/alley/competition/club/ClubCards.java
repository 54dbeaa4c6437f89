package alley.competition.club;

import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
import alley.competition.core.CardRules;
import alley.competition.core.Competition;
import alley.competition.core.Results;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The card rules of a club, where each card is a lane and every member is expected until lanes are drawn. */
record ClubCards(Club rules) implements CardRules {
    @Override
    public int games() {
        return rules.games();
    }

    @Override
    public boolean notesCleanGames() {
        return true;
    }

    /** Until lanes are drawn, all bowlers are on one card. */
    @Override
    public List<Card> plan(Results results, int session) {
        return List.of(Card.ofLane(session, 1, null, 0));
    }

    @Override
    public Card withLineUp(Competition competition, Card card) {
        if (card.lane() > 0 || card.isStarted()) {
            return card;
        }
        List<CardLine> lines = new ArrayList<>(card.lines());
        competition.rosterIn(card.session()).forEach((bowler, member) -> {
            boolean listed = card.names(bowler)
                    || competition.cardsOf(card.session()).stream().anyMatch(each -> each.names(bowler));
            if (!listed && rules.isRegular(member)) {
                lines.add(CardLine.beside(lines, bowler));
            }
        });
        return card.with(lines);
    }

    /** Drops blank lines. If lanes were not drawn, a member without a score is taken not to have come. */
    @Override
    public Card tidied(Competition competition, Card card) {
        Map<BowlerId, Membership> roster = competition.rosterIn(card.session());
        boolean drawn = card.lane() > 0 || card.isStarted();
        List<CardLine> lines = new ArrayList<>(card.lines());
        Predicate<BowlerId> stayedAway =
                bowler -> !drawn && rules.isRegular(roster.getOrDefault(bowler, Membership.OUTSIDER));
        lines.removeIf(line -> line.isBlank() && (!line.bowler().isSomebody() || stayedAway.test(line.bowler())));
        return card.with(lines);
    }
}
