package alley.app.cli.call;

import alley.app.text.Message;
import alley.app.text.Problem;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/**
 * Parses a command's arguments with picocli and runs the command, with help and usage errors in the user's language.
 * Each {@code description} in a picocli annotation is a message key.
 */
public final class CommandRunner {
    // Any other argument that starts with a dash is a bowling frame, such as -- or -8.
    private static final Pattern LIKE_AN_OPTION = Pattern.compile("--[a-zA-Z][-a-zA-Z]+(=.*)?|-[a-eh-z]");

    private final String name;
    private final CommandLine parser;
    private final Console console;

    public CommandRunner(String name, Callable<Integer> command, Console console) {
        this.name = name;
        this.console = console;
        this.parser = new CommandLine(command, new SubcommandFactory(console))
                .setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setEndOfOptionsDelimiter("\0")
                .setUnmatchedOptionsArePositionalParams(true)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Rules.class, Rules::named);
    }

    public static boolean isLikeAnOption(String argument) {
        return LIKE_AN_OPTION.matcher(argument).matches();
    }

    public CommandLine parser() {
        return parser;
    }

    public int run(List<String> args) {
        if (args.contains("--help") || args.contains("-h")) {
            new HelpPrinter(console).print(name, parser, args);
            return Console.OK;
        }
        Callable<Integer> command;
        try {
            ParseResult parsed = parser.parseArgs(args.toArray(String[]::new));
            while (parsed.hasSubcommand()) {
                if (!parsed.matchedArgs().isEmpty()) {
                    String subcommand = parsed.subcommand().commandSpec().name();
                    return wrongCall(Message.of("common.subcommand-first", name + " " + subcommand));
                }
                parsed = parsed.subcommand();
            }
            for (ArgSpec positional : parsed.matchedPositionals()) {
                for (String value : positional.originalStringValues()) {
                    if (isLikeAnOption(value)) {
                        return wrongCall(Message.of("common.unknown-option", value));
                    }
                }
            }
            command = parsed.commandSpec().commandLine().getCommand();
        } catch (ParameterException wrong) {
            return wrongCall(explain(wrong));
        }
        try {
            return command.call();
        } catch (UsageException wrong) {
            return wrongCall(wrong.problem);
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new Problem("common.unexpected", e.toString());
        }
    }

    private int wrongCall(Object cause) {
        console.say("common.wrong-call", cause, name);
        return Console.WRONG_CALL;
    }

    private static Object explain(ParameterException wrong) {
        if (wrong.getCause() instanceof Refusal refusal) {
            return refusal;
        }
        if (wrong instanceof CommandLine.UnmatchedArgumentException unmatched) {
            return Message.of("common.unknown-option", String.join(" ", unmatched.getUnmatched()));
        }
        if (wrong instanceof CommandLine.MissingParameterException missing) {
            ArgSpec first = missing.getMissing().get(0);
            String synopsis = HelpPrinter.synopsis(first);
            Message help = Message.of("common.in-file", synopsis, Message.of(first.description()[0]));
            return Message.of("common.lines", Message.of("common.missing", synopsis), help);
        }
        if (wrong instanceof CommandLine.OverwrittenOptionException twice
                && twice.getOverwritten() instanceof OptionSpec option) {
            return Message.of("common.twice", option.longestName());
        }
        ArgSpec argument = wrong.getArgSpec();
        return argument == null
                ? Message.of("common.plain", String.valueOf(wrong.getMessage()))
                : Message.of("common.bad-value", String.valueOf(wrong.getValue()), HelpPrinter.synopsis(argument));
    }

    /** Creates each subcommand with the console as its constructor argument. */
    private record SubcommandFactory(Console console) implements CommandLine.IFactory {
        @Override
        public <K> K create(Class<K> type) throws Exception {
            if (!type.isAnnotationPresent(Command.class)) {
                return CommandLine.defaultFactory().create(type);
            }
            Constructor<K> constructor = type.getDeclaredConstructor(Console.class);
            constructor.setAccessible(true);
            return constructor.newInstance(console);
        }
    }

    /** Thrown by a command whose arguments parse but make no sense together. */
    public static final class UsageException extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Message problem;

        public UsageException(String key, Object... facts) {
            this.problem = Message.of(key, facts);
        }
    }
}
