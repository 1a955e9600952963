package hanoi.cli;

import hanoi.check.Assignment;
import hanoi.check.Checker;
import hanoi.check.Folders;
import hanoi.check.Report;
import hanoi.cli.report.CsvReportPrinter;
import hanoi.cli.report.FullReportPrinter;
import hanoi.cli.report.JsonReportPrinter;
import hanoi.cli.report.ReportPrinter;
import hanoi.cli.report.TableReportPrinter;
import hanoi.options.PegOption;
import hanoi.options.PuzzleOptions;
import hanoi.options.ReadingOptions;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import hanoi.support.ProgressListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hanoi check}: judges what programs printed. */
@Command(name = "check")
final class CheckCommand implements CliCommand {
    private static final String STANDARD_INPUT = "-";

    @Mixin
    private PuzzleOptions puzzle;

    @Option(names = "--json")
    private boolean json;

    @Option(names = "--csv")
    private boolean csv;

    @Mixin
    private PegOption pegs;

    @Mixin
    private ReadingOptions reading;

    @Parameters(paramLabel = "FILE|FOLDER")
    private List<String> names = new ArrayList<>();

    @Mixin
    CommonOptions common;

    private boolean failed;

    @Override
    public void run(Terminal terminal) throws IOException {
        if (json && csv) {
            throw new BadInputException("error.check.both");
        }
        Assignment assignment = reading.assignment(puzzle, pegs);
        Notation notation = pegs.namesFor(puzzle.setup())
                .map(given -> Notation.DEFAULT.with(Notation.Setting.PEGS, given.toString()))
                .orElse(Notation.DEFAULT);
        List<Path> files = files();
        boolean alone = names.size() <= 1 && names.stream().noneMatch(name -> Files.isDirectory(path(name)));
        ReportPrinter results = json
                ? new JsonReportPrinter(terminal)
                : csv
                        ? new CsvReportPrinter(terminal)
                        : alone ? new FullReportPrinter(terminal) : new TableReportPrinter(terminal, files);
        for (Path file : files) {
            Report report = file.toString().equals(STANDARD_INPUT)
                    ? Checker.check(terminal.in(), assignment, ProgressListener.NONE)
                    : Checker.check(file, assignment, ProgressListener.NONE);
            failed |= !report.verdict().passes();
            results.add(
                    file.toString(),
                    report,
                    notation.forPegs(report.setup().puzzle().rules().pegs()));
        }
        results.finish();
    }

    @Override
    public boolean foundFault() {
        return failed;
    }

    /** One missing name is a wrong call. Among several it gets a row, so that the others are still checked. */
    private List<Path> files() {
        List<Path> files = new ArrayList<>();
        for (String name : names.isEmpty() ? List.of(STANDARD_INPUT) : names) {
            Path path = path(name);
            if (names.size() == 1 && !name.equals(STANDARD_INPUT) && Files.notExists(path)) {
                throw new BadInputException("error.check.missing", name);
            }
            try {
                files.addAll(Files.isDirectory(path) ? Folders.filesIn(path) : List.of(path));
            } catch (IOException e) {
                // Checking the folder as a file reports why it cannot be opened.
                files.add(path);
            }
        }
        if (files.isEmpty()) {
            throw new BadInputException("error.check.empty", names);
        }
        return files;
    }

    private static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException("error.check.missing", name);
        }
    }
}
