package hanoi;

import hanoi.cli.Commands;
import hanoi.ui.App;

/** The entry point. It joins the commands to the window, so that neither needs the other. */
public final class Hanoi {
    private Hanoi() {}

    @SuppressWarnings("UnnecessaryLambda") // A method reference would load JavaFX for the commands too.
    public static void main(String[] args) {
        // Export draws with AWT, which must neither ask for a display nor compete with JavaFX for it.
        System.setProperty("java.awt.headless", "true");
        System.exit(Commands.run(args, opening -> App.open(opening)));
    }
}
