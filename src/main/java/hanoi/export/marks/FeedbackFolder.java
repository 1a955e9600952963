package hanoi.export.marks;

import hanoi.check.submission.Submission;
import hanoi.check.submission.UniqueNames;
import hanoi.export.AtomicFiles;
import hanoi.support.BadInputException;
import hanoi.text.Messages;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes each submission's full report as a file of its own, and nothing outside the folder. */
public final class FeedbackFolder {
    private static final String ENDING = ".feedback.txt";

    /** File systems allow 255 bytes, and a Chinese character takes three. */
    private static final int MAX_NAME_LENGTH = 56;

    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)^(con|prn|aux|nul|com\\d|lpt\\d)(?=[. ]|$)");

    private static final Pattern STUDENT = Pattern.compile(String.join(
            "|",
            // Blackboard: title_student_attempt_date_file. A student's name may have underscores of its own.
            "(?<=_)[^/\\\\]{1,32}_attempt_\\d{4}-",
            // Moodle: student_number_assignsubmission_file
            "(?<![^/\\\\])[^/\\\\]+_assignsubmission_",
            // Canvas: student_number_number_file
            "(?<![^/\\\\])\\p{L}+_(?:LATE_)?\\d+_(?:\\d+_|text)"));

    private final Path folder;
    private final UniqueNames names = new UniqueNames(name -> name.toLowerCase(Locale.ROOT));

    /** Makes the folder if it is not there. Throws {@link BadInputException} if it cannot. */
    FeedbackFolder(Path folder) {
        this.folder = folder;
        if (!folder.toFile().mkdirs() && !Files.isDirectory(folder)) {
            throw new BadInputException("error.check.feedback", folder);
        }
    }

    /** Whether {@code file} is a report that was written into {@code folder} before, and so nobody's work. */
    public static boolean holds(Path folder, Path file) {
        return file.toString().endsWith(ENDING)
                && folder.toAbsolutePath()
                        .normalize()
                        .equals(file.toAbsolutePath().normalize().getParent());
    }

    void add(Submission submission, MarkedRow row, Messages messages) throws IOException {
        Path file = folder.resolve(names.next(safeName(submission.shortName())) + ENDING);
        // Writing through a link that a student handed in would change a file elsewhere.
        if (Files.isSymbolicLink(file)) {
            Files.delete(file);
        }
        AtomicFiles.write(file, bytes -> {
            Writer out = new OutputStreamWriter(bytes, StandardCharsets.UTF_8);
            out.write(UniqueNames.printable(submission.shortName()) + "\n\n");
            new FullReportPrinter(out, messages.language()).add(row, messages.notation());
        });
    }

    /** One file name that every system accepts. */
    private static String safeName(String name) {
        String kept = length(name) > MAX_NAME_LENGTH ? fromStudent(name) : name;
        String plain =
                UniqueNames.printable(kept).replaceAll("[/\\\\:*?\"<>|]", "_").replaceFirst("^[.-]", "_");
        String cut = plain.substring(0, plain.offsetByCodePoints(0, Math.min(MAX_NAME_LENGTH, length(plain))));
        String safe = WINDOWS_DEVICE.matcher(cut).replaceFirst("_$1");
        try {
            return Path.of(safe).toString();
        } catch (InvalidPathException notInThisLocale) {
            return safe.replaceAll("\\P{ASCII}", "_");
        }
    }

    /** Drops a title or a folder that stands before the student, so that cutting off the end loses nobody's name. */
    private static String fromStudent(String name) {
        Matcher student = STUDENT.matcher(name);
        return student.find() ? name.substring(student.start()) : name;
    }

    private static int length(String name) {
        return name.codePointCount(0, name.length());
    }
}
