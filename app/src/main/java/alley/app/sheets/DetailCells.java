package alley.app.sheets;

import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.scoresheet.details.Detail;
import alley.scoresheet.details.Details;
import java.util.Optional;
import java.util.function.Function;

/** Validates the details of a game (centre, lane, ball, kind and so on) that come from a form, an option or a file. */
public final class DetailCells {

    private DetailCells() {}

    /** Returns the details in standard spelling. Throws if a value is too long or the kind of game is unknown. */
    public static Details checked(Function<Detail, String> typed) {
        return Details.of(detail -> checked(detail, Names.tidy(typed.apply(detail))));
    }

    private static String checked(Detail detail, String value) {
        if (detail == Detail.KIND && !value.isEmpty()) {
            return kind(value)
                    .orElseThrow(() -> new Problem(
                            ErrorCode.NOT_A_KIND,
                            "sheets.not-a-kind",
                            Cells.shortened(value),
                            String.join(", ", Detail.KINDS)));
        }
        if (value.length() > Detail.LONGEST) {
            throw new Problem(
                    ErrorCode.LONG_DETAIL, "sheets.long-detail", Message.of("details." + detail.key()), Detail.LONGEST);
        }
        return value;
    }

    public static Optional<String> kind(String typed) {
        String word = Names.key(typed);
        return switch (word) {
            case "practise", "연습" -> Optional.of("practice");
            case "리그", "정기전" -> Optional.of("league");
            case "대회", "토너먼트" -> Optional.of("tournament");
            case "open play", "casual", "자유" -> Optional.of("open");
            default -> Optional.of(word).filter(Detail.KINDS::contains);
        };
    }
}
