package hanoi.mode;

import hanoi.check.Assignment;
import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.solver.Catalogue;
import hanoi.solver.FaultyProgram;
import hanoi.solver.Setup;
import hanoi.support.BackgroundTasks;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.timeline.Moment;
import hanoi.timeline.Recording;
import hanoi.timeline.play.Player;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Checks the output of students' programs. The moves of one text are replayed on the board, and the files of a folder
 * can be listed beside it with their verdicts.
 */
public final class CheckMode implements Mode {

    private record Checked(DisplayedText shown, Report report) {}

    private final BackgroundTasks tasks;
    private final Player player;
    private Assignment assignment;

    /** Used in place of {@link #assignment} while a built-in example is shown, since each has its own puzzle. */
    private @Nullable Assignment exampleAssignment;

    private Setup setup;
    private DisplayedText text = DisplayedText.EMPTY;
    private @Nullable Report report;
    private List<Path> folder = List.of();
    private List<CheckedFile> checkedFiles = List.of();
    private @Nullable Path file;
    private @Nullable String typedText;
    private boolean editing;

    CheckMode(Setup setup, BackgroundTasks tasks) {
        this.tasks = tasks;
        this.setup = setup;
        player = new Player(Recording.from(setup.puzzle().start()));
        assignment = Assignment.OPEN;
        expect(setup, !setup.isStandard());
    }

    /** What the moves on the board are judged against. */
    @Override
    public Setup setup() {
        return setup;
    }

    public Assignment assignment() {
        return assignment;
    }

    public DisplayedText text() {
        return text;
    }

    public Optional<Report> report() {
        return Optional.ofNullable(report);
    }

    public List<CheckedFile> checkedFiles() {
        return checkedFiles;
    }

    /** Whether the current text came from a file and has not been edited since. */
    public boolean isUneditedFile() {
        return file != null && typedText == null;
    }

    /** The file that the text on the board came from. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public boolean isEditing() {
        return editing;
    }

    public void setEditing(boolean wanted) {
        if (wanted && !text.isWhole()) {
            throw new BadInputException("error.check-mode.long");
        }
        editing = wanted;
    }

    /**
     * Sets the puzzle that texts are judged against. If {@code exactly} is false, only the type of puzzle is used, and
     * the number of disks is inferred from each text.
     */
    public void expect(Setup expected, boolean exactly) {
        boolean named = exactly || !expected.type().equals(Catalogue.types().get(0));
        // The moves on the board belong to the old setup, so keep it until the new report arrives.
        if (report == null) {
            setup = expected;
            player.load(Recording.from(expected.puzzle().start()));
        }
        assign(assignment
                .withPuzzle(
                        Optional.of(expected.type()).filter(type -> named),
                        Optional.of(expected).filter(given -> exactly))
                .withTarget(expected.target().filter(peg -> !exactly && !expected.isDefault())));
    }

    public void assign(Assignment next) {
        assignment = next;
        exampleAssignment = null;
        checkText();
        checkFolder();
    }

    public void paste(String text) {
        editing = false;
        exampleAssignment = null;
        file = null;
        edit(text);
    }

    /** Replaces the current text with an edited version, and checks it again. */
    public void edit(String text) {
        typedText = text;
        checkText();
    }

    public void show(FaultyProgram example) {
        editing = false;
        typedText = example.output();
        file = null;
        exampleAssignment =
                Assignment.OPEN.withPuzzle(Optional.of(example.setup().type()), Optional.of(example.setup()));
        checkText();
    }

    /** Opens a single file on the board. Several files, or a folder, are listed with their verdicts instead. */
    public void open(List<Path> paths) {
        editing = false;
        if (paths.size() == 1 && !Files.isDirectory(paths.get(0))) {
            exampleAssignment = null;
            file = paths.get(0);
            typedText = null;
            checkText();
        } else {
            folder = paths;
            checkedFiles = List.of();
            checkFolder();
        }
    }

    /** The number of the text's line that holds the current move, or 0 if there is no current move. */
    public int currentLine() {
        int move = player.moment().moves().intValue();
        return report == null || move == 0 ? 0 : report.lineOfMove().applyAsInt(move);
    }

    /** Goes to the last move written on or before {@code line}, which it finds by binary search. */
    public void seekLine(int line) {
        int made = 0;
        int tooMany = player.timeline().length().intValue() + 1;
        while (report != null && tooMany - made > 1) {
            int middle = (made + tooMany) >>> 1;
            if (report.lineOfMove().applyAsInt(middle) <= line) {
                made = middle;
            } else {
                tooMany = middle;
            }
        }
        player.seek(BigInteger.valueOf(made));
    }

    /** Goes to just before the mistake, or to the end if no single move is to blame. */
    public void seekMistake() {
        player.seek(report().flatMap(Report::mistake)
                .map(mistake -> BigInteger.valueOf(mistake.after()))
                .orElse(player.timeline().length()));
    }

    /** The report's mistake, but only while the board is paused just before it. */
    public Optional<Report.Mistake> mistakeHere() {
        return report().flatMap(Report::mistake)
                .filter(mistake -> player.flight().landed()
                        && !player.isPlaying()
                        && player.moment().moves().intValue() == mistake.after());
    }

    @Override
    public Player player() {
        return player;
    }

    @Override
    public ModeId id() {
        return ModeId.CHECK;
    }

    @Override
    public List<PanelId> panels() {
        List<PanelId> panels = new ArrayList<>(List.of(PanelId.TEXT));
        if (!checkedFiles.isEmpty()) {
            panels.add(PanelId.FILES);
        }
        panels.addAll(PanelId.forAnyMoves(puzzle()));
        return panels;
    }

    @Override
    public boolean hasOwnPanels() {
        return true;
    }

    @Override
    public void onPanelChosen(PanelId panel) {
        editing = false;
    }

    @Override
    public Setup chosenSetup(Setup shared) {
        return setup;
    }

    @Override
    public boolean handleChoice(Setup chosen, boolean withDisks) {
        expect(chosen, withDisks);
        return true;
    }

    /** A pasted or edited text cannot be named on a command line, so it gets the default {@link Mode#bookmark}. */
    @Override
    public Bookmark bookmark() {
        if (typedText != null) {
            return Mode.super.bookmark();
        }
        Bookmark start = Bookmark.of(setup);
        return file == null
                ? start.withCheck(assignment, folder.stream().findFirst())
                : start.withPlace(Place.afterMove(player.moment().moves())).withCheck(assignment, file());
    }

    @Override
    public Optional<Suggestion> suggestion() {
        return mistakeHere().flatMap(Report.Mistake::move).map(move -> new Suggestion(move, true));
    }

    @Override
    public Headline headline() {
        if (report == null) {
            return new Headline(
                    Message.of("check-mode.heading"),
                    Message.of(checkedFiles.isEmpty() ? "check-mode.how" : "check-mode.pick"),
                    Message.of("check-mode.never-runs"),
                    Optional.empty());
        }
        Verdict verdict = report.verdict();
        Moment moment = player.moment();
        // Where checking stopped early, "Move 7 of 7" would suggest that the text has no more moves.
        boolean stopped = (verdict == Verdict.ILLEGAL || verdict == Verdict.UNREADABLE)
                && moment.moves().equals(player.timeline().length());
        return new Headline(
                Message.of("check-mode.verdict." + verdict.id()),
                verdict.passes() && suggestion().isPresent()
                        ? Message.of(
                                "check-mode.strayed",
                                mistakeHere().orElseThrow().line())
                        : report.message(),
                stopped
                        ? Message.of("check-mode.stopped", moment.moves())
                        : Headline.counter(moment, player.timeline()),
                Optional.empty());
    }

    private void checkText() {
        Assignment assignmentToUse = Objects.requireNonNullElse(exampleAssignment, assignment);
        Path source = file;
        String text = typedText;
        if (text == null && source != null) {
            tasks.start(
                    BackgroundTasks.Kind.TEXT,
                    progress -> new Checked(
                            textOf(source, assignmentToUse), Checker.check(source, assignmentToUse, progress)),
                    this::showResult);
        } else if (text != null) {
            tasks.start(
                    BackgroundTasks.Kind.TEXT,
                    progress ->
                            new Checked(new DisplayedText(text, true), Checker.check(text, assignmentToUse, progress)),
                    this::showResult);
        }
    }

    private static DisplayedText textOf(Path source, Assignment assignment) {
        try {
            String text = Checker.text(source, assignment, DisplayedText.MAX_CHARACTERS);
            return new DisplayedText(text, text.length() < DisplayedText.MAX_CHARACTERS);
        } catch (IOException e) {
            // The report says why the file cannot be read.
            return DisplayedText.EMPTY;
        }
    }

    /** Shows a finished check. If the text failed, the board jumps to the mistake. */
    private void showResult(Checked checked) {
        text = checked.shown();
        report = checked.report();
        setup = report.setup();
        player.load(report.moves());
        if (!report.verdict().passes()) {
            seekMistake();
        }
    }

    private void checkFolder() {
        Assignment assignmentToUse = assignment;
        List<Path> paths = folder;
        if (!paths.isEmpty()) {
            tasks.start(
                    BackgroundTasks.Kind.FOLDER,
                    progress -> CheckedFile.judge(paths, assignmentToUse, progress),
                    found -> checkedFiles = found);
        }
    }
}
