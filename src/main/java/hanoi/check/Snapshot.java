package hanoi.check;

import hanoi.model.Tray;
import hanoi.solver.Catalogue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** All three stacks, as a text shows them at one moment, beginning on {@code line}. */
record Snapshot(int line, List<Stack> stacks) {
    private static final Comparator<Tray> BY_SIZE =
            Comparator.comparing(Tray::size).thenComparing(Tray::colour);

    /** Puts snapshots together from the lines that they are printed on. */
    static final class Gatherer implements Consumer<Folded> {
        private final StackFinder finder;
        private final boolean drawn;
        private final Consumer<Snapshot> next;
        private final List<Stack> stacks = new ArrayList<>();
        private int first;
        private int lines;
        private int trays;
        private int used;

        Gatherer(StackFinder finder, Consumer<Snapshot> next) {
            this.finder = finder;
            this.next = next;
            drawn = finder.findsDrawings();
        }

        @Override
        public void accept(Folded line) {
            List<Stack> found = finder.in(line);
            if (found.isEmpty() || (!drawn && found.size() > 1)) {
                finish();
            }
            if (!found.isEmpty()) {
                first = lines++ == 0 ? line.piece().number() : first;
                for (Stack folded : found) {
                    Stack stack = line.unfold(folded);
                    stacks.add(stack);
                    trays += stack.trays().size();
                }
                if (drawn ? lines > 3 * Catalogue.MOST_SIZES : stacks.size() == PegOrder.PEGS) {
                    finish();
                }
            }
        }

        /** Ends the snapshot under way. */
        void finish() {
            if (stacks.size() >= PegOrder.PEGS && trays > 0) {
                used += lines;
                next.accept(new Snapshot(first, List.of(column(0), column(1), column(2))));
            }
            stacks.clear();
            lines = 0;
            trays = 0;
        }

        /** How many lines have gone into snapshots. */
        int used() {
            return used;
        }

        private Stack column(int peg) {
            if (stacks.size() == PegOrder.PEGS) {
                return stacks.get(peg);
            }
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
