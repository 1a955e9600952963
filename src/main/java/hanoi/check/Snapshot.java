package hanoi.check;

import hanoi.model.Tray;
import java.util.Comparator;
import java.util.List;

/** All three stacks, as a text shows them at one moment, beginning on {@code line}. */
record Snapshot(int line, List<Stack> stacks) {
    private static final Comparator<Tray> BY_SIZE =
            Comparator.comparing(Tray::size).thenComparing(Tray::colour);

    /** The keys of the pegs' names, or nothing unless there are three different ones. */
    List<String> labels() {
        List<String> labels = stacks.stream()
                .flatMap(stack -> stack.label().stream())
                .map(Token::key)
                .distinct()
                .toList();
        return labels.size() == PegOrder.PEGS ? labels : List.of();
    }

    /** Every tray, the smallest first. */
    List<Tray> trays() {
        return stacks.stream()
                .flatMap(stack -> stack.trays().stream())
                .sorted(BY_SIZE)
                .toList();
    }
}
