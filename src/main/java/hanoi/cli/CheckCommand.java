package hanoi.cli;

import hanoi.check.Assignment;
import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionFinder;
import hanoi.export.AtomicFiles;
import hanoi.export.marks.FeedbackFolder;
import hanoi.export.marks.Marking;
import hanoi.export.marks.MarksFormat;
import hanoi.options.PegOption;
import hanoi.options.ReadingOptions;
import hanoi.options.RunningOptions;
import hanoi.program.ProgramPool;
import hanoi.program.run.RunOptions;
import hanoi.program.source.Roster;
import hanoi.solver.PuzzleOptions;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import hanoi.support.ProgressListener;
import hanoi.text.Messages;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hanoi check}: judges what programs printed, or with {@code --run} the programs themselves. */
@Command(name = "check")
final class CheckCommand implements CliCommand {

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

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE")
    private @Nullable String output;

    @Option(names = "--feedback", paramLabel = "FOLDER")
    private @Nullable String feedback;

    @Option(names = "--run")
    private boolean runs;

    @Mixin
    private RunningOptions running;

    @Parameters(paramLabel = "FILE|FOLDER|ZIP")
    private List<String> names = new ArrayList<>();

    @Mixin
    CommonOptions common;

    private boolean failed;

    @Override
    public void run(Terminal terminal) throws IOException {
        if (json && csv) {
            throw new BadInputException("error.check.both");
        }
        RunOptions runOptions = running.read(runs);
        if (runs && names.isEmpty()) {
            throw new BadInputException("error.check.run");
        }
        Assignment assignment = reading.assignment(puzzle, pegs);
        Notation notation = assignment
                .pegs()
                .map(given -> Notation.DEFAULT.with(Notation.Setting.PEGS, given.toString()))
                .orElse(Notation.DEFAULT);
        Optional<Path> marksFile = Optional.ofNullable(output).map(CheckCommand::path);
        Optional<Path> feedbackFolder = Optional.ofNullable(feedback).map(CheckCommand::path);
        List<Path> paths = paths();
        List<Submission> submissions = submissions(paths, assignment, marksFile, feedbackFolder);
        Messages messages = new Messages(terminal.language(), notation);
        Roster roster = runs
                ? Roster.of(submissions, assignment.encoding(), ProgressListener.NONE)
                : new Roster(submissions, Map.of());
        MarksFormat format = format(paths, marksFile);
        int passed;
        try (ProgressLine progress = new ProgressLine(
                        terminal, roster.programs().size(), runs && ProgressLine.errorsGoToTerminal());
                ProgramPool pool = ProgramPool.start(roster.programs(), assignment, runOptions, progress)) {
            Marking marking = new Marking(
                    roster.rows(),
                    assignment,
                    messages,
                    terminal.in(),
                    runs ? Optional.of(pool::take) : Optional.empty());
            Writer out = progress.above(format.isForMachines() ? terminal.forMachines() : terminal.forPeople());
            passed = marksFile.isPresent()
                    ? marking.save(format, marksFile.get(), feedbackFolder, ProgressListener.NONE)
                    : marking.write(format, out, feedbackFolder, ProgressListener.NONE);
            out.flush();
        } catch (CancellationException byCtrlC) {
            failed = true;
            return;
        }
        if (marksFile.isPresent()) {
            terminal.print(List.of(
                    terminal.messages()
                            .get("results.tally", passed, roster.rows().size()),
                    marksFile.get().toString()));
        }
        failed = passed < roster.rows().size();
    }

    private MarksFormat format(List<Path> paths, Optional<Path> marksFile) {
        if (json || csv) {
            return json ? MarksFormat.JSON : MarksFormat.CSV;
        }
        boolean alone = paths.size() == 1 && !Submission.isCollection(paths.get(0));
        return marksFile.flatMap(MarksFormat::ofEnding).orElse(alone ? MarksFormat.FULL : MarksFormat.TABLE);
    }

    @Override
    public boolean foundFault() {
        return failed;
    }

    /** One missing name is a wrong call. Among several it gets a row, so that the others are still checked. */
    private List<Path> paths() {
        List<Path> paths = (names.isEmpty() ? List.of(Marking.STANDARD_INPUT) : names)
                .stream().map(CheckCommand::path).toList();
        if (names.size() == 1 && !names.get(0).equals(Marking.STANDARD_INPUT) && Files.notExists(paths.get(0))) {
            throw new BadInputException("error.check.missing", names.get(0));
        }
        return paths;
    }

    /** The marks and the reports of an earlier run may lie in the folder that is checked, and are nobody's work. */
    private static List<Submission> submissions(
            List<Path> paths, Assignment assignment, Optional<Path> marksFile, Optional<Path> feedbackFolder) {
        Predicate<Path> isMarksFile = file -> marksFile
                .filter(marks -> marks.toAbsolutePath()
                        .normalize()
                        .equals(file.toAbsolutePath().normalize()))
                .isPresent();
        if (marksFile
                .map(AtomicFiles::realPath)
                .filter(paths.stream().map(AtomicFiles::realPath).toList()::contains)
                .isPresent()) {
            throw new BadInputException("error.check.overwrite", marksFile.orElseThrow());
        }
        return SubmissionFinder.find(paths, assignment.encoding()).stream()
                .filter(row -> !isMarksFile.test(row.file()))
                .filter(row -> feedbackFolder
                        .filter(folder -> FeedbackFolder.holds(folder, row.file()))
                        .isEmpty())
                .toList();
    }

    private static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException("error.check.missing", name);
        }
    }
}
