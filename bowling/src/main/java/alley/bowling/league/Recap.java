package alley.bowling.league;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A card with everything worked out.
 *
 * @param starters one for each line of the card
 */
public record Recap(Card card, List<Starter> starters, List<TeamGame> games, List<Award> awards) {
    /** The recaps of the cards of one night. */
    public static List<Recap> of(List<Card> cards, Settings settings, Function<String, Starter> starters) {
        Map<String, List<TeamGame>> plain = new HashMap<>();
        for (Card card : cards) {
            List<List<Seat>> seats = Seat.of(card, settings, starters);
            plain.put(
                    card.key(),
                    IntStream.range(0, seats.size())
                            .mapToObj(game -> TeamGame.of(seats.get(game), card.isPending(game), settings))
                            .toList());
        }
        Function<String, List<TeamGame>> games = key -> plain.getOrDefault(key, List.of());
        return cards.stream()
                .map(card -> {
                    List<TeamGame> own = against(games.apply(card.key()), games.apply(card.opponent()), settings);
                    List<TeamGame> other = against(games.apply(card.opponent()), own, settings);
                    return new Recap(
                            card,
                            card.lines().stream()
                                    .map(Line::bowler)
                                    .map(starters)
                                    .toList(),
                            own,
                            settings.isClub() ? List.of() : Award.of(own, other, settings));
                })
                .toList();
    }

    private static List<TeamGame> against(List<TeamGame> own, List<TeamGame> other, Settings settings) {
        return IntStream.range(0, own.size())
                .mapToObj(game -> own.get(game).against(other.isEmpty() ? null : other.get(game), settings))
                .toList();
    }

    public double points() {
        return awards.stream().mapToDouble(Award::points).sum();
    }

    public int scratch() {
        return Award.sum(games, TeamGame::scratch);
    }

    public int total() {
        return Award.sum(games, TeamGame::total);
    }
}
