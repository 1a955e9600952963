package hanoi.check;

import hanoi.check.input.AnswerText;
import hanoi.check.input.DecodedText;
import hanoi.check.input.HtmlText;
import hanoi.check.input.LimitedInputStream;
import hanoi.check.input.LineReader;
import hanoi.check.judge.Attempts;
import hanoi.check.parse.OutputReader;
import hanoi.check.parse.ParsedOutput;
import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionReader;
import hanoi.solver.Setup;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Judges the moves that a program printed.
 *
 * <pre>{@code
 * Report report = Checker.check("A -> B\nA -> C\nB -> C\n", Assignment.OPEN, ProgressListener.NONE);
 * report.verdict();          // SHORTEST, for the two disks that these moves imply
 * report.moves().length();   // 3
 * }</pre>
 *
 * Bad input never throws: a missing file or an endless stream gets the verdict {@link Verdict#UNREADABLE}.
 */
public final class Checker {
    /** The part of the progress bar that is for reading. The rest is for playing the moves. */
    private static final double READING_SHARE = 0.7;

    private Checker() {}

    public static Report check(Path file, Assignment assignment, ProgressListener progress) {
        try (SubmissionReader reader = new SubmissionReader()) {
            return check(Submission.of(file), reader, assignment, progress);
        }
    }

    public static Report check(
            Submission submission, SubmissionReader reader, Assignment assignment, ProgressListener progress) {
        Report report;
        try (SubmissionReader.Content content = reader.read(submission)) {
            report = check(content.bytes(), content.size(), submission.fileName(), assignment, progress);
        } catch (BadInputException e) {
            report = unreadable(e.message(), assignment);
        } catch (IOException e) {
            report = unreadable(SubmissionReader.reasonFor(e), assignment);
        }
        return submission.warning().map(report::withNote).orElse(report);
    }

    public static Report check(String text, Assignment assignment, ProgressListener progress) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return check(
                new ByteArrayInputStream(bytes),
                bytes.length,
                "",
                assignment.withEncoding(StandardCharsets.UTF_8),
                progress);
    }

    /** Reads no further than it must, so the stream may be endless. */
    public static Report check(InputStream bytes, Assignment assignment, ProgressListener progress) {
        return check(bytes, 0, "", assignment, progress);
    }

    private static Report check(
            InputStream bytes, long size, String fileName, Assignment assignment, ProgressListener progress) {
        try {
            InputStream limited = new LimitedInputStream(bytes, size, share -> progress.report(READING_SHARE * share));
            DecodedText text = AnswerText.of(limited, fileName, assignment.encoding());
            LineReader lines = new LineReader(text.reader());
            Report report = readAndJudge(lines, text.isGuessed(), assignment, progress);
            // ASCII is the same in every code page, so there it does not matter which was guessed.
            if (text.isGuessed() && lines.isAscii()) {
                return report;
            }
            boolean foundNothing = List.of("unread.binary", "unread.none")
                    .contains(report.message().key());
            boolean mayBeMisread =
                    text.isGuessed() || (foundNothing && assignment.encoding().isEmpty());
            return report.withEncoding(text.encoding(), mayBeMisread);
        } catch (BadInputException e) {
            return unreadable(e.message(), assignment);
        } catch (IOException e) {
            return unreadable(SubmissionReader.reasonFor(e), assignment);
        }
    }

    private static Report readAndJudge(
            LineReader lines, boolean encodingIsGuessed, Assignment assignment, ProgressListener progress)
            throws IOException {
        try {
            OutputReader reader = new OutputReader(lines);
            Optional<Setup> header = reader.header().flatMap(line -> PuzzleHeader.setupIn(line, assignment));
            Assignment task = header.map(setup -> assignment.withPuzzle(Optional.of(setup.type()), header))
                    .orElse(assignment);
            ParsedOutput output = reader.read(task);
            Report report = new Attempts(
                            output, task, share -> progress.report(READING_SHARE + (1 - READING_SHARE) * share))
                    .judge(header.isPresent());
            // A wrong guess at the encoding can hide a word such as "from", and the student must not be blamed for
            // that.
            boolean unsafe = encodingIsGuessed
                    && !report.verdict().passes()
                    && (reader.looksGarbled(output) || lines.hasEnclosedNumbers());
            return unsafe ? unreadable(Message.of("unread.garbled"), task) : report;
        } catch (BadInputException e) {
            return unreadable(e.message(), assignment);
        }
    }

    private static Report unreadable(Message reason, Assignment assignment) {
        return Report.unreadable(
                reason,
                Message.of("reading.nothing"),
                assignment.setupFor(assignment.typeOrDefault().defaultSizes()));
    }

    /** A pasted text as it is checked, for showing beside its report. Only HTML changes. */
    public static String text(String pasted) {
        return HtmlText.isHtml(pasted) && pasted.length() <= HtmlText.MAX_CHARACTERS ? HtmlText.of(pasted) : pasted;
    }

    /** The start of a text, for showing beside its report. It is decoded as for checking, and empty if it cannot be read. */
    public static String text(
            Submission submission, SubmissionReader submissions, Assignment assignment, int maxLength) {
        try (SubmissionReader.Content content = submissions.read(submission)) {
            Reader reader = AnswerText.of(content.bytes(), submission.fileName(), assignment.encoding())
                    .reader();
            StringBuilder text = new StringBuilder();
            for (int next = reader.read(); next >= 0 && text.length() < maxLength; next = reader.read()) {
                text.append((char) next);
            }
            return text.toString();
        } catch (IOException | BadInputException e) {
            // The report says why.
            return "";
        }
    }
}
