package hanoi.ui.dialogs;

import hanoi.export.FileType;
import hanoi.support.BackgroundTasks;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import hanoi.ui.WindowState;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** What all saving from the window shares: asking where, and writing in the background. */
public final class Saving {
    private final WindowState state;
    private Runnable afterWriting = () -> {};

    public Saving(WindowState state) {
        this.state = state;
    }

    /**
     * Asks where to save, suggesting {@code name}, and passes the answer to {@code save}. A name that is typed with no
     * ending that Hanoi knows gets that of the suggestion.
     */
    public void askWhere(String name, Consumer<Path> save) {
        state.files().toSave(name).ifPresent(chosen -> {
            if (FileType.isKnown(chosen)) {
                save.accept(chosen);
            } else {
                // The system's dialog has asked only about the name that was typed.
                Path file = chosen.resolveSibling(chosen.getFileName() + name.substring(name.lastIndexOf('.')));
                state.question().askBeforeReplacing(List.of(file), () -> save.accept(file));
            }
        });
    }

    /** Writes files in the background, one export at a time, and then shows the message that {@code work} returns. */
    public void write(Function<ProgressListener, Message> work) {
        if (isWriting()) {
            throw new BadInputException("error.export.busy");
        }
        afterWriting = () -> {};
        state.workspace().tasks().start(BackgroundTasks.Kind.EXPORT, work, done -> {
            state.notice().showInfo(state.messages().get(done), null);
            afterWriting.run();
        });
    }

    /** Runs {@code close}, but asks first if that would end an export. If one is waited for and fails, the window stays. */
    public void askBeforeClosing(Runnable close) {
        if (!isWriting()) {
            close.run();
            return;
        }
        Runnable whenDone = () -> {
            afterWriting = close;
            if (!isWriting()) {
                close.run();
            }
        };
        Runnable now = () -> {
            state.workspace().tasks().cancel(BackgroundTasks.Kind.EXPORT);
            close.run();
        };
        state.question()
                .ask(
                        Message.of("question.exporting"),
                        new QuestionDialog.Answer("wait", whenDone),
                        new QuestionDialog.Answer("close", now));
    }

    private boolean isWriting() {
        return state.workspace().tasks().running().stream()
                .anyMatch(task -> task.kind() == BackgroundTasks.Kind.EXPORT);
    }
}
