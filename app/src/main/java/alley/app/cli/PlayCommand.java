package alley.app.cli;

import alley.app.games.LineUps;
import alley.app.games.Series;
import alley.app.terminal.LiveScreen;
import alley.app.terminal.PipeScreen;
import alley.app.terminal.Play;
import alley.app.terminal.Screen;
import alley.app.text.Language;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play")
final class PlayCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "NAME", description = "play.help.names")
    List<String> names = new ArrayList<>();

    @Option(names = "--rules", paramLabel = "R", description = "common.help.rules")
    Rules rules = Rules.TENPIN;

    PlayCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Language language = console.language();
        boolean live = console.terminal() && !"dumb".equals(System.getenv("TERM"));
        try (Screen screen = live
                ? new LiveScreen(language)
                : new PipeScreen(console.in(), console.out(), console.err(), language)) {
            Play play = new Play(screen, language);
            List<Player> lineUp = names.isEmpty()
                    ? play.askLineUp(rules)
                    : names.stream().map(LineUps::player).toList();
            if (!lineUp.isEmpty()) {
                play.keepScore(new Series(List.of(), Match.start(rules, lineUp)));
            }
            // A person at a terminal was asked again and put it right. A script was not.
            return play.anyRefused() && !console.terminal() ? Console.REFUSED : Console.OK;
        }
    }
}
