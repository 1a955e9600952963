package hanoi.mode;

import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import java.util.Optional;

/** Which call the board draws attention to: the innermost, unless the user has picked another at this very moment. */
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

    /** Forgets a pick made at another moment, so that a step looks the same when it is reached again. */
    void forgetUnlessAt(Moment current) {
        pick = pick.filter(made -> made.moment().equals(current));
    }
}
