package hanoi.check;

import hanoi.model.Tray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The towers that a text prints, in place of its moves or between them. They are known by always holding the same disks. */
final class Stacks {
    private final StackFinder finder;
    private final Snapshot first;
    private final int count;
    private final List<Tray> trays;
    private final boolean isLabelled;

    /** How many numbers each snapshot has, with those that stand for no disk. */
    private final int places;

    /** Whether each peg has a line of its own. */
    private final boolean isSpread;

    private Stacks(StackFinder finder, List<Piece> sample, List<Snapshot> snapshots, int colours) {
        first = snapshots.get(0);
        Piece opening = sample.stream()
                .filter(piece -> piece.number() == first.line())
                .findFirst()
                .orElseThrow();
        this.finder = finder.usedTo(opening);
        count = snapshots.size();
        places = first.trays().size();
        isLabelled = !first.labels().isEmpty();
        isSpread = finder.in(opening).size() == 1;
        // One zero is a disk. Many are the empty places of an array.
        boolean padded = first.trays().stream().filter(tray -> tray.size() == 0).count() > colours;
        trays = first.trays().stream()
                .filter(tray -> tray.size() > 0 || !padded)
                .toList();
    }

    static Optional<Stacks> in(List<Piece> sample, Tokeniser tokeniser, int colours) {
        return Arrays.stream(StackStyle.values())
                .flatMap(style ->
                        in(sample, new StackFinder(style, tokeniser).withoutHeadingsOf(sample), colours).stream())
                .findFirst();
    }

    private static Optional<Stacks> in(List<Piece> sample, StackFinder finder, int colours) {
        List<Snapshot> all = new ArrayList<>();
        Gatherer gatherer = new Gatherer(finder, whole -> all.add(whole.snapshot()));
        sample.forEach(gatherer);
        gatherer.finish();
        return all.stream()
                .collect(Collectors.groupingBy(Snapshot::trays, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(alike -> 3 * alike.size() >= 2 * all.size())
                // Towers that never change are a banner, or one move said again and again.
                .filter(alike -> alike.stream()
                                .map(snapshot -> snapshot.stacks().stream()
                                        .map(stack -> stack.trays().stream()
                                                .filter(tray -> tray.size() > 0)
                                                .count())
                                        .toList())
                                .distinct()
                                .count()
                        > 1)
                .map(alike -> new Stacks(finder, sample, alike, colours))
                .filter(stacks -> stacks.trays.size() == stacks.sizes().size() * colours)
                .findFirst();
    }

    StackFinder finder() {
        return finder;
    }

    Snapshot first() {
        return first;
    }

    /** How many times the sample shows the towers. */
    int count() {
        return count;
    }

    /** The numbers that the text gives the sizes, from the smallest up. */
    List<Integer> sizes() {
        return trays.stream().map(Tray::size).distinct().toList();
    }

    StatedCount stated() {
        return new StatedCount(sizes().size(), first.line());
    }

    /** How much of a line comes before the stacks that it shows. */
    int lengthBeforeStacks(Piece piece) {
        int whole = piece.length();
        // Too short for all the numbers, as a move mostly is.
        if (!isSpread && !finder.findsDrawings() && whole < 2 * places) {
            return whole;
        }
        List<Stack> found = finder.in(piece);
        if (found.isEmpty()) {
            return whole;
        }
        if (finder.findsDrawings()) {
            return 0;
        }
        if (found.size() == 1) {
            return isSpread ? 0 : whole;
        }
        Folded line = finder.folded();
        Stack left = found.get(0);
        if (line.height(left) + line.height(found.get(1)) + line.height(found.get(2)) != places) {
            return whole;
        }
        int start = !isLabelled
                ? left.at()
                : left.label().isPresent() ? left.label().get().at() : 0;
        return line.placeInLine(start);
    }
}
