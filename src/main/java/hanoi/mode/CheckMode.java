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

/** Checking what students' programs printed: one text on the board, and perhaps a folder of others beside it. */
public final class CheckMode implements Mode {

    private record Checked(DisplayedText shown, Report report) {}

    private final BackgroundTasks tasks;
    private final Player player;
    private Assignment assignment;

    /** An example brings its own puzzle, which must not outlast it. */
    private @Nullable Assignment ofExample;

    private Setup setup;
    private DisplayedText text = DisplayedText.EMPTY;
    private @Nullable Report report;
    private List<Path> folder = List.of();
    private List<CheckedFile> checkedFiles = List.of();
    private @Nullable Path file;
    private @Nullable String typed;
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

    /** Whether the text on the board is a file's, unchanged. */
    public boolean isUneditedFile() {
        return file != null && typed == null;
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
            throw new BadInputException("error.review.long");
        }
        editing = wanted;
    }

    /** Judges against {@code task}; unless {@code exactly}, only against its puzzle, with the disks inferred. */
    public void expect(Setup task, boolean exactly) {
        boolean named = exactly || !task.type().equals(Catalogue.types().get(0));
        // A text keeps its setup until its new report arrives, since the moves on the board belong to that.
        if (report == null) {
            setup = task;
            player.load(Recording.from(task.puzzle().start()));
        }
        assign(assignment.withPuzzle(
                Optional.of(task.type()).filter(type -> named),
                Optional.of(task).filter(given -> exactly)));
    }

    public void assign(Assignment next) {
        assignment = next;
        ofExample = null;
        checkText();
        checkFolder();
    }

    public void paste(String text) {
        editing = false;
        ofExample = null;
        file = null;
        edit(text);
    }

    /** Another version of the same text. */
    public void edit(String text) {
        typed = text;
        checkText();
    }

    public void show(FaultyProgram example) {
        editing = false;
        typed = example.output();
        file = null;
        ofExample = Assignment.OPEN.withPuzzle(Optional.of(example.setup().type()), Optional.of(example.setup()));
        checkText();
    }

    /** One file goes on the board. Several, or a folder, are listed with their verdicts. */
    public void open(List<Path> paths) {
        editing = false;
        if (paths.size() == 1 && !Files.isDirectory(paths.get(0))) {
            ofExample = null;
            file = paths.get(0);
            typed = null;
            checkText();
        } else {
            folder = paths;
            checkedFiles = List.of();
            checkFolder();
        }
    }

    /** The line of the move on the board, or 0. */
    public int currentLine() {
        int move = player.moment().moves().intValue();
        return report == null || move == 0 ? 0 : report.lineOfMove().applyAsInt(move);
    }

    /** Goes to the last move made by the end of {@code line}. */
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

    /** Goes to where things went wrong, which is the end if they never did at one place. */
    public void seekMistake() {
        player.seek(report().flatMap(Report::mistake)
                .map(mistake -> BigInteger.valueOf(mistake.after()))
                .orElse(player.timeline().length()));
    }

    /** The mistake, while the board rests just before it. */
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
    public boolean takeChoice(Setup chosen, boolean withDisks) {
        expect(chosen, withDisks);
        return true;
    }

    /** A pasted or edited text cannot be named on a command line, and so gets the default. */
    @Override
    public Bookmark bookmark() {
        if (typed != null) {
            return Mode.super.bookmark();
        }
        Bookmark start = Bookmark.of(setup);
        return file == null
                ? start.checking(assignment, folder.stream().findFirst())
                : start.withPlace(Place.afterMove(player.moment().moves())).checking(assignment, file());
    }

    @Override
    public Optional<Suggestion> suggestion() {
        return mistakeHere().flatMap(Report.Mistake::move).map(move -> new Suggestion(move, true));
    }

    @Override
    public Headline headline() {
        Moment moment = player.moment();
        if (report == null) {
            return new Headline(
                    Message.of("review.heading"),
                    Message.of("review.aside"),
                    Message.of(checkedFiles.isEmpty() ? "review.how" : "review.pick"),
                    Optional.empty());
        }
        boolean atEitherEnd = player.flight().landed()
                && (moment.moves().signum() == 0
                        || moment.moves().equals(player.timeline().length()));
        if (suggestion().isPresent()) {
            Message detail = report.verdict().passes()
                    ? Message.of("review.strayed", mistakeHere().orElseThrow().line())
                    : report.message();
            return headed(report.verdict(), detail, Optional.empty());
        }
        Remark.Tone tone = report.verdict().passes() ? Remark.Tone.GOOD : Remark.Tone.BAD;
        return atEitherEnd
                ? headed(
                        report.verdict(),
                        report.message(),
                        Remark.of(tone, "review.verdict." + report.verdict().id()))
                : headed(report.verdict(), Narrator.of(moment, puzzle()), Optional.empty());
    }

    /** Where a text was stopped, "Move 7 of 7" would say that it has no more. */
    private Headline headed(Verdict verdict, Message detail, Optional<Remark> remark) {
        BigInteger made = player.moment().moves();
        boolean stopped = verdict == Verdict.ILLEGAL || verdict == Verdict.UNREADABLE;
        return stopped && made.equals(player.timeline().length())
                ? new Headline(Message.of("review.stopped"), Message.of("review.stopped.after", made), detail, remark)
                : Headline.at(made, player.timeline(), detail, remark);
    }

    private void checkText() {
        Assignment asked = Objects.requireNonNullElse(ofExample, assignment);
        Path source = file;
        String text = typed;
        if (text == null && source != null) {
            tasks.start(
                    BackgroundTasks.Kind.TEXT,
                    progress -> new Checked(textOf(source), Checker.check(source, asked, progress)),
                    this::present);
        } else if (text != null) {
            tasks.start(
                    BackgroundTasks.Kind.TEXT,
                    progress -> new Checked(new DisplayedText(text, true), Checker.check(text, asked, progress)),
                    this::present);
        }
    }

    private static DisplayedText textOf(Path source) {
        try {
            String text = Checker.text(source, DisplayedText.MAX_CHARACTERS);
            return new DisplayedText(text, text.length() < DisplayedText.MAX_CHARACTERS);
        } catch (IOException e) {
            // The report says why the file cannot be read.
            return DisplayedText.EMPTY;
        }
    }

    /** A failure opens where it can be seen. */
    private void present(Checked checked) {
        text = checked.shown();
        report = checked.report();
        setup = report.setup();
        player.load(report.moves());
        if (!report.verdict().passes()) {
            seekMistake();
        }
    }

    private void checkFolder() {
        Assignment asked = assignment;
        List<Path> paths = folder;
        if (!paths.isEmpty()) {
            tasks.start(
                    BackgroundTasks.Kind.FOLDER,
                    progress -> CheckedFile.judge(paths, asked, progress),
                    found -> checkedFiles = found);
        }
    }
}
