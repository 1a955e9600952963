package hanoi.timeline;

import hanoi.model.Peg;
import hanoi.support.Message;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;

/** Receives the steps of a {@link Call}. Each step has a tag, which names its line in the solver's source listing. */
public interface StepRecorder {
    /** Records a line that moves nothing, such as an {@code if} or the head of a loop. */
    void pass(String tag);

    void move(String tag, Peg from, Peg to);

    void call(String tag, Call call);

    /** Gives a local variable a value, from the next line on. */
    default void set(String variable, int value) {
        set(variable, moment -> Optional.of(BigInteger.valueOf(value)));
    }

    /** Declares a variable of a loop that is too long to list, so that its value has to be worked out from the moment. */
    default void set(String variable, Function<Moment, Optional<BigInteger>> value) {}

    /** Ends the scope of a local variable. */
    default void unset(String variable) {
        set(variable, moment -> Optional.empty());
    }

    /** Begins a stage of the {@link Plan}. */
    default void stage(Message title) {}

    /** Begins a step of the {@link Plan}: the moves and calls from here to the next step do {@code action}. */
    default void step(Message action, Message reason) {}

    /** Records a last call that carries on with the plan, so that its stages count as the caller's own. */
    default void continueWith(String tag, Call call) {
        call(tag, call);
    }
}
