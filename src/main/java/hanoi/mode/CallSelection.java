package hanoi.mode;

import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which call the board draws attention to: the innermost, unless another has been picked at this very moment. */
public final class CallSelection {
    private boolean shown;
    private @Nullable Moment pickedAt;
    private @Nullable Frame picked;

    /** The board shows calls only while they are being talked about. */
    public void setShown(boolean shown) {
        this.shown = shown;
    }

    public boolean isShown() {
        return shown;
    }

    public void pick(Moment moment, Frame frame) {
        pickedAt = moment;
        picked = frame;
    }

    /** Forgets the pick once the lesson has moved on, so that a step looks the same when it is reached again. */
    public Optional<Frame> picked(Moment current) {
        if (!current.equals(pickedAt)) {
            pickedAt = null;
        }
        return pickedAt == null ? Optional.empty() : Optional.ofNullable(picked);
    }

    public Optional<Frame> at(Moment current) {
        return picked(current).or(current::innermost);
    }
}
