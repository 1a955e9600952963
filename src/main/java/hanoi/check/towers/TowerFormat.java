package hanoi.check.towers;

import hanoi.check.token.PegOrder;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import hanoi.model.Tray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * How a text prints the towers, whether in place of its moves or between them. Towers are told from other lists of
 * numbers because they always hold the same disks.
 */
public final class TowerFormat {
    private final TowerFinder finder;
    private final TowerSnapshot first;
    private final int snapshotCount;

    /** The trays of the first snapshot, without any zeros that stand for empty places. */
    private final List<Tray> trays;

    private TowerFormat(TowerFinder finder, List<TowerSnapshot> snapshots, int colours) {
        this.finder = finder;
        first = snapshots.get(0);
        snapshotCount = snapshots.size();
        // One zero is a disk. Many are the empty places of an array.
        boolean padded = first.trays().stream().filter(tray -> tray.size() == 0).count() > colours;
        trays = first.trays().stream()
                .filter(tray -> tray.size() > 0 || !padded)
                .toList();
    }

    /** Tries each {@link TowerStyle} in turn. */
    public static Optional<TowerFormat> detect(List<TokenLine> sample, int colours, PegOrder order) {
        return Arrays.stream(TowerStyle.values())
                .flatMap(style -> detect(sample, TowerFinder.learn(style, sample, order), colours).stream())
                .findFirst();
    }

    private static Optional<TowerFormat> detect(List<TokenLine> sample, TowerFinder finder, int colours) {
        List<TowerSnapshot> all = new ArrayList<>();
        SnapshotCollector collector = new SnapshotCollector(finder, all::add);
        sample.forEach(collector::accept);
        collector.flush();
        Map<List<Tray>, List<TowerSnapshot>> byTrays =
                all.stream().collect(Collectors.groupingBy(TowerSnapshot::trays));
        return byTrays.values().stream()
                .filter(alike -> 3 * alike.size() >= 2 * all.size())
                // Towers that never change are a banner, or one move said again and again.
                .filter(alike ->
                        alike.stream().map(TowerSnapshot::heights).distinct().count() > 1)
                .map(alike -> new TowerFormat(finder, alike, colours))
                .filter(format -> format.trays.size() == format.sizes().size() * colours)
                .findFirst();
    }

    public SnapshotCollector collector(Consumer<TowerSnapshot> receiver) {
        return new SnapshotCollector(finder, receiver);
    }

    public TowerSnapshot firstSnapshot() {
        return first;
    }

    /** How many times the sample shows the towers. */
    public int snapshotCount() {
        return snapshotCount;
    }

    /** The numbers that the text gives the sizes, from the smallest up. */
    public List<Integer> sizes() {
        return trays.stream().map(Tray::size).distinct().toList();
    }

    /** The part of a line before any towers, which may hold a move. */
    public TokenLine withoutTowers(TokenLine line) {
        return towersStart(finder.towersIn(line))
                .map(start -> new TokenLine(line.source(), line.tokensBetween(0, start), 0))
                .orElse(line);
    }

    private Optional<Integer> towersStart(List<PrintedTower> towers) {
        boolean linePerPeg = towers.size() == 1 && first.lineCount() > 1;
        if (linePerPeg || (!towers.isEmpty() && finder.style() == TowerStyle.DRAWING)) {
            return Optional.of(0);
        }
        if (towers.size() < finder.pegs() || trayCount(towers) != trayCount(first.towers())) {
            return Optional.empty();
        }
        PrintedTower left = towers.get(0);
        return Optional.of(
                first.pegNames().isEmpty()
                        ? left.start()
                        : left.label().map(Token::start).orElse(0));
    }

    private static int trayCount(List<PrintedTower> towers) {
        return towers.stream().mapToInt(tower -> tower.trays().size()).sum();
    }
}
