package hanoi.ui;

import hanoi.mode.StartupOptions;
import hanoi.support.Message;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;

/** Says why the window cannot open, since a double click leaves no terminal to say it on. Swing needs no JavaFX. */
public final class LaunchFailureDialog {

    private static final int WIDTH = 560;

    private LaunchFailureDialog() {}

    /** Returns when the dialog has been closed, or at once if there is no display. */
    public static void show(Message reason, StartupOptions startup) {
        Language language = startup.language().flatMap(Language::withCode).orElseGet(Language::ofSystem);
        // English too, because Swing may have no font for the user's language.
        String words = Stream.of(language, Language.ENGLISH)
                .distinct()
                .map(each -> Messages.in(each).capitalised(reason))
                .collect(Collectors.joining("\n\n"));
        try {
            // A text area wraps its lines, and lets a command be copied from it.
            JTextArea text = new JTextArea(words);
            text.setLineWrap(true);
            text.setWrapStyleWord(true);
            text.setEditable(false);
            text.setOpaque(false);
            // It knows how high its wrapped lines are only once it has a width.
            text.setSize(WIDTH, 1);
            JOptionPane.showMessageDialog(null, text, "Hanoi", JOptionPane.ERROR_MESSAGE);
        } catch (UnsupportedOperationException | Error noDisplay) {
            // The terminal already has the reason.
        }
    }
}
