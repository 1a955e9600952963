package hanoi.solver;

import hanoi.timeline.Call;
import hanoi.timeline.Task;
import java.util.List;

/** A call that sorts a tower of the {@code n} smallest sizes into one tower for each colour. */
interface Separation extends Call {
    int n();

    @Override
    default Task task() {
        return new Task("separate", n(), List.of());
    }
}
