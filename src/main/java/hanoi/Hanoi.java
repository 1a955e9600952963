package hanoi;

import hanoi.cli.Commands;
import hanoi.mode.StartupOptions;
import hanoi.support.BadInputException;
import hanoi.ui.LaunchFailureDialog;
import hanoi.ui.WindowLauncher;

/** The entry point. It joins the commands to the window, so that neither needs the other. */
public final class Hanoi {
    private static final String HEADLESS = "java.awt.headless";

    private final boolean startedHeadless = Boolean.getBoolean(HEADLESS);

    /** A dialog waits for the user, so it comes after the line on the terminal. */
    private Runnable beforeExit = () -> {};

    private Hanoi() {}

    public static void main(String[] args) {
        Hanoi hanoi = new Hanoi();
        // Export draws with AWT, which must neither ask for a display nor compete with JavaFX for it.
        System.setProperty(HEADLESS, "true");
        int status = Commands.run(args, hanoi::openWindow);
        hanoi.beforeExit.run();
        System.exit(status);
    }

    private void openWindow(StartupOptions startup) {
        try {
            WindowLauncher.open(startup);
        } catch (BadInputException e) {
            if (!startedHeadless) {
                System.clearProperty(HEADLESS);
                beforeExit = () -> LaunchFailureDialog.show(e.message(), startup);
            }
            throw e;
        }
    }
}
