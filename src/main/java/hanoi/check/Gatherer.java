package hanoi.check;

import hanoi.solver.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Collects the three stacks of one moment from the lines that they are printed on, and holds only the latest. */
final class Gatherer implements Consumer<Piece> {
    private final StackFinder finder;
    private final Consumer<Gatherer> whenWhole;
    private final Trays[] columns = {new Trays(), new Trays(), new Trays()};

    /** The first stack of each column, which has its label. */
    private final List<Stack> heads = new ArrayList<>();

    private int stacks;
    private int first;
    private int lines;
    private int used;

    Gatherer(StackFinder finder, Consumer<Gatherer> whenWhole) {
        this.finder = finder;
        this.whenWhole = whenWhole;
    }

    @Override
    public void accept(Piece piece) {
        List<Stack> found = finder.in(piece);
        boolean drawn = finder.findsDrawings();
        if (lines > 0 && (found.isEmpty() || (!drawn && found.size() > 1))) {
            finish();
        }
        if (!found.isEmpty()) {
            first = lines++ == 0 ? piece.number() : first;
            for (int i = 0; i < found.size(); i++) {
                add(found.get(i));
            }
            if (drawn ? lines > 3 * Catalogue.MAX_SIZES : stacks == PegOrder.PEGS) {
                finish();
            }
        }
    }

    private void add(Stack stack) {
        if (stacks < PegOrder.PEGS) {
            heads.add(stack);
        }
        finder.folded().unfold(stack, columns[stacks++ % PegOrder.PEGS]);
    }

    /** Ends the moment under way. */
    void finish() {
        if (stacks >= PegOrder.PEGS && columns[0].count() + columns[1].count() + columns[2].count() > 0) {
            used += lines;
            whenWhole.accept(this);
        }
        for (Trays column : columns) {
            column.clear();
        }
        heads.clear();
        stacks = 0;
        lines = 0;
    }

    /** The line on which the moment begins. */
    int line() {
        return first;
    }

    Trays trays(int column) {
        return columns[column];
    }

    Optional<Token> label(int column) {
        return heads.get(column).label();
    }

    /** A copy that lasts. */
    Snapshot snapshot() {
        return new Snapshot(first, List.of(stack(0), stack(1), stack(2)));
    }

    private Stack stack(int column) {
        return new Stack(
                label(column), columns[column].toList(), heads.get(column).at());
    }

    /** How many lines have shown whole moments. */
    int used() {
        return used;
    }
}
