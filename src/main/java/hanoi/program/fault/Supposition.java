package hanoi.program.fault;

import hanoi.model.Peg;
import hanoi.program.trace.TracedCall;
import hanoi.program.trace.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A guess at which parameter of a recursive function is which. Parameters are given by their places.
 *
 * @param uncounted 1 if the size is the largest disk's number counted from 0, and otherwise 0
 * @param roles the source, the spare and the target
 */
record Supposition(Recursion function, int size, int uncounted, List<Integer> roles, PegArguments pegs) {
    /** Any more are no function for this puzzle, and would have too many suppositions. */
    private static final int MAX_PARAMETERS = 9;

    /** All that fit the arguments of an outermost call. */
    static List<Supposition> allFor(Recursion function, TracedCall call, Evidence evidence) {
        List<Variable> arguments = call.arguments();
        List<Supposition> all = new ArrayList<>();
        for (List<Integer> places : triples(arguments.size() > MAX_PARAMETERS ? 0 : arguments.size())) {
            List<PegArguments> ways = PegArguments.waysFor(places.stream().map(arguments::get).toList(), evidence);
            for (int size = 0; size < arguments.size(); size++) {
                if (places.contains(size) || arguments.get(size).number().isEmpty()) {
                    continue;
                }
                for (int uncounted : countings(arguments.get(size).number().getAsInt(), evidence)) {
                    for (List<Peg> order : PegArguments.ORDERS) {
                        List<Integer> roles = order.stream().map(peg -> places.get(peg.index())).toList();
                        for (PegArguments way : ways) {
                            all.add(new Supposition(function, size, uncounted, roles, way));
                        }
                    }
                }
            }
        }
        return all;
    }

    /** The values of {@link #uncounted} with which a number may be the size. A 0 or a 1 is more likely a depth. */
    private static List<Integer> countings(int number, Evidence evidence) {
        boolean isCountKnown = evidence.assignment().setup().isPresent() || evidence.report().verdict().passes();
        if (isCountKnown && number > 1 && number + 1 == evidence.disks()) {
            return List.of(0, 1);
        }
        return number > 1 || number == evidence.disks() ? List.of(0) : List.of();
    }

    private static List<List<Integer>> triples(int count) {
        List<List<Integer>> triples = new ArrayList<>();
        for (int first = 0; first < count; first++) {
            for (int second = first + 1; second < count; second++) {
                for (int third = second + 1; third < count; third++) {
                    triples.add(List.of(first, second, third));
                }
            }
        }
        return triples;
    }

    /** What a call's arguments ask for, unless they are no size, source and target. */
    Optional<Job> askedBy(TracedCall call) {
        if (call.arguments().size() != parameters().size()) {
            return Optional.empty();
        }
        return call.arguments().get(size).number().stream()
                .boxed()
                .findFirst()
                .flatMap(disks -> peg(call, 0)
                        .flatMap(from -> peg(call, 2).map(to -> new Job(true, disks + uncounted, from, to))));
    }

    /** The same, if they name three different pegs. */
    Optional<Job> jobOf(TracedCall call) {
        return askedBy(call)
                .filter(job -> IntStream.range(0, 3)
                                .boxed()
                                .flatMap(role -> peg(call, role).stream())
                                .distinct()
                                .count()
                        == 3);
    }

    private Optional<Peg> peg(TracedCall call, int role) {
        return pegs.pegOf(call.arguments().get(roles.get(role)));
    }

    private List<Variable> parameters() {
        return function.calls().get(0).arguments();
    }

    String sizeName() {
        return parameters().get(size).name();
    }

    private List<String> pegNames() {
        return roles.stream().map(place -> parameters().get(place).name()).toList();
    }

    /** How many of the pegs' parameters are named for the role that they are given. */
    long fittingNames() {
        List<String> names = pegNames();
        return IntStream.range(0, 3)
                .filter(role -> RoleNames.usualPeg(names.get(role)).equals(Optional.of(new Peg(role))))
                .count();
    }

    Roles toRoles() {
        Map<TracedCall, Job> jobs = new HashMap<>();
        function.calls().forEach(call -> jobOf(call).ifPresent(job -> jobs.put(call, job)));
        return new Roles(pegNames(), Map.copyOf(jobs));
    }
}
