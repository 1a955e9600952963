package hanoi.solver.algorithms;

import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import java.util.List;

/** A call that sorts a tower of the {@code n} smallest sizes into one tower for each colour. */
interface SeparateCall extends Call {
    int n();

    @Override
    default CallSignature signature() {
        return new CallSignature("separate", n(), List.of());
    }
}
