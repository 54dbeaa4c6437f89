package alley.app.cli;

import alley.app.cli.call.CommandRunner;
import alley.app.cli.call.Console;
import alley.app.text.Language;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Runs {@code alley completion}, which prints the tab completion script for bash and zsh. */
@Command(name = "completion")
final class CompletionCommand implements Callable<Integer> {
    private final Console console;

    CompletionCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        CommandSpec spec = CommandSpec.create().name("alley");
        CommandLine alley =
                new CommandLine(spec.addOption(OptionSpec.builder("--version").build()));
        for (String name : Main.COMMANDS) {
            alley.addSubcommand(name, new CommandRunner(name, Main.command(name, console), console).parser());
        }
        addCommonOptions(alley);
        console.out().print(AutoComplete.bash("alley", alley));
        return Console.OK;
    }

    /** Adds {@code --help} and {@code --lang}, which no command declares because they are handled before parsing. */
    private static void addCommonOptions(CommandLine command) {
        List<String> tags = Stream.of(Language.values()).map(Language::tag).toList();
        OptionSpec.Builder lang =
                OptionSpec.builder("--lang").type(String.class).paramLabel("LANGUAGE");
        command.getCommandSpec().addOption(OptionSpec.builder("--help").build());
        command.getCommandSpec().addOption(lang.completionCandidates(tags).build());
        command.getSubcommands().values().forEach(CompletionCommand::addCommonOptions);
    }
}
