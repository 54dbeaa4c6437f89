package alley.pocket.book;

import alley.bowling.Rules;
import alley.scoresheet.Texts;
import alley.scoresheet.details.Details;
import java.util.List;

/** Writes and reads a line's stored form, which every later release must read. The first field is a format version. */
public final class StoredLines {
    private static final String VERSION = "1";
    // Phone.tidy removes control characters, so no field can contain this separator.
    private static final char BETWEEN = '\u001F';
    private static final int FIRST_DETAIL = 15;

    private StoredLines() {}

    public static String write(Line line) {
        Line.Seat seat = line.seat();
        Line.Score score = line.score();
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

    public static Line read(String stored) {
        List<String> fields = Texts.cut(stored, BETWEEN);
        if (!fields.get(0).equals(VERSION)) {
            throw new Objection("pocket.too-new");
        }
        return new Line(
                fields.get(1),
                Integer.parseInt(fields.get(2)),
                Double.parseDouble(fields.get(3)),
                fields.get(4).equals("true"),
                new Line.Seat(
                        fields.get(5),
                        Double.parseDouble(fields.get(6)),
                        Integer.parseInt(fields.get(7)),
                        Integer.parseInt(fields.get(8))),
                fields.get(9),
                fields.get(10),
                new Details(List.copyOf(fields.subList(FIRST_DETAIL, fields.size()))),
                new Line.Score(
                        Rules.named(fields.get(11)),
                        fields.get(12),
                        Integer.parseInt(fields.get(13)),
                        fields.get(14).equals("true")));
    }
}
