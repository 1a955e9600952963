package hanoi.cli;

import hanoi.program.ProgramExample;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.MoveTemplate;
import hanoi.text.Messages;
import hanoi.text.MoveFormat;
import hanoi.text.MoveListWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Column;
import picocli.CommandLine.Help.TextTable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** {@code --help}: the options come from the command itself, and their wording from {@link Messages}. */
record HelpCommand(CommandSpec command) implements CliCommand {
    /** The window takes these for the text that it checks. */
    private static final List<String> READING_OPTIONS = List.of("template", "encoding");

    @Override
    public void run(Terminal terminal) throws IOException {
        Messages messages = terminal.messages();
        List<String> lines = new ArrayList<>();
        boolean hasCommands = !command.subcommands().isEmpty();
        lines.add(messages.get(
                hasCommands ? "help.usage.root" : isCheck() ? "help.usage.check" : "help.usage",
                command.qualifiedName()));
        lines.add(messages.get("help.command." + command.name()));
        if (hasCommands) {
            TextTable commands = table();
            command.subcommands()
                    .keySet()
                    .forEach(name -> commands.addRowValues(name, messages.get("help.command." + name)));
            addSection(lines, messages.get("help.commands"), commands);
        }
        TextTable options = table();
        command.options().forEach(option -> options.addRowValues(heading(option), description(option, messages)));
        addSection(lines, messages.get("help.options"), options);
        lines.addAll(List.of("", messages.get("help.numbers"), messages.get("help.example." + command.name())));
        terminal.print(lines);
    }

    private static TextTable table() {
        TextTable table = TextTable.forColumns(
                Help.defaultColorScheme(Help.Ansi.OFF),
                new Column(22, 2, Column.Overflow.SPAN),
                new Column(57, 0, Column.Overflow.WRAP));
        table.indentWrappedLines = 0;
        return table.setAdjustLineBreaksForWideCJKCharacters(true);
    }

    private static void addSection(List<String> lines, String title, TextTable table) {
        lines.addAll(List.of("", title));
        table.toString().lines().forEach(lines::add);
    }

    private static String heading(OptionSpec option) {
        return String.join(", ", option.names()) + (option.arity().max() == 0 ? "" : " " + option.paramLabel());
    }

    private String description(OptionSpec option, Messages messages) {
        String id = option.longestName().substring("--".length());
        Object choices = switch (id) {
            case "puzzle" -> Catalogue.types().stream().map(PuzzleType::name).toList();
            case "disks" -> Catalogue.MAX_SIZES;
            case "language" ->
                Arrays.stream(CodeLanguage.values()).map(CodeLanguage::id).toList();
            case "example" ->
                Arrays.stream(ProgramExample.values()).map(ProgramExample::id).toList();
            case "format" -> MoveFormat.ids();
            case "template" -> MoveTemplate.FIELDS;
            case "limit" -> MoveListWriter.MAX_WITHOUT_LIMIT;
            default -> "";
        };
        // A command may have its own help for an option: --template is what solve writes, but what check reads.
        String commandKey =
                (isCheck() || (command.userObject() instanceof WindowCommand && READING_OPTIONS.contains(id))
                                ? "help.check."
                                : command.userObject() instanceof ExportCommand ? "help.export." : "help.option.")
                        + id;
        return messages.get(messages.keys().contains(commandKey) ? commandKey : "help.option." + id, choices);
    }

    private boolean isCheck() {
        return command.userObject() instanceof CheckCommand;
    }
}
