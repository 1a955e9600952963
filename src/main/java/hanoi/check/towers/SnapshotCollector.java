package hanoi.check.towers;

import hanoi.check.token.TokenLine;
import hanoi.model.Tray;
import hanoi.solver.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Groups the towers on successive lines into snapshots. A snapshot takes one line, a line for each peg, or a drawing. */
public final class SnapshotCollector {
    private static final int MAX_DRAWING_LINES = 3 * Catalogue.MAX_SIZES;

    private final TowerFinder finder;
    private final Consumer<TowerSnapshot> receiver;

    /** The towers of the snapshot under way. A drawing adds a slice of each tower with each row. */
    private final List<PrintedTower> pending = new ArrayList<>();

    private int firstLine;
    private int lineCount;

    SnapshotCollector(TowerFinder finder, Consumer<TowerSnapshot> receiver) {
        this.finder = finder;
        this.receiver = receiver;
    }

    public void accept(TokenLine line) {
        List<PrintedTower> towers = finder.towersIn(line);
        boolean isDrawing = finder.style() == TowerStyle.DRAWING;
        if (towers.isEmpty() || (!isDrawing && towers.size() > 1)) {
            flush();
        }
        if (!towers.isEmpty()) {
            firstLine = lineCount == 0 ? line.number() : firstLine;
            lineCount++;
            pending.addAll(towers);
            if (isDrawing ? lineCount > MAX_DRAWING_LINES : pending.size() == finder.pegs()) {
                flush();
            }
        }
    }

    /** Ends the snapshot under way, and passes it on if it is complete. */
    public void flush() {
        if (pending.size() >= finder.pegs()
                && pending.stream().anyMatch(tower -> !tower.trays().isEmpty())) {
            List<PrintedTower> towers =
                    IntStream.range(0, finder.pegs()).mapToObj(this::joinSlices).toList();
            receiver.accept(new TowerSnapshot(firstLine, lineCount, towers));
        }
        pending.clear();
        lineCount = 0;
    }

    private PrintedTower joinSlices(int column) {
        List<Tray> trays = new ArrayList<>();
        for (int i = column; i < pending.size(); i += finder.pegs()) {
            trays.addAll(pending.get(i).trays());
        }
        PrintedTower top = pending.get(column);
        return new PrintedTower(top.label(), trays, top.start());
    }
}
