package hanoi.mode.checking;

import hanoi.check.Assignment;
import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionFinder;
import hanoi.check.submission.SubmissionReader;
import hanoi.program.CheckedProgram;
import hanoi.program.ProgramPool;
import hanoi.program.ProgramRemarks;
import hanoi.program.run.RunOptions;
import hanoi.program.source.Roster;
import hanoi.program.trace.StudentProgram;
import hanoi.support.BackgroundTasks;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What a class has handed in, with a verdict on each submission once it has been checked with the current settings. A
 * program runs only by {@link #runPrograms}. Under new settings its run is judged again, if it would read the same input.
 */
public final class ClassList {
    /** The verdict on one submission, and its reason. */
    public record Mark(Verdict verdict, Message message) {
        private static Mark of(Report report) {
            return new Mark(report.verdict(), report.lead());
        }
    }

    private record Checked(Roster roster, Map<Submission, Mark> texts, boolean isCurrent) {}

    private final BackgroundTasks tasks;
    private List<Path> paths = List.of();
    private Checked checked = new Checked(Roster.EMPTY, Map.of(), false);

    /** Filled by other threads as each program ends. New settings get a new map, which an old run cannot reach. */
    private Map<Submission, CheckedProgram> results = new ConcurrentHashMap<>();

    /** Unlike the results, these last until another class is opened. */
    private Map<Submission, PastRun> lastRuns = new ConcurrentHashMap<>();

    /** The marks as they were last saved. */
    private List<Optional<Mark>> saved = List.of();

    public ClassList(BackgroundTasks tasks) {
        this.tasks = tasks;
    }

    /** The files, folders or zips that were opened. */
    public List<Path> paths() {
        return paths;
    }

    public List<Submission> submissions() {
        return checked.roster().rows();
    }

    public boolean hasPrograms() {
        return !checked.roster().programs().isEmpty();
    }

    /** The program of this row, as it was when the class was listed. */
    public Optional<StudentProgram> programOf(Submission submission) {
        return Optional.ofNullable(checked.roster().programs().get(submission));
    }

    /** What came of running this row's program with the current settings, if only that Python or a JDK is missing. */
    public Optional<CheckedProgram> resultOf(Submission submission) {
        return Optional.ofNullable(results.get(submission));
    }

    public Optional<Mark> markOf(Submission submission) {
        return resultOf(submission)
                .filter(result -> new ProgramRemarks(result).wasRun())
                .map(result -> Mark.of(result.report()))
                .or(() -> Optional.ofNullable(checked.texts().get(submission)));
    }

    /** Whether the list is without its verdicts, because checking is under way or was cancelled. */
    public boolean lacksMarks() {
        return !checked.isCurrent() && !submissions().isEmpty();
    }

    /** The mark of each row, in order. */
    public List<Optional<Mark>> marks() {
        return submissions().stream().map(this::markOf).toList();
    }

    public void noteSaved(List<Optional<Mark>> marks) {
        saved = marks;
    }

    public boolean hasUnsavedMarks() {
        return marks().stream().anyMatch(Optional::isPresent) && !marks().equals(saved);
    }

    public long passes() {
        return submissions().stream()
                .flatMap(row -> markOf(row).stream())
                .filter(mark -> mark.verdict().passes())
                .count();
    }

    /** The programs that have no verdict yet, in the order of their rows. */
    public Map<Submission, StudentProgram> notRun() {
        Map<Submission, StudentProgram> waiting =
                new LinkedHashMap<>(checked.roster().programs());
        waiting.keySet().removeIf(row -> markOf(row).isPresent());
        return waiting;
    }

    public boolean canRun() {
        return checked.isCurrent() && !notRun().isEmpty() && !tasks.isRunning(BackgroundTasks.Kind.MARKING);
    }

    /** Runs the programs that have no verdict yet. If that is stopped, those that had ended keep theirs. */
    public void runPrograms(Assignment assignment, RunOptions options) {
        Map<Submission, StudentProgram> waiting = notRun();
        Map<Submission, CheckedProgram> kept = results;
        Map<Submission, PastRun> runs = lastRuns;
        if (canRun()) {
            tasks.start(
                    BackgroundTasks.Kind.MARKING,
                    progress -> {
                        try (ProgramPool pool = ProgramPool.start(waiting, assignment, options, progress)) {
                            pool.takeAll((row, result) -> {
                                runs.put(row, new PastRun(result, options, options.inputFor(assignment)));
                                kept.put(row, result);
                            });
                        }
                        return kept;
                    },
                    done -> {});
        }
    }

    public void open(List<Path> handedIn, Assignment assignment) {
        paths = handedIn;
        lastRuns = new ConcurrentHashMap<>();
        checked = new Checked(Roster.EMPTY, Map.of(), false);
        check(assignment);
    }

    /** The old verdicts go at once, so that none is ever shown beside settings that it was not made with. */
    public void check(Assignment assignment) {
        List<Path> handedIn = paths;
        tasks.cancel(BackgroundTasks.Kind.MARKING);
        results = new ConcurrentHashMap<>();
        checked = new Checked(checked.roster(), Map.of(), false);
        Map<Submission, CheckedProgram> kept = results;
        Map<Submission, PastRun> runs = lastRuns;
        if (!handedIn.isEmpty()) {
            tasks.start(
                    BackgroundTasks.Kind.FOLDER,
                    progress -> {
                        Checked done = judge(handedIn, assignment, progress);
                        kept.putAll(judgeAgain(runs, done.roster(), assignment, progress));
                        return done;
                    },
                    done -> checked = done);
        }
    }

    /** Leaves out a program that could not be started, or whose file has changed since. */
    private static Map<Submission, CheckedProgram> judgeAgain(
            Map<Submission, PastRun> runs, Roster roster, Assignment assignment, ProgressListener progress) {
        Map<Submission, CheckedProgram> judged = new HashMap<>();
        runs.forEach((row, run) -> {
            progress.report(1);
            CheckedProgram old = run.result();
            if (new ProgramRemarks(old).wasRun()
                    && old.program().equals(roster.programs().get(row))) {
                run.judgedBy(assignment).ifPresent(result -> judged.put(row, result));
            }
        });
        return judged;
    }

    private static Checked judge(List<Path> paths, Assignment assignment, ProgressListener progress) {
        Roster roster = Roster.of(SubmissionFinder.find(paths, assignment.encoding()), assignment.encoding(), progress);
        List<Submission> texts = roster.rows().stream()
                .filter(row -> !roster.programs().containsKey(row))
                .toList();
        Map<Submission, Mark> marks = new HashMap<>();
        try (SubmissionReader reader = new SubmissionReader()) {
            for (int i = 0; i < texts.size(); i++) {
                Report report = Checker.check(texts.get(i), reader, assignment, progress.part(i, texts.size()));
                marks.put(texts.get(i), Mark.of(report));
            }
        }
        return new Checked(roster, marks, true);
    }
}
