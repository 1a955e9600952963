package hanoi.ui.state;

import hanoi.mode.Workspace;
import hanoi.support.BadInputException;
import hanoi.support.UnexpectedFailure;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the parts of the window in step. A part makes its change inside {@link #update}, and then every part refreshes
 * itself, so no two of them can disagree.
 *
 * <pre>{@code
 * updates.onChange(() -> label.setText("Move " + workspace.player().moment().moves()));
 * updates.update(() -> workspace.player().toEnd(), null);    // with three disks, the label reads "Move 7"
 * }</pre>
 */
public final class Updates {
    private final Workspace workspace;
    private final Settings settings;
    private final List<Runnable> listeners = new ArrayList<>();
    private final NoticeLabel notice = new NoticeLabel();
    private boolean ticking;

    public Updates(Workspace workspace, Settings settings) {
        this.workspace = workspace;
        this.settings = settings;
    }

    public NoticeLabel notice() {
        return notice;
    }

    /** Runs {@code listener} after every change. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Makes a change that the user asked for. Bad input is shown as a notice, beside {@code cause} if there is one. */
    public void update(Runnable change, @Nullable Node cause) {
        notice.dismiss();
        apply(change, cause);
    }

    /** Applies a change on the JavaFX thread. It may be called from any thread. */
    public void updateLater(Runnable change) {
        Platform.runLater(() -> apply(change, null));
    }

    private void apply(Runnable change, @Nullable Node cause) {
        try {
            change.run();
        } catch (BadInputException e) {
            notice.showError(settings.messages().capitalised(e.message()), cause);
        } catch (UnexpectedFailure e) {
            notice.showError(settings.messages().capitalised(UnexpectedFailure.describe(e)), cause);
        }
        workspace.settle(!settings.reducesMotion());
        refresh();
    }

    /** Advances the animations by {@code seconds}. */
    public void tick(double seconds) {
        workspace.tick(seconds);
        workspace.settle(!settings.reducesMotion());
        ticking = true;
        refresh();
        ticking = false;
    }

    /** Whether the listeners are being called for an animation frame, and not for any other change. */
    public boolean isTicking() {
        return ticking;
    }

    /** Runs the listeners. One may build a part that is shown for the first time, whose own listeners then run too. */
    public void refresh() {
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).run();
        }
    }
}
