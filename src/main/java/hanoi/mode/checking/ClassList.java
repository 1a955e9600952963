package hanoi.mode.checking;

import hanoi.check.Assignment;
import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionFinder;
import hanoi.check.submission.SubmissionReader;
import hanoi.support.BackgroundTasks;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a class has handed in, with a verdict on each submission once it has been checked with the current settings. */
public final class ClassList {
    /** The verdict on one submission, and its reason. */
    public record Mark(Verdict verdict, Message message) {}

    private record Checked(List<Submission> submissions, Map<Submission, Mark> marks) {}

    private final BackgroundTasks tasks;
    private List<Path> paths = List.of();
    private Checked checked = new Checked(List.of(), Map.of());

    public ClassList(BackgroundTasks tasks) {
        this.tasks = tasks;
    }

    /** The files, folders or zips that were opened. */
    public List<Path> paths() {
        return paths;
    }

    public List<Submission> submissions() {
        return checked.submissions();
    }

    public Optional<Mark> markOf(Submission submission) {
        return Optional.ofNullable(checked.marks().get(submission));
    }

    /** Whether the list is without its verdicts, because checking is under way or was cancelled. */
    public boolean lacksMarks() {
        return checked.marks().isEmpty() && !submissions().isEmpty();
    }

    public long passes() {
        return submissions().stream()
                .flatMap(row -> markOf(row).stream())
                .filter(mark -> mark.verdict().passes())
                .count();
    }

    public void open(List<Path> handedIn, Assignment assignment) {
        paths = handedIn;
        checked = new Checked(List.of(), Map.of());
        check(assignment);
    }

    /** The old verdicts go at once, so that none is ever shown beside settings that it was not made with. */
    public void check(Assignment assignment) {
        List<Path> handedIn = paths;
        checked = new Checked(submissions(), Map.of());
        if (!handedIn.isEmpty()) {
            tasks.start(
                    BackgroundTasks.Kind.FOLDER,
                    progress -> judge(handedIn, assignment, progress),
                    done -> checked = done);
        }
    }

    private static Checked judge(List<Path> paths, Assignment assignment, ProgressListener progress) {
        List<Submission> submissions = SubmissionFinder.find(paths);
        Map<Submission, Mark> marks = new HashMap<>();
        try (SubmissionReader reader = new SubmissionReader()) {
            for (int i = 0; i < submissions.size(); i++) {
                Report report =
                        Checker.check(submissions.get(i), reader, assignment, progress.part(i, submissions.size()));
                marks.put(submissions.get(i), new Mark(report.verdict(), report.message()));
            }
        }
        return new Checked(submissions, marks);
    }
}
