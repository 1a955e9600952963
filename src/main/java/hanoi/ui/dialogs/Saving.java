package hanoi.ui.dialogs;

import hanoi.export.FileType;
import hanoi.support.BackgroundTasks;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import hanoi.ui.controls.Controls;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** What all saving from the window shares: asking where, and writing in the background. */
public final class Saving {
    private final QuestionDialog question;
    private final FileDialogs files;
    private final BackgroundTasks tasks;
    private final Controls controls;
    private Runnable afterWriting = () -> {};

    public Saving(Controls controls, BackgroundTasks tasks, FileDialogs files, QuestionDialog question) {
        this.question = question;
        this.files = files;
        this.tasks = tasks;
        this.controls = controls;
    }

    public FileDialogs files() {
        return files;
    }

    public QuestionDialog question() {
        return question;
    }

    /**
     * Asks where to save, suggesting {@code name}, and passes the answer to {@code save}. A name that is typed with no
     * ending that Hanoi knows gets that of the suggestion.
     */
    public void askWhere(String name, Consumer<Path> save) {
        files.toSave(name).ifPresent(chosen -> {
            if (FileType.isKnown(chosen)) {
                save.accept(chosen);
            } else {
                // The system's dialog has asked only about the name that was typed.
                Path file = chosen.resolveSibling(chosen.getFileName() + name.substring(name.lastIndexOf('.')));
                question.askBeforeReplacing(List.of(file), () -> save.accept(file));
            }
        });
    }

    /** Writes files in the background, one export at a time, and then shows the message that {@code work} returns. */
    public void write(Function<ProgressListener, Message> work) {
        write(work, () -> {});
    }

    /** Like {@link #write(Function)}, and runs {@code onSuccess} if all was written. */
    public void write(Function<ProgressListener, Message> work, Runnable onSuccess) {
        if (isWriting()) {
            throw new BadInputException("error.export.busy");
        }
        afterWriting = () -> {};
        tasks.start(BackgroundTasks.Kind.EXPORT, work, done -> {
            controls.notice().showInfo(controls.messages().get(done), null);
            onSuccess.run();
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
            tasks.cancel(BackgroundTasks.Kind.EXPORT);
            close.run();
        };
        question.ask(
                Message.of("question.exporting"),
                new QuestionDialog.Answer("wait", whenDone),
                new QuestionDialog.Answer("close", now));
    }

    private boolean isWriting() {
        return tasks.isRunning(BackgroundTasks.Kind.EXPORT);
    }
}
