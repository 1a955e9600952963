package hanoi.check;

import hanoi.model.Tray;
import hanoi.solver.Catalogue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All three stacks, as a text shows them at one moment, beginning on {@code line}. */
record Snapshot(Line line, List<Stack> stacks) {
    private static final Comparator<Tray> BY_SIZE =
            Comparator.comparing(Tray::size).thenComparing(Tray::colour);

    /** Puts snapshots together from the lines that they are printed on. */
    static final class Gatherer implements Consumer<Line> {
        private final StackStyle style;
        private final Consumer<Snapshot> next;
        private final List<Stack> stacks = new ArrayList<>();
        private @Nullable Line first;
        private int lines;
        private int used;

        Gatherer(StackStyle style, Consumer<Snapshot> next) {
            this.style = style;
            this.next = next;
        }

        @Override
        public void accept(Line line) {
            List<Stack> found = style.in(line);
            if (found.isEmpty() || (style != StackStyle.DRAWING && found.size() > 1)) {
                finish();
            }
            if (!found.isEmpty()) {
                first = first == null ? line : first;
                lines++;
                stacks.addAll(found);
                if (style == StackStyle.DRAWING ? lines > 3 * Catalogue.MOST_SIZES : stacks.size() == PegOrder.PEGS) {
                    finish();
                }
            }
        }

        /** Ends the snapshot under way. */
        void finish() {
            if (first != null
                    && stacks.size() >= PegOrder.PEGS
                    && stacks.stream().anyMatch(stack -> !stack.trays().isEmpty())) {
                used += lines;
                next.accept(new Snapshot(
                        first,
                        IntStream.range(0, PegOrder.PEGS).mapToObj(this::column).toList()));
            }
            stacks.clear();
            first = null;
            lines = 0;
        }

        /** How many lines have gone into snapshots. */
        int used() {
            return used;
        }

        private Stack column(int peg) {
            List<Tray> trays = new ArrayList<>();
            for (int i = peg; i < stacks.size(); i += PegOrder.PEGS) {
                trays.addAll(stacks.get(i).trays());
            }
            return new Stack(stacks.get(peg).label(), trays, stacks.get(peg).at());
        }
    }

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
