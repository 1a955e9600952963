package hanoi.cli;

import hanoi.lesson.Opening;
import hanoi.model.BadInput;
import hanoi.text.Language;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads the arguments with picocli, and rewords its refusals, which it has only in English. */
final class Parser {
    /** What Java puts in an argument for bytes that the locale's encoding does not have. */
    private static final char UNDECODED = '\uFFFD';

    private final CommandLine root;

    /** @param first the first argument. If it names a command, the others are left out, as each is slow to set up. */
    Parser(Consumer<Opening> window, String first) {
        root = new CommandLine(new WindowCommand(window));
        List<Action> commands = commands();
        List<Action> named = commands.stream()
                .filter(command -> nameOf(command).equals(first))
                .toList();
        (named.isEmpty() ? commands : named).forEach(root::addSubcommand);
        root.registerConverter(Language.class, CommonOptions::languageWith)
                .setAllowSubcommandsAsOptionParameters(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true);
    }

    static List<Action> commands() {
        return List.of(
                new CountCommand(),
                new SolveCommand(),
                new ShowCommand(),
                new CodeCommand(),
                new CheckCommand(),
                new ExportCommand());
    }

    static String nameOf(Action command) {
        return command.getClass().getAnnotation(Command.class).name();
    }

    Action parse(List<String> args) {
        if (args.stream().anyMatch(arg -> arg.indexOf(UNDECODED) >= 0)) {
            throw new BadInput("error.encoding");
        }
        try {
            ParseResult all = root.parseArgs(commandFirst(args).toArray(String[]::new));
            return action(all.hasSubcommand() ? all.subcommand() : all);
        } catch (ParameterException e) {
            throw reworded(e);
        }
    }

    private static Action action(ParseResult call) {
        CommandSpec command = call.commandSpec();
        if (call.isUsageHelpRequested()) {
            return new Usage(command);
        }
        return call.isVersionHelpRequested() ? Parser::printVersion : (Action) command.userObject();
    }

    private static void printVersion(Terminal terminal) throws IOException {
        // The version is in the app's module or the jar's manifest, so classes run from a folder have none.
        Module module = Parser.class.getModule();
        String version = module.isNamed()
                ? module.getDescriptor().rawVersion().orElse(null)
                : Parser.class.getPackage().getImplementationVersion();
        terminal.print(List.of(version == null ? terminal.words().say("help.unpackaged") : "Hanoi " + version));
    }

    /** Moves the command's name to the front, so that its options may stand on either side of it. */
    private List<String> commandFirst(List<String> args) {
        List<String> ordered = new ArrayList<>(args);
        for (int i = 0; i < args.size(); i++) {
            if (root.getSubcommands().containsKey(args.get(i)) && (i == 0 || !takesValue(args.get(i - 1)))) {
                Collections.rotate(ordered.subList(0, i + 1), 1);
                break;
            }
        }
        return ordered;
    }

    private boolean takesValue(String arg) {
        return Stream.concat(Stream.of(root), root.getSubcommands().values().stream())
                .map(command -> command.getCommandSpec().optionsMap().get(arg))
                .anyMatch(option -> option != null && option.arity().min() > 0);
    }

    private static BadInput reworded(ParameterException e) {
        if (e.getCause() instanceof BadInput refusal) {
            return refusal;
        }
        CommandSpec command = e.getCommandLine().getCommandSpec();
        String name = command.qualifiedName();
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return unknown(unmatched.getUnmatched().get(0), command);
        }
        if (e instanceof MissingParameterException missing
                && missing.getMissing().get(0) instanceof OptionSpec option) {
            return new BadInput("error.value.missing", option.longestName(), option.paramLabel(), name);
        }
        if (e.getArgSpec() instanceof OptionSpec option && option.arity().max() == 0) {
            return new BadInput("error.value.unwanted", option.longestName());
        }
        return new BadInput("error.call", name);
    }

    private static BadInput unknown(String arg, CommandSpec command) {
        if (arg.startsWith("-")) {
            List<String> options =
                    command.options().stream().map(OptionSpec::longestName).toList();
            return new BadInput("error.option", arg, command.qualifiedName(), options);
        }
        return command.subcommands().isEmpty()
                ? new BadInput("error.argument", arg, command.qualifiedName())
                : new BadInput(
                        "error.command", arg, List.copyOf(command.subcommands().keySet()));
    }
}
