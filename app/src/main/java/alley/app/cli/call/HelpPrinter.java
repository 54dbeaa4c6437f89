package alley.app.cli.call;

import static java.util.stream.Collectors.joining;

import alley.app.text.TextWidth;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Prints a command's help from the message bundles. */
record HelpPrinter(Console console) {
    private static final int WIDTH = 79;
    private static final int INDENT = 6;

    void print(String name, CommandLine parser, List<String> args) {
        CommandLine sub = args.isEmpty() ? null : parser.getSubcommands().get(args.get(0));
        if (sub != null) {
            print(name + " " + args.get(0), sub, args.subList(1, args.size()));
            return;
        }
        CommandSpec spec = parser.getCommandSpec();
        String operands = spec.positionalParameters().stream()
                .map(each -> each.arity().min() > 0 ? " " + synopsis(each) : " [" + synopsis(each) + "]")
                .collect(joining());
        console.print("common.usage", "alley " + name + operands);
        console.print(helpKey(name));
        console.out().println();
        for (String each : parser.getSubcommands().keySet()) {
            describe("alley " + name + " " + each, helpKey(name + " " + each));
        }
        Stream.<ArgSpec>concat(spec.positionalParameters().stream(), spec.options().stream())
                .forEach(arg -> describe(everyName(arg), arg.description()[0]));
        describe("--lang en|ko", "common.help.lang");
    }

    private static String helpKey(String command) {
        return command.replace(' ', '.') + ".help";
    }

    private void describe(String what, String key) {
        console.println("  " + console.colours().bold(what));
        TextWidth.wrap(console.language().text(key), WIDTH - INDENT)
                .forEach(line -> console.println(" ".repeat(INDENT) + line));
    }

    /** Lists all the names of an option, as in {@code --roster FILE, --bowlers FILE}. */
    private static String everyName(ArgSpec arg) {
        return arg instanceof OptionSpec option
                ? Stream.of(option.names()).map(name -> withValue(name, option)).collect(joining(", "))
                : synopsis(arg);
    }

    private static String withValue(String name, OptionSpec option) {
        return option.arity().max() == 0 ? name : name + " " + option.paramLabel();
    }

    static String synopsis(ArgSpec arg) {
        if (arg instanceof OptionSpec option) {
            return withValue(option.longestName(), option);
        }
        return arg.paramLabel() + (arg.isMultiValue() ? "..." : "");
    }
}
