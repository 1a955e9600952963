package hanoi;

import hanoi.cli.Commands;
import hanoi.launch.Relaunch;
import hanoi.ui.WindowLauncher;
import java.util.OptionalInt;

/** The entry point. It joins the commands to the window, so that neither needs the other. */
public final class Hanoi {
    private Hanoi() {}

    public static void main(String[] args) {
        boolean forWindow = Commands.areForWindow(args);
        OptionalInt doneElsewhere = Relaunch.ifUnsuited(args, forWindow);
        System.exit(doneElsewhere.isPresent() ? doneElsewhere.getAsInt() : run(args, forWindow));
    }

    private static int run(String[] args, boolean forWindow) {
        // Export draws with AWT, which must neither ask for a display nor compete with JavaFX for it.
        System.setProperty("java.awt.headless", "true");
        if (!forWindow) {
            return Commands.run(args, opening -> new WindowLauncher().open(opening));
        }
        WindowLauncher app = new WindowLauncher();
        int status = Commands.run(args, app::open);
        app.awaitStartup();
        return status;
    }
}
