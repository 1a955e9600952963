package hanoi.mode;

import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import java.util.Optional;

/**
 * Decides which call is highlighted. It is the innermost call on the stack, unless the user has clicked another one at
 * the current moment.
 */
public final class CallSelection {
    private record Pick(Moment moment, Frame frame) {}

    private Optional<Pick> pick = Optional.empty();

    public void pick(Moment moment, Frame frame) {
        pick = Optional.of(new Pick(moment, frame));
    }

    public Optional<Frame> picked(Moment current) {
        return pick.filter(made -> made.moment().equals(current)).map(Pick::frame);
    }

    public Optional<Frame> at(Moment current) {
        return picked(current).or(current::innermost);
    }

    /** Forgets a call that was picked at another moment, so that it is not highlighted when the user returns there. */
    void forgetUnlessAt(Moment current) {
        pick = pick.filter(made -> made.moment().equals(current));
    }
}
