package hanoi.timeline;

import hanoi.model.Peg;

/** Receives the steps of a {@link Call}. Each step has a tag, which names its line in the solver's source listing. */
public interface StepRecorder {
    /** Records a line that moves nothing, such as an {@code if} or the head of a loop. */
    void pass(String tag);

    void move(String tag, Peg from, Peg to);

    void call(String tag, Call call);
}
