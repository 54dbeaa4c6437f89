package alley.app.competitions.words;

import alley.app.text.Message;
import alley.competition.cards.CardRow;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.core.Results;
import java.util.ArrayList;
import java.util.List;

/** A card's scores as plain text, for a preview. */
public record CardPreview(Message title, List<List<Message>> rows) {
    private static final int MAX_SHOWN = 48;

    /** Returns previews of the first cards that a change alters, as they are after the change. */
    public static List<CardPreview> changed(Results before, Results after, Labels labels) {
        return after.competition()
                .cards()
                .filter(card -> !card.lines().isEmpty()
                        && !before.competition().cardsOf(card.session()).contains(card))
                .limit(MAX_SHOWN)
                .flatMap(card -> after.counted(card.session()).stream()
                        .filter(scores -> scores.card().id() == card.id()))
                .map(scores -> of(scores, labels))
                .toList();
    }

    private static CardPreview of(Scorecard card, Labels labels) {
        List<List<Message>> rows = new ArrayList<>();
        for (CardRow row : card.rows()) {
            List<Message> cells = new ArrayList<>(List.of(Message.plain(labels.of(row.bowler()))));
            row.scores()
                    .forEach(score -> cells.add(score.equals(Score.NONE) ? Message.plain("–") : Labels.score(score)));
            rows.add(cells);
        }
        return new CardPreview(
                Message.of("league.title-of", labels.session(card.card().session()), labels.card(card.card())), rows);
    }
}
