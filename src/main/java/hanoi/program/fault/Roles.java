package hanoi.program.fault;

import hanoi.program.trace.TracedCall;
import java.util.List;
import java.util.Map;

/**
 * Which parameters of the recursive function are its size and its pegs, and what that makes each call's job.
 *
 * @param pegParameters the names of the source, the spare and the target, in that order. The spare's is an empty text if the function works it out for itself.
 * @param jobs what each call's arguments ask for, wherever they name three different pegs
 */
public record Roles(List<String> pegParameters, Map<TracedCall, Job> jobs) {
    public static final Roles UNKNOWN = new Roles(List.of(), Map.of());
}
