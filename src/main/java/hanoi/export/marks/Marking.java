package hanoi.export.marks;

import hanoi.check.Assignment;
import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionReader;
import hanoi.export.AtomicFiles;
import hanoi.program.CheckedProgram;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import hanoi.support.ProgressListener;
import hanoi.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/**
 * Checks each of a class's submissions, and writes its result at once, so that no report has to be kept.
 *
 * @param messages gives the language of the reports and the names of the pegs
 * @param standardInput what a submission named {@code -} reads
 * @param programs gives the result of each row that is a program; empty if sources are read like any text
 */
public record Marking(
        List<Submission> submissions,
        Assignment assignment,
        Messages messages,
        InputStream standardInput,
        Optional<Function<Submission, Optional<CheckedProgram>>> programs) {
    public static final String STANDARD_INPUT = "-";

    /** Writes the marks to {@code out}, and each full report into {@code feedback}. Returns how many passed. */
    public int write(MarksFormat format, Writer out, Optional<Path> feedback, ProgressListener progress)
            throws IOException {
        Optional<FeedbackFolder> folder = feedback.map(FeedbackFolder::new);
        ReportPrinter printer = format.printer(out, messages.language(), submissions, programs.isPresent());
        int passed = 0;
        try (SubmissionReader reader = new SubmissionReader()) {
            for (int i = 0; i < submissions.size(); i++) {
                Submission submission = submissions.get(i);
                ProgressListener part = progress.part(i, submissions.size());
                MarkedRow row = mark(submission, reader, part);
                Report report = row.report();
                Notation notation = messages.notation()
                        .forPegs(report.setup().puzzle().rules().pegs());
                passed += report.verdict().passes() ? 1 : 0;
                printer.add(row, notation);
                if (folder.isPresent()) {
                    folder.get().add(submission, row, new Messages(messages.language(), notation));
                }
            }
        }
        printer.finish();
        return passed;
    }

    private MarkedRow mark(Submission submission, SubmissionReader reader, ProgressListener progress) {
        Optional<CheckedProgram> program = programs.flatMap(results -> results.apply(submission));
        Report report;
        if (program.isPresent()) {
            progress.report(1);
            Report ofMoves = program.get().report();
            report = submission.warning().map(ofMoves::withNote).orElse(ofMoves);
        } else if (submission.file().toString().equals(STANDARD_INPUT)) {
            report = Checker.check(standardInput, assignment, progress);
        } else {
            report = Checker.check(submission, reader, assignment, progress);
        }
        return new MarkedRow(submission.name(), report, program);
    }

    /** Like {@link #write}, into a file in UTF-8 that is replaced only once it is complete. */
    public int save(MarksFormat format, Path file, Optional<Path> feedback, ProgressListener progress) {
        AtomicInteger passed = new AtomicInteger();
        AtomicFiles.write(
                file,
                out -> passed.set(
                        write(format, new OutputStreamWriter(out, StandardCharsets.UTF_8), feedback, progress)));
        return passed.get();
    }

    /** Writes only the full reports. */
    public void saveFeedback(Path folder, ProgressListener progress) {
        try {
            write(MarksFormat.TABLE, Writer.nullWriter(), Optional.of(folder), progress);
        } catch (IOException e) {
            throw new BadInputException("error.check.feedback", folder);
        }
    }
}
