package hanoi.mode;

import hanoi.solver.Setup;
import java.util.Optional;

/**
 * What the command line asks the window to open with. Choices left empty come from the user's preferences.
 *
 * @param workspace already at the moment to show
 * @param language a language's code
 * @param panel a panel's id, or {@link #NO_PANEL}
 */
public record StartupOptions(
        Workspace workspace,
        boolean present,
        Optional<Boolean> dark,
        Optional<String> language,
        Optional<String> panel) {
    public static final String NO_PANEL = "none";

    public static StartupOptions of(Setup setup) {
        return new StartupOptions(new Workspace(setup), false, Optional.empty(), Optional.empty(), Optional.empty());
    }
}
