package hanoi.timeline;

import hanoi.model.Peg;

/** Takes down what a {@link Call} does. Each step carries the tag of its line in the solver's listing. */
public interface StepRecorder {
    /** A line that moves nothing, such as a test or the head of a loop. */
    void pass(String line);

    void move(String line, Peg from, Peg to);

    void call(String line, Call call);
}
