package alley.app.cli.scoring;

import alley.app.cli.call.Console;
import alley.app.text.Glossary;
import alley.app.text.Language;
import alley.app.text.Problem;
import alley.app.text.TextWidth;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Runs {@code alley terms}, which explains bowling terms. */
@Command(name = "terms")
public final class TermsCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "WORD", description = "terms.help.word")
    List<String> words = new ArrayList<>();

    public TermsCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        String word = String.join(" ", words);
        List<String> terms = word.isBlank() ? Glossary.TERMS : Glossary.find(word);
        if (terms.isEmpty()) {
            throw new Problem("terms.unknown", word);
        }
        Language language = console.language();
        Language other = language == Language.EN ? Language.KO : Language.EN;
        for (String term : terms) {
            String key = "terms." + term;
            String also = language.text(key + ".also");
            String name = console.colours().bold(language.text(key + ".name"));
            console.println(name + " (" + other.text(key + ".name") + ")");
            String meaning = language.text(key) + (also.isEmpty() ? "" : " " + language.text("terms.also", also));
            TextWidth.wrap(meaning, 75).forEach(line -> console.println("    " + line));
        }
        return Console.OK;
    }
}
