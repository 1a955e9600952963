package hanoi.check.submission;

import hanoi.support.Message;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One row of the marks: a text to check, or something in its place that cannot be checked, such as an empty folder.
 *
 * @param name the path as it was given, followed by the way from there. No two submissions of a class share it
 * @param shortName the way from the folder or zip that was given
 * @param entries for a text in a zip, its place among that zip's entries, and then among those of a zip inside it
 * @param problem why there is no text
 * @param warning what the teacher should know about the name, or about files that were left out
 */
public record Submission(
        String name,
        String shortName,
        Path file,
        List<Integer> entries,
        Optional<Message> problem,
        Optional<Message> warning) {
    /** A file that was named by itself. */
    public static Submission of(Path file) {
        return new Submission(
                file.toString(),
                String.valueOf(file.getFileName()),
                file,
                List.of(),
                Optional.empty(),
                Optional.empty());
    }

    /** Whether {@code path} stands for the texts inside it. */
    public static boolean isCollection(Path path) {
        return Files.isDirectory(path) || isZip(path.toString());
    }

    /** The file's own name, without its folders or the number that tells it from another of that name. */
    public String fileName() {
        return entries.isEmpty()
                ? String.valueOf(file.getFileName())
                : name.substring(name.lastIndexOf(File.separatorChar) + 1).replaceFirst("( \\(\\d+\\))+$", "");
    }

    static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** The thing called {@code childName} in this folder or zip, which is the collection that was given if {@code top}. */
    Submission child(String childName, boolean top, Path childFile, List<Integer> childEntries) {
        String separator = name.isEmpty() || name.endsWith(File.separator) ? "" : File.separator;
        return new Submission(
                name + separator + childName,
                top ? childName : shortName + File.separator + childName,
                childFile,
                childEntries,
                Optional.empty(),
                warning);
    }

    public Submission withProblem(Message reason) {
        return new Submission(name, shortName, file, entries, Optional.of(reason), warning);
    }

    public Submission withWarning(Message note) {
        Message all = warning.map(first -> Message.of("note.both", first, note)).orElse(note);
        return new Submission(name, shortName, file, entries, problem, Optional.of(all));
    }

    /** This submission as a list shows it, without the way to the folder or zip. */
    public Submission shortened() {
        return withNames(shortName, shortName);
    }

    Submission withNames(String newName, String newShortName) {
        return new Submission(newName, newShortName, file, entries, problem, warning);
    }
}
