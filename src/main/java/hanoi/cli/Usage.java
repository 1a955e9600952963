package hanoi.cli;

import hanoi.solver.Catalogue;
import hanoi.solver.Variant;
import hanoi.text.MoveFormat;
import hanoi.text.MoveList;
import hanoi.text.Template;
import hanoi.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Column;
import picocli.CommandLine.Help.TextTable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** {@code --help}: the options come from the command itself, and their wording from {@link Words}. */
record Usage(CommandSpec command) implements Action {
    @Override
    public void run(Terminal terminal) throws IOException {
        Words words = terminal.words();
        List<String> lines = new ArrayList<>();
        boolean hasCommands = !command.subcommands().isEmpty();
        lines.add(words.say(
                hasCommands ? "help.usage.root" : isCheck() ? "help.usage.check" : "help.usage",
                command.qualifiedName()));
        lines.add(words.say("help.command." + command.name()));
        if (hasCommands) {
            TextTable commands = table();
            command.subcommands()
                    .keySet()
                    .forEach(name -> commands.addRowValues(name, words.say("help.command." + name)));
            addSection(lines, words.say("help.commands"), commands);
        }
        TextTable options = table();
        command.options().forEach(option -> options.addRowValues(heading(option), description(option, words)));
        addSection(lines, words.say("help.options"), options);
        lines.addAll(List.of("", words.say("help.numbers"), words.say("help.example." + command.name())));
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

    private String description(OptionSpec option, Words words) {
        String id = option.longestName().substring("--".length());
        Object choices = switch (id) {
            case "puzzle" -> Catalogue.variants().stream().map(Variant::name).toList();
            case "disks" -> Catalogue.MOST_SIZES;
            case "format" -> MoveFormat.ids();
            case "template" -> Template.FIELDS;
            case "limit" -> MoveList.MOST_UNASKED;
            default -> "";
        };
        // An option may mean something else to one command: what to read, say, in place of what to write.
        String own = (isCheck()
                        ? "help.check."
                        : command.userObject() instanceof ExportCommand ? "help.export." : "help.option.")
                + id;
        return words.say(words.keys().contains(own) ? own : "help.option." + id, choices);
    }

    private boolean isCheck() {
        return command.userObject() instanceof CheckCommand;
    }
}
