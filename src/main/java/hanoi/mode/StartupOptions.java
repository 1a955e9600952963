package hanoi.mode;

import hanoi.solver.Setup;
import hanoi.support.BackgroundTasks;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the command line asks the window to open with. Choices left empty come from the user's preferences.
 *
 * @param workspace a workspace that has already been opened at {@code bookmark}
 * @param present whether to start in full screen, for presenting
 * @param language a language code, such as {@code zh}
 * @param screen the screen to present on, counting from 0
 */
public record StartupOptions(
        Bookmark bookmark,
        Workspace workspace,
        boolean present,
        Optional<Boolean> dark,
        Optional<String> language,
        Optional<LessonStart> lesson,
        OptionalInt screen) {
    /** A lesson, by the name of a built-in one or of a file, and the slide to open, counting from 0. */
    public record LessonStart(String name, int slide) {}

    /** Opens {@code bookmark}, and leaves every other choice to the preferences. */
    public static StartupOptions of(Bookmark bookmark) {
        return new StartupOptions(
                bookmark,
                new Workspace(bookmark, new BackgroundTasks()),
                false,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                OptionalInt.empty());
    }

    public static StartupOptions of(Setup setup) {
        return of(Bookmark.of(setup));
    }
}
