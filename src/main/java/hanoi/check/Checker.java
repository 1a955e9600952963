package hanoi.check;

import hanoi.solver.Setup;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import hanoi.timeline.Recording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Judges printed moves. */
public final class Checker {
    /** The share of the work that is reading, as against playing the moves. */
    private static final double READING = 0.7;

    private Checker() {}

    /** A file that cannot be opened is unreadable, not an error. */
    public static Report check(Path file, Assignment assignment, ProgressListener progress) {
        try (InputStream bytes = Files.newInputStream(file)) {
            return check(bytes, Files.size(file), assignment, progress);
        } catch (IOException e) {
            return unreadable(failure(e), assignment);
        }
    }

    public static Report check(String text, Assignment assignment, ProgressListener progress) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return check(new ByteArrayInputStream(bytes), bytes.length, assignment, progress);
    }

    /** Reads no further than it must, so the stream may be endless. */
    public static Report check(InputStream bytes, Assignment assignment, ProgressListener progress) {
        return check(bytes, 0, assignment, progress);
    }

    private static Report check(InputStream bytes, long size, Assignment assignment, ProgressListener progress) {
        try {
            Decoded text = Decoded.of(new Source(bytes, size, share -> progress.report(READING * share)));
            if (text.isBinary()) {
                throw new BadInputException("unread.binary");
            }
            Report report = check(text.reader(), assignment, progress);
            return text.encoding().equals(StandardCharsets.UTF_8)
                    ? report
                    : report.readAs(Message.of(
                            "reading.and", report.reading(), text.encoding().name()));
        } catch (BadInputException e) {
            return unreadable(e.message(), assignment);
        } catch (IOException e) {
            return unreadable(failure(e), assignment);
        }
    }

    private static Report check(Reader text, Assignment assignment, ProgressListener progress) throws IOException {
        try (Lines lines = new Lines(text)) {
            Printout printout = new Printout(lines);
            Exercise exercise = Exercise.of(assignment, printout.firstLine());
            return judge(
                    printout.read(assignment, exercise),
                    exercise,
                    share -> progress.report(READING + (1 - READING) * share));
        }
    }

    /** Where the pegs' names allow several orders, there is a verdict only if it is the same for all. */
    private static Report judge(Reading reading, Exercise exercise, ProgressListener progress) {
        Judge first = new Judge(reading, reading.orders().get(0), exercise, progress);
        return reading.orders().stream()
                .skip(1)
                .map(order -> new Judge(reading, order, exercise, progress))
                .filter(other -> !other.agreesWith(first))
                .findFirst()
                .map(first::undecided)
                .orElseGet(first::report);
    }

    private static Message failure(IOException e) {
        return e instanceof NoSuchFileException
                ? Message.of("unread.missing")
                : e instanceof AccessDeniedException
                        ? Message.of("unread.denied")
                        : Message.of("unread.failed", String.valueOf(e.getMessage()));
    }

    private static Report unreadable(Message reason, Assignment assignment) {
        Exercise exercise = Exercise.of(assignment, "");
        Setup setup = exercise.at(exercise.type().defaultSizes());
        return new Report(
                Verdict.UNREADABLE,
                reason,
                List.of(),
                Message.of("reading.nothing"),
                setup,
                Recording.from(setup.puzzle().start()),
                move -> 0,
                Optional.empty());
    }

    /** The first {@code most} characters of a file, decoded as {@link #check(Path, Assignment, Progress)} decodes it. */
    public static String text(Path file, int most) throws IOException {
        try (InputStream bytes = Files.newInputStream(file);
                Reader reader = Decoded.of(bytes).reader()) {
            StringBuilder text = new StringBuilder();
            char[] buffer = new char[1 << 13];
            for (int count = 0; count >= 0 && text.length() < most; count = reader.read(buffer)) {
                text.append(buffer, 0, Math.min(count, most - text.length()));
            }
            return text.toString();
        }
    }
}
