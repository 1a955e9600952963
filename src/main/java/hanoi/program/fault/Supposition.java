package hanoi.program.fault;

import hanoi.model.Peg;
import hanoi.program.trace.TracedCall;
import hanoi.program.trace.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A guess at which parameter of a recursive function is which. Parameters are given by their places.
 *
 * @param uncounted 1 if the size is the largest disk's number counted from 0, and otherwise 0
 * @param spare empty if the function works that peg out for itself
 */
record Supposition(
        Recursion function, int size, int uncounted, int source, OptionalInt spare, int target, PegArguments pegs) {
    /** Any more are no function for this puzzle, and would have too many suppositions. */
    private static final int MAX_PARAMETERS = 9;

    /** All that fit the arguments of an outermost call. */
    static List<Supposition> allFor(Recursion function, TracedCall call, Evidence evidence) {
        List<Variable> arguments = call.arguments();
        int count = arguments.size() > MAX_PARAMETERS ? 0 : arguments.size();
        List<Supposition> withSpare = new ArrayList<>();
        List<Supposition> withoutSpare = new ArrayList<>();
        for (int source = 0; source < count; source++) {
            for (int target = 0; target < count; target++) {
                for (int spare = 0; spare < count; spare++) {
                    List<Variable> values = List.of(arguments.get(source), arguments.get(spare), arguments.get(target));
                    for (PegArguments way : PegArguments.waysFor(values, evidence)) {
                        withSpare.addAll(
                                withEachSize(function, call, source, OptionalInt.of(spare), target, way, evidence));
                    }
                }
                for (PegArguments way : waysForTwo(function, call, source, target, evidence)) {
                    withoutSpare.addAll(
                            withEachSize(function, call, source, OptionalInt.empty(), target, way, evidence));
                }
            }
        }
        boolean hasSpare = withSpare.stream().anyMatch(each -> each.pegs.isEvident())
                || withoutSpare.stream().noneMatch(each -> each.pegs.isEvident());
        return (hasSpare ? withSpare : withoutSpare)
                .stream().filter(each -> each.jobOf(call).isPresent()).toList();
    }

    /** The third peg is the first other value that the call hands on in these two places. */
    private static List<PegArguments> waysForTwo(
            Recursion function, TracedCall call, int source, int target, Evidence evidence) {
        return call.callees()
                .filter(callee -> function.includes(callee)
                        && callee.arguments().size() == call.arguments().size())
                .flatMap(callee -> Stream.of(source, target).map(callee.arguments()::get))
                .map(third -> PegArguments.waysFor(
                        List.of(
                                call.arguments().get(source),
                                third,
                                call.arguments().get(target)),
                        evidence))
                .filter(ways -> !ways.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static List<Supposition> withEachSize(
            Recursion function,
            TracedCall call,
            int source,
            OptionalInt spare,
            int target,
            PegArguments way,
            Evidence evidence) {
        List<Supposition> all = new ArrayList<>();
        for (int size = 0; size < call.arguments().size(); size++) {
            OptionalInt number = call.arguments().get(size).number();
            if (number.isPresent() && size != source && size != target && !spare.equals(OptionalInt.of(size))) {
                for (int uncounted : countings(number.getAsInt(), evidence)) {
                    all.add(new Supposition(function, size, uncounted, source, spare, target, way));
                }
            }
        }
        return all;
    }

    /** The values of {@link #uncounted} with which a number may be the size. A 0 or a 1 is more likely a depth. */
    private static List<Integer> countings(int number, Evidence evidence) {
        boolean isCountKnown = evidence.assignment().setup().isPresent()
                || evidence.report().verdict().passes();
        if (isCountKnown && number > 1 && number + 1 == evidence.disks()) {
            return List.of(0, 1);
        }
        return number > 1 || number == evidence.disks() ? List.of(0) : List.of();
    }

    /** What a call's arguments ask for, unless they are no size, source and target. */
    Optional<Job> askedBy(TracedCall call) {
        if (call.arguments().size() != parameters().size()
                || call.arguments().get(size).number().isEmpty()) {
            return Optional.empty();
        }
        int disks = call.arguments().get(size).number().getAsInt() + uncounted;
        return peg(call, source).flatMap(from -> peg(call, target).map(to -> new Job(true, disks, from, to)));
    }

    /** The same, if all its pegs are different. */
    Optional<Job> jobOf(TracedCall call) {
        return askedBy(call)
                .filter(job -> pegPlaces()
                                .flatMap(place -> peg(call, place).stream())
                                .distinct()
                                .count()
                        == pegPlaces().count());
    }

    private Stream<Integer> pegPlaces() {
        return spare.isPresent() ? Stream.of(source, spare.getAsInt(), target) : Stream.of(source, target);
    }

    private Optional<Peg> peg(TracedCall call, int place) {
        return pegs.pegOf(call.arguments().get(place));
    }

    private List<Variable> parameters() {
        return function.calls().get(0).arguments();
    }

    String sizeName() {
        return parameters().get(size).name();
    }

    /** Of the source, the spare and the target. The spare's is empty if it is no parameter. */
    private List<String> pegNames() {
        String spareName =
                spare.isPresent() ? parameters().get(spare.getAsInt()).name() : "";
        return List.of(
                parameters().get(source).name(),
                spareName,
                parameters().get(target).name());
    }

    /** How many of the pegs' parameters are named for the role that they are given. */
    long fittingNames() {
        List<String> names = pegNames();
        return IntStream.range(0, 3)
                .filter(role -> RoleNames.usualPeg(names.get(role)).equals(Optional.of(new Peg(role))))
                .count();
    }

    /** How far apart the pegs' parameters stand. They are usually side by side. */
    int spread() {
        IntSummaryStatistics places = pegPlaces().mapToInt(place -> place).summaryStatistics();
        return places.getMax() - places.getMin();
    }

    Roles toRoles() {
        Map<TracedCall, Job> jobs = new HashMap<>();
        function.calls().forEach(call -> jobOf(call).ifPresent(job -> jobs.put(call, job)));
        return new Roles(pegNames(), Map.copyOf(jobs));
    }
}
