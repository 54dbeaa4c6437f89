package alley.app.competitions.words;

import alley.app.text.Message;
import alley.competition.Season;
import alley.competition.cards.Row;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import java.util.ArrayList;
import java.util.List;

/** A card's scores as plain text, for a preview. */
public record CardTable(Message title, List<List<Message>> rows) {
    private static final int MOST_SHOWN = 48;

    /** The first so many cards with scores that a change alters, as they then are. */
    public static List<CardTable> changed(Season before, Season after, Labels labels) {
        return after.competition()
                .cards()
                .filter(card -> !card.lines().isEmpty()
                        && !before.competition().week(card.week()).contains(card))
                .limit(MOST_SHOWN)
                .flatMap(card -> after.counted(card.week()).stream()
                        .filter(scores -> scores.card().id() == card.id()))
                .map(scores -> of(scores, labels))
                .toList();
    }

    private static CardTable of(Scorecard card, Labels labels) {
        List<List<Message>> rows = new ArrayList<>();
        for (Row row : card.rows()) {
            List<Message> cells = new ArrayList<>(List.of(Message.plain(labels.of(row.bowler()))));
            row.scores()
                    .forEach(score -> cells.add(score.equals(Score.NONE) ? Message.plain("–") : Labels.score(score)));
            rows.add(cells);
        }
        return new CardTable(
                Message.of("league.title-of", labels.week(card.card().week()), labels.card(card.card())), rows);
    }
}
