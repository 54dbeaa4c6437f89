package alley.pocket.book;

import alley.bowling.Rules;
import alley.scoresheet.TextSplitter;
import alley.scoresheet.details.GameDetails;
import java.util.List;

/** Writes and reads a line's stored form, which every later release must read. The first field is a format version. */
public final class ScorecardLineCodec {
    private static final String VERSION = "1";
    // Phone.tidy removes control characters, so no field can contain this separator.
    private static final char BETWEEN = '\u001F';
    private static final int FIRST_DETAIL = 15;

    private ScorecardLineCodec() {}

    public static String write(ScorecardLine line) {
        ScorecardLine.ScorecardPosition seat = line.seat();
        ScorecardLine.LineScore score = line.score();
        StringBuilder text = new StringBuilder(VERSION);
        for (Object field : List.of(
                line.uid(),
                line.revision(),
                (long) line.changed(),
                line.deleted(),
                seat.sheet(),
                (long) seat.begun(),
                seat.number(),
                seat.order(),
                line.name(),
                line.date(),
                score.rules().name(),
                score.balls(),
                score.total(),
                score.complete())) {
            text.append(BETWEEN).append(field);
        }
        line.details().values().forEach(value -> text.append(BETWEEN).append(value));
        return text.toString();
    }

    public static ScorecardLine read(String stored) {
        List<String> fields = TextSplitter.cut(stored, BETWEEN);
        if (!fields.get(0).equals(VERSION)) {
            throw new PocketRefusal("pocket.too-new");
        }
        return new ScorecardLine(
                fields.get(1),
                Integer.parseInt(fields.get(2)),
                Double.parseDouble(fields.get(3)),
                fields.get(4).equals("true"),
                new ScorecardLine.ScorecardPosition(
                        fields.get(5),
                        Double.parseDouble(fields.get(6)),
                        Integer.parseInt(fields.get(7)),
                        Integer.parseInt(fields.get(8))),
                fields.get(9),
                fields.get(10),
                new GameDetails(List.copyOf(fields.subList(FIRST_DETAIL, fields.size()))),
                new ScorecardLine.LineScore(
                        Rules.named(fields.get(11)),
                        fields.get(12),
                        Integer.parseInt(fields.get(13)),
                        fields.get(14).equals("true")));
    }
}
