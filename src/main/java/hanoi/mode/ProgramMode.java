package hanoi.mode;

import hanoi.check.Assignment;
import hanoi.check.Report;
import hanoi.mode.checking.PastRun;
import hanoi.mode.checking.ProgramSource;
import hanoi.mode.checking.ShownRun;
import hanoi.mode.explain.Headline;
import hanoi.mode.explain.RunNarrator;
import hanoi.program.ProgramChecker;
import hanoi.program.run.ProgramRunner;
import hanoi.program.run.RunOptions;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.support.BackgroundTasks;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.timeline.Moment;
import hanoi.timeline.Recording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Steps through a run of a student's own program. Only {@link #run} runs one, and only the user calls that. */
public final class ProgramMode extends JudgingMode {
    private static final int EXAMPLE_DISKS = 3;

    private final BackgroundTasks tasks;
    private final CheckMode checking;
    private final Stepping stepping = new Stepping(player);
    private Optional<ProgramSource> source = Optional.empty();
    private Optional<ShownRun> shown = Optional.empty();

    /** The source as a bookmark last gave it. Going to that bookmark again runs nothing a second time. */
    private Optional<ProgramSource> bookmarked = Optional.empty();

    /** What the run on the board was given to read. */
    private String input = "";

    /** Whether the program is a row of the class, so that the top bar sets the puzzle for both. */
    private boolean isInClass;

    ProgramMode(Setup setup, BackgroundTasks tasks, CheckMode checking) {
        super(setup);
        this.tasks = tasks;
        this.checking = checking;
    }

    /** A program is opened with its puzzle, and keeps it. */
    @Override
    public void enter(PuzzleChoice choice) {}

    public Optional<ProgramSource> source() {
        return source;
    }

    /** The run on the board, if the program has been run. */
    public Optional<ShownRun> shown() {
        return shown;
    }

    @Override
    public Optional<Report> report() {
        return shown.map(run -> run.checked().report());
    }

    public boolean isRunning() {
        return tasks.isRunning(BackgroundTasks.Kind.PROGRAM);
    }

    Stepping stepping() {
        return stepping;
    }

    void open(Bookmark bookmark) {
        if (!bookmark.program().equals(bookmarked)) {
            bookmark.program().ifPresent(program -> open(program, bookmark.assignment()));
            bookmarked = bookmark.program();
        }
        stepping.load(player.timeline());
        seekMistake();
        setStepSize(bookmark.stepSize());
        bookmark.place().ifPresent(place -> player.seek(place.momentIn(player.timeline())));
    }

    /** Shows a program, with its run if it has one. A pasted program that this replaces is kept for Undo. */
    void open(ProgramSource next, Assignment task) {
        Assignment old = assignment;
        source.filter(pasted -> pasted.file().isEmpty()
                        && pasted.example().isEmpty()
                        && pasted.checked().isEmpty())
                .ifPresent(pasted -> discarded.add(
                        new DiscardedWork.Entry(Message.of("work.program"), setup, id(), 0, () -> open(pasted, old))));
        source = Optional.of(next.with(next.checked()));
        isInClass = false;
        bookmarked = Optional.empty();
        assignment = next.example().isPresent()
                ? Assignment.OPEN.withPuzzle(
                        Optional.empty(), Optional.of(Setup.of(Catalogue.types().get(0), EXAMPLE_DISKS)))
                : task;
        acceptsAnyTarget = assignment.anyTarget();
        setup = assignment.setupFor(assignment.typeOrDefault().defaultSizes());
        input = next.options().inputFor(assignment);
        clear();
        if (next.runsAtOnce()) {
            run(next.options());
        }
        next.checked()
                .or(() -> next.example()
                        .map(example -> ProgramChecker.check(next.program(), example.trace(), assignment)))
                .map(ShownRun::of)
                .ifPresent(this::show);
    }

    /** Says that the program just opened is a row of the class. */
    void joinClass() {
        isInClass = true;
    }

    /** Reads the program's file again, and runs it in the background. */
    public void run(RunOptions options) {
        Assignment task = assignment;
        ProgramSource fresh = source.orElseThrow(() -> new BadInputException("error.program.none"))
                .afresh(options, task);
        source = Optional.of(fresh);
        input = options.inputFor(task);
        clear();
        tasks.start(
                BackgroundTasks.Kind.PROGRAM,
                progress -> ShownRun.of(ProgramChecker.check(
                        fresh.program(), ProgramRunner.run(fresh.program(), task, options, progress), task)),
                this::show);
    }

    public void stop() {
        tasks.cancel(BackgroundTasks.Kind.PROGRAM);
    }

    @Override
    void judgeAgain() {
        if (isInClass) {
            checking.takeSettingsOf(this);
        }
        Optional<PastRun> old =
                shown.map(run -> new PastRun(run.checked(), source.orElseThrow().options(), input));
        bookmarked = Optional.empty();
        clear();
        old.flatMap(run -> run.judgedBy(assignment)).map(ShownRun::of).ifPresent(this::show);
    }

    private void clear() {
        stop();
        if (shown.filter(run -> run.timeline().length().signum() == 0).isPresent()) {
            stepping.setSize(StepSize.MOVE);
        }
        shown = Optional.empty();
        stepping.load(Recording.from(puzzle().start()));
    }

    private void show(ShownRun run) {
        shown = Optional.of(run);
        setup = run.checked().report().setup();
        stepping.load(run.timeline());
        setStepSize(stepping.size());
        seekMistake();
    }

    /** A run without moves can only be stepped by line. */
    private void setStepSize(StepSize wanted) {
        stepping.setSize(shown.isPresent() && player.timeline().length().signum() == 0 ? StepSize.LINE : wanted);
    }

    public void seekMistake() {
        shown.flatMap(ShownRun::mistake).ifPresent(player::seek);
    }

    /** After the last move, one more step goes to the end of the run, where an illegal move or an error shows. */
    @Override
    public void forward() {
        if (stepping.size() != StepSize.LINE
                && player.destination().moves().equals(player.timeline().length())) {
            shown.ifPresent(run -> player.flyTo(run.timeline().end()));
        } else {
            stepping.forward();
        }
    }

    /** From between two moves, the first step back goes to the move before. */
    @Override
    public void back() {
        Moment lastMove = player.timeline().at(player.destination().moves());
        if (stepping.size() == StepSize.MOVE && !lastMove.equals(player.destination())) {
            player.flyTo(lastMove);
        } else {
            stepping.back();
        }
    }

    @Override
    public ModeId id() {
        return ModeId.PROGRAM;
    }

    @Override
    public boolean showsCalls() {
        return player.timeline().root().isPresent();
    }

    @Override
    public List<PanelId> panels() {
        List<PanelId> panels = new ArrayList<>(List.of(PanelId.CODE));
        if (showsCalls()) {
            panels.add(PanelId.TREE);
        }
        panels.addAll(PanelId.forAnyMoves(puzzle()));
        if (!checking.classList().submissions().isEmpty()) {
            panels.add(PanelId.FILES);
        }
        return panels;
    }

    @Override
    public Optional<Suggestion> suggestion() {
        return shown.filter(run -> player.flight().landed())
                .flatMap(run -> run.refusedAt(player.moment()))
                .map(move -> new Suggestion(move, true));
    }

    @Override
    public boolean isSolved() {
        return report().filter(report -> report.verdict().passes()).isPresent() && super.isSolved();
    }

    /** A pasted program cannot be named on a command line, so it gets the default {@link Mode#bookmark}. */
    @Override
    public Bookmark bookmark() {
        return source.filter(
                        named -> named.file().isPresent() || named.example().isPresent())
                .map(named -> named.example().isPresent() || shown.isEmpty()
                        ? named.with(Optional.empty())
                        : named.with(Optional.empty()).toRunWith(named.options()))
                .map(named -> Bookmark.of(setup).withProgram(named, assignment).withStepSize(stepping.size()))
                .map(start -> shown.isEmpty() ? start : start.withPlace(Place.of(player.moment(), player.timeline())))
                .orElseGet(super::bookmark);
    }

    /** The run comes along, so that an export runs nothing. */
    @Override
    public Bookmark replay() {
        Bookmark moves = super.replay();
        return source.map(program -> moves.withProgram(program.with(shown.map(ShownRun::checked)), assignment))
                .orElse(moves);
    }

    @Override
    public Headline headline() {
        return shown.map(run -> RunNarrator.headline(run, player.moment()))
                .orElseGet(() -> new Headline(
                        Message.of(isRunning() ? "program.running" : "program.waiting"),
                        source.map(program -> Message.of(
                                        isRunning() ? "program.stop" : "program.how",
                                        program.program().name()))
                                .orElse(Message.of("error.program.none")),
                        Message.of("program.unchanged"),
                        Optional.empty()));
    }
}
