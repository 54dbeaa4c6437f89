package alley.app.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.text.Language;
import alley.app.text.Message;
import alley.scoresheet.Words;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What every template knows of its reader.
 *
 * @param theme {@code light}, {@code dark}, or empty to follow the device
 * @param address this page's path and query, ready for one more parameter
 * @param section the part of the menu that the page is in
 * @param sample whether all that is shown is sample data
 */
public record Page(Language language, boolean host, String theme, String address, Section section, boolean sample) {
    /** For a fragment that many readers share. */
    public static Page shared(Language language, boolean host) {
        return new Page(language, host, "", "?", Section.LANES, false);
    }

    public String t(String key, Object... facts) {
        return language.text(key, facts);
    }

    public Locale locale() {
        return Locale.forLanguageTag(language.tag());
    }

    public Words words() {
        return language.words();
    }

    public String otherLanguage() {
        return (language == Language.EN ? Language.KO : Language.EN).tag();
    }

    public String when(Instant at) {
        return DateTimeFormatter.ofPattern(t("web.date-time"), locale()).format(at.atZone(ZoneId.systemDefault()));
    }

    /** For things of which one minute may hold several. */
    public String toTheSecond(Instant at) {
        return DateTimeFormatter.ofPattern(t("web.date-time") + ":ss", locale())
                .format(at.atZone(ZoneId.systemDefault()));
    }

    public String day(@Nullable LocalDate date) {
        return date == null
                ? "–"
                : DateTimeFormatter.ofPattern(t("web.date"), locale()).format(date);
    }

    public String say(Message message) {
        return language.text(language.forPage(message));
    }

    /** Text as one part of an address. */
    public static String encode(String text) {
        return java.net.URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
