package hanoi.lesson;

import hanoi.support.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Tells a lesson from a student's work, which may be Markdown too. */
public final class LessonDetector {
    private LessonDetector() {}

    public static boolean hasEnding(Path file) {
        return endsWith(file, LessonFiles.ENDING);
    }

    /** Whether the name has a lesson's ending, or what a download makes of that, as in {@code week4.hanoi (1).md}. */
    public static boolean isNamedAsLesson(String name) {
        return name.matches("(?is).*\\.hanoi([ (_-][^/\\\\]*)?\\.md");
    }

    /** Whether this is Markdown in which a slide begins. A title slide does not count, since any text would make one. */
    public static boolean hasSlides(Path file) {
        try {
            return endsWith(file, ".md")
                    && Files.isRegularFile(file)
                    && Section.cut(new SortedLines(LessonParser.linesOf(LessonFiles.read(file))))
                                    .size()
                            > 1;
        } catch (BadInputException unreadable) {
            return false;
        }
    }

    private static boolean endsWith(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }
}
