package hanoi.mode;

import hanoi.check.Assignment;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.check.submission.Submission;
import hanoi.check.submission.UniqueNames;
import hanoi.mode.checking.CheckedText;
import hanoi.mode.checking.ClassList;
import hanoi.mode.checking.DisplayedText;
import hanoi.mode.checking.TextSource;
import hanoi.mode.explain.Headline;
import hanoi.model.Puzzle;
import hanoi.solver.FaultyProgram;
import hanoi.solver.Setup;
import hanoi.support.BackgroundTasks;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.timeline.Moment;
import hanoi.timeline.Recording;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks the output of students' programs. The moves of one text are replayed on the board, and the files of a folder
 * can be listed beside it with their verdicts.
 */
public final class CheckMode extends JudgingMode {

    private final BackgroundTasks tasks;

    private final ClassList classList;

    /** The chosen puzzle when this mode last read it. Until that changes, its own settings stay. */
    private Puzzle lastChosen;

    private DisplayedText text = DisplayedText.EMPTY;
    private @Nullable Report report;
    private TextSource source = TextSource.NONE;
    private Optional<Submission> chosenRow = Optional.empty();
    private boolean editing;

    CheckMode(Setup setup, BackgroundTasks tasks) {
        super(setup);
        this.tasks = tasks;
        lastChosen = setup.puzzle();
        classList = new ClassList(tasks);

        expect(setup, !setup.isStandard());
    }

    /** While a text or a class is open, it keeps the puzzle by which it was judged. */
    @Override
    public void enter(PuzzleChoice choice) {
        Setup chosen = choice.setup();
        if (isEmpty() && !chosen.puzzle().equals(lastChosen)) {
            lastChosen = chosen.puzzle();
            expect(chosen, !chosen.isStandard());
        }
    }

    /** Opens what {@code bookmark} has to check. If it has nothing, whatever is open stays as it was judged. */
    void open(Bookmark bookmark) {
        if (bookmark.hasText() || isEmpty()) {
            assign(bookmark.assignment());
        }
        bookmark.file().ifPresent(file -> open(List.of(file)));
        bookmark.checked().ifPresent(this::show);
        bookmark.place()
                .filter(place -> bookmark.hasText())
                .ifPresent(place -> player.seek(place.momentIn(player.timeline())));
    }

    private boolean isEmpty() {
        return source.equals(TextSource.NONE) && classList.paths().isEmpty();
    }

    /** Puts the text away, to make room for another. */
    public void closeText() {
        replaceText(TextSource.NONE);
    }

    public DisplayedText text() {
        return text;
    }

    @Override
    public Optional<Report> report() {
        return Optional.ofNullable(report);
    }

    public ClassList classList() {
        return classList;
    }

    /** Whether there is a text without a report, because checking is under way or was cancelled. */
    public boolean lacksReport() {
        return report == null && !source.equals(TextSource.NONE);
    }

    /** Whether the current text came from a file and has not been edited since. */
    public boolean isUneditedFile() {
        return source.file().isPresent() && source.typed().isEmpty();
    }

    /** The file that the text on the board came from. */
    public Optional<Submission> file() {
        return source.file();
    }

    /** The place in the class's list of the row that was last opened, here or in Program mode, or -1. */
    public int chosenIndex() {
        return chosenRow.map(classList.submissions()::indexOf).orElse(-1);
    }

    void choose(Submission row) {
        chosenRow = Optional.of(row);
    }

    public boolean isEditing() {
        return editing;
    }

    public void setEditing(boolean wanted) {
        if (wanted && isUneditedFile() && lacksReport()) {
            throw new BadInputException("error.check-mode.unread");
        }
        if (wanted && !text.isWhole()) {
            throw new BadInputException("error.check-mode.long");
        }
        editing = wanted;
    }

    @Override
    void judgeAgain() {
        source = source.withoutOwnPuzzle();
        checkText();
        classList.check(assignment);
    }

    public void paste(String pasted) {
        replaceText(TextSource.NONE.editedTo(pasted));
    }

    /** Replaces the current text with an edited version, and checks it again. */
    public void edit(String edited) {
        source = source.editedTo(edited);
        text = source.knownText();
        checkText();
    }

    public void show(FaultyProgram example) {
        replaceText(TextSource.of(example));
    }

    /** Opens a single file on the board. Several files, a folder or a zip are listed with their verdicts instead. */
    public void open(List<Path> paths) {
        editing = false;
        if (paths.size() == 1 && !Submission.isCollection(paths.get(0))) {
            open(Submission.of(paths.get(0)));
        } else {
            closeText();
            classList.open(paths, assignment);
        }
    }

    public void open(Submission submission) {
        replaceText(TextSource.of(submission));
    }

    /** A text that was pasted or edited is kept for Undo. */
    private void replaceText(TextSource next) {
        TextSource old = source;
        if (old.isUsersWork()) {
            discarded.add(new DiscardedWork.Entry(Message.of("work.text"), setup, id(), 0, () -> replaceText(old)));
        }
        editing = false;
        source = next;
        chosenRow = next.file();
        text = next.knownText();
        checkText();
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

    /** Goes to just before the first mistake, or to the end if no single move is to blame. */
    public void seekMistake() {
        player.seek(report().flatMap(Report::firstMistake)
                .map(mistake -> BigInteger.valueOf(mistake.after()))
                .orElse(player.timeline().length()));
    }

    /** The report's mistake or its stray move, but only while the board is paused just before it. */
    public Optional<Report.Mistake> mistakeHere() {
        return report().stream()
                .flatMap(shown -> Stream.concat(shown.stray().stream(), shown.mistake().stream()))
                .filter(mistake -> player.flight().landed()
                        && !player.isPlaying()
                        && player.moment().moves().intValue() == mistake.after())
                .findFirst();
    }

    @Override
    public ModeId id() {
        return ModeId.CHECK;
    }

    @Override
    public List<PanelId> panels() {
        List<PanelId> panels = new ArrayList<>(List.of(PanelId.TEXT));
        if (!classList.submissions().isEmpty()) {
            panels.add(PanelId.FILES);
        }
        panels.addAll(PanelId.forAnyMoves(puzzle()));
        return panels;
    }

    @Override
    public void onPanelChosen(PanelId panel) {
        editing = false;
    }

    /** A pasted or edited text cannot be named on a command line, so it gets the default {@link Mode#bookmark}. */
    @Override
    public Bookmark bookmark() {
        if (source.typed().isPresent()) {
            return super.bookmark();
        }
        Bookmark start = Bookmark.of(setup);
        Optional<Path> plainFile =
                file().filter(shown -> shown.entries().isEmpty()).map(Submission::file);
        return plainFile.isEmpty()
                ? start.withCheck(assignment, classList.paths().stream().findFirst())
                : start.withPlace(Place.afterMove(player.moment().moves())).withCheck(assignment, plainFile);
    }

    /** The text comes along, so that an export shows its verdict and ends on its mistake. */
    @Override
    public Bookmark replay() {
        Bookmark moves = super.replay();
        return report == null ? moves : moves.withChecked(new CheckedText(text, report));
    }

    @Override
    public Optional<Suggestion> suggestion() {
        return mistakeHere().flatMap(Report.Mistake::move).map(move -> new Suggestion(move, true));
    }

    @Override
    public Headline headline() {
        if (report == null) {
            return new Headline(
                    Message.of(lacksReport() ? "check-mode.unchecked" : "check-mode.heading"),
                    Message.of(classList.submissions().isEmpty() ? "check-mode.how" : "check-mode.pick"),
                    Message.of("check-mode.runs-if-asked"),
                    Optional.empty());
        }
        Verdict verdict = report.verdict();
        Moment moment = player.moment();
        // Where checking stopped early, "Move 7 of 7" would suggest that the text has no more moves.
        boolean stopped = (verdict == Verdict.ILLEGAL || verdict == Verdict.UNREADABLE)
                && moment.moves().equals(player.timeline().length());
        boolean atStray = report.stray().isPresent() && mistakeHere().equals(report.stray());
        return new Headline(
                // The move that the board crosses out here breaks no rule.
                Message.of(
                        atStray && verdict == Verdict.ILLEGAL
                                ? "check-mode.wrong-way"
                                : "check-mode.verdict." + verdict.id()),
                verdict.passes() && suggestion().isPresent()
                        ? Message.of(
                                "check-mode.strayed",
                                mistakeHere().orElseThrow().line())
                        : atStray ? report.lead() : report.message(),
                withFileName(
                        stopped
                                ? Message.of("check-mode.stopped", moment.moves())
                                : Headline.counter(moment, player.timeline())),
                Optional.empty());
    }

    /** Says when the verdict is on an edited text, since the list keeps the verdict on the file itself. */
    private Message withFileName(Message counter) {
        return file().filter(shown -> !isUneditedFile())
                .map(shown -> Message.of(
                        "caption.joined",
                        Message.of("check-mode.file.edited", UniqueNames.printable(shown.shortName())),
                        counter))
                .orElse(counter);
    }

    /** The old report goes at once, so that none is ever shown beside a text or settings that it was not made from. */
    private void checkText() {
        Assignment settings = assignment;
        TextSource checked = source;
        report = null;
        player.load(Recording.from(puzzle().start()));
        if (lacksReport()) {
            tasks.start(BackgroundTasks.Kind.TEXT, progress -> checked.check(settings, progress), this::show);
        }
    }

    /** Shows a finished check. If the text failed, the board jumps to the mistake. */
    private void show(CheckedText checked) {
        text = checked.text();
        report = checked.report();
        setup = report.setup();
        player.load(report.moves());
        if (!report.verdict().passes()) {
            seekMistake();
        }
    }
}
