package hanoi.ui;

import hanoi.mode.StartupOptions;
import hanoi.support.Message;
import hanoi.text.Language;
import hanoi.text.Messages;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;

/** Says why the window cannot open, since a double click leaves no terminal to say it on. Swing needs no JavaFX. */
public final class LaunchFailureDialog {
    private static final int ROWS = 5;
    private static final int COLUMNS = 48;

    private LaunchFailureDialog() {}

    /** Returns when the dialog has been closed, or at once if there is no display. */
    public static void show(Message reason, StartupOptions startup) {
        Messages messages =
                Messages.in(startup.language().flatMap(Language::withCode).orElseGet(Language::ofSystem));
        try {
            // A text area wraps its lines, and lets a command be copied from it.
            JTextArea text = new JTextArea(messages.capitalised(reason), ROWS, COLUMNS);
            text.setLineWrap(true);
            text.setWrapStyleWord(true);
            text.setEditable(false);
            text.setOpaque(false);
            JOptionPane.showMessageDialog(null, text, "Hanoi", JOptionPane.ERROR_MESSAGE);
        } catch (UnsupportedOperationException | Error noDisplay) {
            // The terminal already has the reason.
        }
    }
}
