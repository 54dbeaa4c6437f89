package alley.app.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.competitions.Competitions;
import alley.app.lanes.IdempotentRequest;
import alley.app.lanes.LaneAssignments.IfLaneBusy;
import alley.app.records.GameFilter;
import alley.app.sheets.DateParser;
import alley.app.sheets.DetailsValidator;
import alley.app.sheets.ReadOptions;
import alley.app.sheets.grid.SizeLimitedStream;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.bowling.Bowler;
import alley.bowling.Rules;
import alley.scoresheet.details.GameDetails;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.UploadedFile;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a request's values from its path, query or form. A value of the wrong type is refused by name. */
public final class RequestFields {
    private static final int LONGEST_REQUEST_KEY = 200;

    private RequestFields() {}

    /** Returns the refusal of a field that is missing or has a value of the wrong type. */
    public static Problem badField(String name) {
        return new Problem(ErrorCode.BAD_FIELD, "web.bad-field", name);
    }

    public static String text(Context ctx, String name) {
        String value = ctx.pathParamMap().get(name);
        value = value != null ? value : ctx.queryParam(name);
        // A page is cached and shared by its address, so the body of a GET request must not affect it.
        boolean hasForm = !ctx.method().equals(HandlerType.GET) && !ctx.method().equals(HandlerType.HEAD);
        return Objects.requireNonNullElse(value == null && hasForm ? ctx.formParam(name) : value, "");
    }

    public static int number(Context ctx, String name) {
        return parse(name, text(ctx, name));
    }

    public static int number(Context ctx, String name, int absent) {
        return text(ctx, name).isBlank() ? absent : number(ctx, name);
    }

    public static GameDetails details(Context ctx) {
        return DetailsValidator.checked(detail -> text(ctx, detail.key()));
    }

    /** Reads a filter for the games of a bowler, or for everyone's games if the bowler is null. */
    public static GameFilter filter(Context ctx, @Nullable Bowler bowler) {
        String rules = text(ctx, "rules");
        return new GameFilter(
                bowler, date(ctx, "from"), date(ctx, "to"), details(ctx), rules.isEmpty() ? null : Rules.named(rules));
    }

    public static int parse(String name, String value) {
        long number = id(name, value);
        if (number != (int) number) {
            throw badField(name);
        }
        return (int) number;
    }

    public static long id(String name, String value) {
        try {
            return Long.parseLong(value.strip());
        } catch (NumberFormatException e) {
            throw badField(name);
        }
    }

    /** Returns the rows of a form that repeats the given fields. A missing field is an empty string. */
    public static List<List<String>> rows(Context ctx, String... columns) {
        List<List<String>> values = Stream.of(columns).map(ctx::formParams).toList();
        return IntStream.range(0, values.get(0).size())
                .mapToObj(row -> values.stream()
                        .map(column -> row < column.size() ? column.get(row) : "")
                        .toList())
                .toList();
    }

    public static @Nullable LocalDate date(Context ctx, String name) {
        try {
            return text(ctx, name).isBlank() ? null : DateParser.checked(LocalDate.parse(text(ctx, name)));
        } catch (DateTimeParseException e) {
            throw badField(name);
        }
    }

    /** Returns the uploaded files, without the empty part that a form sends when no file was chosen. */
    public static List<UploadedFile> files(Context ctx, String name) {
        if (ctx.req().getContentLengthLong() >> 20 >= SizeLimitedStream.MAX_MB) {
            throw new Problem(ErrorCode.LARGE_FILE, "sheets.large-file", SizeLimitedStream.MAX_MB);
        }
        return ctx.uploadedFiles(name).stream()
                .filter(file -> !file.filename().isEmpty())
                .toList();
    }

    /** Reads the import options from the fields of {@code hints.jte}. */
    public static ReadOptions readOptions(Context ctx) {

        String encoding = text(ctx, "encoding");
        return new ReadOptions(
                text(ctx, "rules").isEmpty() ? Rules.TENPIN : Rules.named(text(ctx, "rules")),
                constant(DateParser.DateOrder.class, text(ctx, "order")).orElse(null),
                encoding.isEmpty() ? null : ReadOptions.encoding(encoding),
                text(ctx, "sheet").strip(),
                isTicked(ctx, "fill-down"),
                date(ctx, "date"),
                ColumnPickerView.mapping(ctx));
    }

    /** Reads whether the host has confirmed an amendment. After confirming, the page resends with this header. */
    public static Competitions.AmendmentConsent amending(Context ctx) {
        return ctx.header("Alley-Amend") == null
                ? Competitions.AmendmentConsent.ASK
                : Competitions.AmendmentConsent.AGREED;
    }

    /** Reads whether the host has agreed to displace a lane's bowlers. The page then resends with this header. */
    public static IfLaneBusy ifBusy(Context ctx) {
        return ctx.header("Alley-Displace") == null ? IfLaneBusy.ASK : IfLaneBusy.DISPLACE;
    }

    /**
     * Returns the request's {@code Idempotency-Key} with a fingerprint of the request, or null if it has no key.
     *
     * @param asked what the request asks for beyond its method and path, without the version
     */
    public static @Nullable IdempotentRequest request(Context ctx, String asked) {
        String key = ctx.header("Idempotency-Key");
        if (key != null && (key.isBlank() || key.length() > LONGEST_REQUEST_KEY)) {
            throw badField("Idempotency-Key");
        }
        byte[] whole = (ctx.method() + " " + ctx.path() + " " + asked).getBytes(UTF_8);
        String fingerprint = UUID.nameUUIDFromBytes(whole).toString();
        return key == null ? null : new IdempotentRequest(key, fingerprint);
    }

    public static <E extends Enum<E>> E choice(Context ctx, String name, Class<E> type) {
        return constant(type, text(ctx, name)).orElseThrow(() -> badField(name));
    }

    private static <E extends Enum<E>> Optional<E> constant(Class<E> type, String name) {
        return Stream.of(type.getEnumConstants())
                .filter(each -> each.name().equals(name))
                .findFirst();
    }

    public static boolean isTicked(Context ctx, String name) {
        return !text(ctx, name).isEmpty();
    }

    /** Returns the requested page number of a list, counting from 1. */
    public static int page(Context ctx, int size) {
        return Math.max(1, Math.min(number(ctx, "page", 1), Integer.MAX_VALUE / size));
    }
}
