package hanoi.cli;

import hanoi.mode.StartupOptions;
import hanoi.options.OptionErrors;
import hanoi.support.BadInputException;
import hanoi.support.Release;
import hanoi.text.Language;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Reads the arguments with picocli. */
final class ArgumentParser {
    /** What Java puts in an argument for bytes that the locale's encoding does not have. */
    private static final char UNDECODED = '\uFFFD';

    /** The question mark that begins a long Windows path, and one on its own, as in a call for help. */
    private static final Pattern MEANT_MARK = Pattern.compile("^\\\\\\\\\\?\\\\|^[-/]?\\?$");

    private final CommandLine root;

    ArgumentParser(Consumer<StartupOptions> window) {
        root = new CommandLine(new WindowCommand(window))
                .addSubcommand(new CountCommand())
                .addSubcommand(new SolveCommand())
                .addSubcommand(new ShowCommand())
                .addSubcommand(new CodeCommand())
                .addSubcommand(new CheckCommand())
                .addSubcommand(new ExportCommand())
                .registerConverter(Language.class, CommonOptions::languageWith)
                .setAllowSubcommandsAsOptionParameters(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true);
    }

    CliCommand parse(List<String> args) {
        if (args.stream().anyMatch(arg -> arg.indexOf(UNDECODED) >= 0)) {
            throw new BadInputException("error.encoding");
        }
        if (System.getProperty("os.name").startsWith("Windows")) {
            refuseLostCharacters(args);
        }
        try {
            ParseResult all = root.parseArgs(commandFirst(args).toArray(String[]::new));
            return action(all.hasSubcommand() ? all.subcommand() : all);
        } catch (ParameterException e) {
            throw OptionErrors.reworded(e);
        }
    }

    private static CliCommand action(ParseResult call) {
        CommandSpec command = call.commandSpec();
        if (call.isUsageHelpRequested()) {
            return new HelpCommand(command);
        }
        return call.isVersionHelpRequested() ? ArgumentParser::printVersion : (CliCommand) command.userObject();
    }

    private static void printVersion(Terminal terminal) throws IOException {
        terminal.print(List.of(Release.version()
                .map(version -> "Hanoi " + version)
                .orElse(terminal.messages().get("help.unpackaged"))));
    }

    /**
     * Windows passes "?" for each character that its code page lacks. No file there has one in its name, so only in a
     * template can it be meant, and there only a run of them is refused.
     */
    static void refuseLostCharacters(List<String> args) {
        for (int i = 0; i < args.size(); i++) {
            String arg = args.get(i);
            boolean isTemplate =
                    arg.startsWith("--template=") || (i > 0 && args.get(i - 1).equals("--template"));
            if (isTemplate
                    ? arg.contains("??")
                    : MEANT_MARK.matcher(arg).replaceFirst("").contains("?")) {
                throw new BadInputException("error.encoding.windows", arg);
            }
        }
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
}
