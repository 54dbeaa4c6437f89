package alley.app.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import alley.bowling.Refusal;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static List<Path> sources(String pattern) throws IOException {
        try (Stream<Path> app = Files.walk(Path.of("src/main"));
                Stream<Path> scoresheet = Files.walk(Path.of("../scoresheet/src/main"));
                Stream<Path> pocket = Files.walk(Path.of("../pocket/src/main"))) {
            return Stream.of(app, scoresheet, pocket)
                    .flatMap(files -> files)
                    .filter(file -> file.toString().matches(pattern))
                    .toList();
        }
    }

    private static Map<String, String> messages(Language language) throws IOException {
        Map<String, String> all = new TreeMap<>();
        for (Path file : sources(".*_" + language.tag() + "\\.properties")) {
            Properties bundle = new Properties();
            bundle.load(new StringReader(Files.readString(file)));
            assertThat(Files.readAllLines(file).stream()
                            .filter(line -> line.matches("[\\w.-]+ =.*"))
                            .map(line -> line.substring(0, line.indexOf(' '))))
                    .doesNotHaveDuplicates();
            for (String key : bundle.stringPropertyNames()) {
                assertThat(file.getFileName().toString()).startsWith(key.substring(0, key.indexOf('.')) + "_");
                all.put(key, bundle.getProperty(key));
            }
        }
        return all;
    }

    private static Set<String> slots(String message) {
        return Pattern.compile("\\{(\\w+)")
                .matcher(message)
                .results()
                .map(slot -> slot.group(1))
                .collect(Collectors.toSet());
    }

    @Test
    void bothLanguagesHaveTheSameMessagesWithTheSameFacts() throws IOException {
        Map<String, String> english = messages(Language.EN);
        Map<String, String> korean = messages(Language.KO);
        assertThat(korean.keySet()).isEqualTo(english.keySet());
        english.forEach(
                (key, message) -> assertThat(slots(korean.get(key))).as(key).isEqualTo(slots(message)));
        korean.forEach((key, message) -> {
            if (english.get(key).matches("(?s).*[a-z]{2,} [a-z]{2,} [a-z]{2,}.*") && !key.endsWith(".also")) {
                assertThat(message).as(key).containsPattern("[가-힣]");
            }
        });
    }

    @Test
    void everyKeyInTheCodeHasAMessage() throws IOException {
        Set<String> keys = messages(Language.EN).keySet();
        String bundles = keys.stream()
                .map(key -> key.substring(0, key.indexOf('.')))
                .distinct()
                .collect(joining("|"));
        Pattern literal = Pattern.compile(
                "\"((?:" + bundles + ")\\.[-a-z0-9.]*[a-z0-9])(?<!\\.(?:jte|js|css|csv|xlsx|json|toml|html))\"");
        // A settings file has tables with the names of some bundles.
        for (Path file :
                sources("(?!.*(League|Club|Tournament|Money|SideGame)Settings\\.java).*\\.(java|jte)|.*pocket\\.js")) {
            literal.matcher(Files.readString(file))
                    .results()
                    .forEach(key -> assertThat(keys.contains(key.group(1)))
                            .as("%s in %s", key.group(1), file)
                            .isTrue());
        }
    }

    @Test
    void everyRefusalIsWordedWithFactsThatItCarries() throws IOException {
        Map<String, String> english = messages(Language.EN);
        for (Refusal.Code code : Refusal.Code.values()) {
            assertThat(slots(english.get("refusal." + code.id())))
                    .as(code.id())
                    .isEqualTo(slots(Refusal.of(code).getMessage()));
        }
    }

    @Test
    void koreanLeavesNoParticleForTheReaderToChoose() throws IOException {
        messages(Language.KO).forEach((key, message) -> {
            assertThat(message).as(key).doesNotContain("은(는)", "이(가)", "을(를)", "와(과)", "(으)로");
        });
    }

    @Test
    void aMessageForAPageNamesNoFlagAndQuotesOnlyControlsThatExist() throws IOException {
        for (Language language : Language.values()) {
            Map<String, String> all = messages(language);
            all.forEach((key, message) -> {
                if (key.endsWith(".page")) {
                    assertThat(message).as(key).doesNotContain("--");
                    Pattern.compile("\"([^\"]*)\"")
                            .matcher(message)
                            .results()
                            .map(quoted -> quoted.group(1))
                            .filter(control -> !control.startsWith("{"))
                            .forEach(control -> assertThat(
                                            all.values().stream().anyMatch(label -> label.startsWith(control)))
                                    .as("%s in %s", control, key)
                                    .isTrue());
                }
            });
        }
    }

    @Test
    void theLocalePicksTheLanguage() {
        assertThat(Stream.of("ko_KR.UTF-8", "ko", "KO-kr", "kok_IN", "C", "").map(Language::of))
                .containsExactly(Language.KO, Language.KO, Language.KO, Language.EN, Language.EN, Language.EN);
    }
}
