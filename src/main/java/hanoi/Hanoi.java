package hanoi;

import hanoi.cli.Commands;
import hanoi.ui.WindowLauncher;

/** The entry point. It joins the commands to the window, so that neither needs the other. */
public final class Hanoi {
    private Hanoi() {}

    public static void main(String[] args) {
        // Export draws with AWT, which must neither ask for a display nor compete with JavaFX for it.
        System.setProperty("java.awt.headless", "true");
        System.exit(Commands.run(args, WindowLauncher::open));
    }
}
