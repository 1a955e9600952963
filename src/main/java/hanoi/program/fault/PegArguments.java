package hanoi.program.fault;

import hanoi.check.token.PegOrder;
import hanoi.model.Peg;
import hanoi.program.trace.Trace;
import hanoi.program.trace.TraceWalk;
import hanoi.program.trace.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One way in which three values may stand for the three pegs.
 *
 * @param label gives what tells a value from the other two: a name that it holds, its list, or its text
 * @param labels those of the three values
 * @param pegs the peg of each
 * @param isEvident whether their names or lists show that, so that it is more than a guess
 */
public record PegArguments(Function<Variable, String> label, List<String> labels, List<Peg> pegs, boolean isEvident) {
    /** The six orders of three pegs. */
    public static final List<List<Peg>> ORDERS = Stream.of("ABC", "ACB", "BAC", "BCA", "CAB", "CBA")
            .map(order ->
                    order.chars().mapToObj(letter -> Peg.named((char) letter)).toList())
            .toList();

    Optional<Peg> pegOf(Variable value) {
        int index = labels.indexOf(label.apply(value));
        return index < 0 ? Optional.empty() : Optional.of(pegs.get(index));
    }

    /** The peg of each of the trace's towers, if the objects that hold them have names that show it. */
    public static Optional<List<Peg>> pegsOfTowers(Trace trace) {
        return TraceWalk.calls(trace).stream()
                .map(call -> call.arguments().stream()
                        .filter(value -> value.tower().isPresent())
                        .sorted(Comparator.comparing(value -> value.tower().getAsInt()))
                        .toList())
                .filter(towers -> towers.size() == 3)
                .findFirst()
                .flatMap(towers -> read(towers, nameLabels(towers), PegArguments::usualPegs))
                .map(PegArguments::pegs);
    }

    /** The ways for these three values. There is one if the moves name them, and none if they are not all different. */
    static List<PegArguments> waysFor(List<Variable> values, Evidence evidence) {
        if (!evidence.towerPegs().isEmpty()) {
            PegArguments towers =
                    new PegArguments(PegArguments::towerOf, List.of("0", "1", "2"), evidence.towerPegs(), true);
            if (values.stream()
                            .flatMap(value -> towers.pegOf(value).stream())
                            .distinct()
                            .count()
                    == 3) {
                return List.of(towers);
            }
        }
        List<Function<Variable, String>> names = nameLabels(values);
        Optional<PegArguments> printed = read(values, names, labels -> printedPegs(labels, evidence));
        if (printed.isPresent()) {
            return List.of(printed.get());
        }
        List<Function<Variable, String>> all = new ArrayList<>(List.of(PegArguments::towerOf));
        all.addAll(names);
        all.add(Variable::text);
        List<PegArguments> ways = new ArrayList<>();
        read(values, names, PegArguments::usualPegs).ifPresent(ways::add);
        for (List<Peg> order : ORDERS) {
            read(values, all, labels -> Optional.of(order))
                    .ifPresent(way -> ways.add(new PegArguments(way.label, way.labels, order, false)));
        }
        return ways;
    }

    /** Takes the first kind of label that tells the values apart, and for which there are pegs. */
    private static Optional<PegArguments> read(
            List<Variable> values,
            List<Function<Variable, String>> kinds,
            Function<List<String>, Optional<List<Peg>>> pegsOf) {
        for (Function<Variable, String> kind : kinds) {
            List<String> labels = values.stream().map(kind).toList();
            if (!labels.contains("") && Set.copyOf(labels).size() == 3) {
                Optional<List<Peg>> pegs = pegsOf.apply(labels);
                if (pegs.isPresent()) {
                    return Optional.of(new PegArguments(kind, labels, pegs.get(), true));
                }
            }
        }
        return Optional.empty();
    }

    private static List<Function<Variable, String>> nameLabels(List<Variable> values) {
        return IntStream.range(0, values.get(0).names().size())
                .<Function<Variable, String>>mapToObj(
                        i -> value -> i < value.names().size() ? value.names().get(i) : "")
                .toList();
    }

    private static String towerOf(Variable value) {
        return value.tower().isPresent() ? Integer.toString(value.tower().getAsInt()) : "";
    }

    /** By the names in the output, which may be a part of a label or the other way round, as with "Peg A" and "A". */
    private static Optional<List<Peg>> printedPegs(List<String> labels, Evidence evidence) {
        List<String> names = evidence.report().printed().pegNames();
        if (names.size() != 3 || !evidence.isPrinted()) {
            return Optional.empty();
        }
        return onlyOrder(order -> IntStream.range(0, 3).allMatch(i -> {
            String name = names.get(order.get(i).index());
            String label = labels.get(i);
            return name.equals("?") || name.equalsIgnoreCase(label) || label.contains(name) || name.contains(label);
        }));
    }

    /** By the order that such names usually have, as with x, y, z or 0, 1, 2. */
    private static Optional<List<Peg>> usualPegs(List<String> labels) {
        List<String> keys =
                labels.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
        List<List<String>> orders = new PegOrder(3, Optional.empty()).possibleOrders(keys, false);
        return onlyOrder(order -> orders.stream()
                .anyMatch(names -> order.stream()
                        .map(peg -> names.get(peg.index()))
                        .toList()
                        .equals(keys)));
    }

    private static Optional<List<Peg>> onlyOrder(Predicate<List<Peg>> fits) {
        List<List<Peg>> fitting = ORDERS.stream().filter(fits).toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }
}
