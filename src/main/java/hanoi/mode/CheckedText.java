package hanoi.mode;

import hanoi.check.Assignment;
import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionReader;
import hanoi.support.ProgressListener;

/** A program's output, with the report on it. */
public record CheckedText(DisplayedText text, Report report) {
    static CheckedText of(String text, Assignment assignment, ProgressListener progress) {
        return new CheckedText(new DisplayedText(text, true), Checker.check(text, assignment, progress));
    }

    static CheckedText of(Submission submission, Assignment assignment, ProgressListener progress) {
        try (SubmissionReader reader = new SubmissionReader()) {
            String text = Checker.text(submission, reader, assignment, DisplayedText.MAX_CHARACTERS);
            return new CheckedText(
                    new DisplayedText(text, text.length() < DisplayedText.MAX_CHARACTERS),
                    Checker.check(submission, reader, assignment, progress));
        }
    }
}
