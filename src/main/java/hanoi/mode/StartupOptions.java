package hanoi.mode;

import hanoi.solver.Setup;
import java.util.Optional;

/**
 * What the command line asks the window to open with. Choices left empty come from the user's preferences.
 *
 * @param workspace a workspace that has already been opened at {@code bookmark}
 * @param present whether to start in full screen, for presenting
 * @param language a language code, such as {@code zh}
 */
public record StartupOptions(
        Bookmark bookmark, Workspace workspace, boolean present, Optional<Boolean> dark, Optional<String> language) {
    public static StartupOptions of(Setup setup) {
        return new StartupOptions(Bookmark.of(setup), new Workspace(setup), false, Optional.empty(), Optional.empty());
    }
}
