package hanoi.check;

import hanoi.model.Tray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The towers that a text prints, in place of its moves or between them. They are known by always holding the same disks. */
final class Stacks {
    private static final int MOST_REMEMBERED = 100_000;

    private final StackStyle style;
    private final Snapshot first;
    private final int count;
    private final List<Tray> trays;
    private final Map<Long, Integer> kept = new HashMap<>();

    private Stacks(StackStyle style, Snapshot first, int count, int colours) {
        this.style = style;
        this.first = first;
        this.count = count;
        // One zero is a disk. Many are the empty places of an array.
        boolean padded = first.trays().stream().filter(tray -> tray.size() == 0).count() > colours;
        trays = first.trays().stream()
                .filter(tray -> tray.size() > 0 || !padded)
                .toList();
    }

    static Optional<Stacks> in(List<Line> sample, int colours) {
        return Arrays.stream(StackStyle.values())
                .flatMap(style -> in(sample, style, colours).stream())
                .findFirst();
    }

    private static Optional<Stacks> in(List<Line> sample, StackStyle style, int colours) {
        List<Snapshot> all = new ArrayList<>();
        Snapshot.Gatherer gatherer = new Snapshot.Gatherer(style, all::add);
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
                .map(alike -> new Stacks(style, alike.get(0), alike.size(), colours))
                .filter(stacks -> stacks.trays.size() == stacks.sizes().size() * colours)
                .findFirst();
    }

    StackStyle style() {
        return style;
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

    /** The line without the stacks that it shows. */
    Line without(Line line) {
        if (kept.size() > MOST_REMEMBERED) {
            kept.clear();
        }
        return line.first(Math.min(
                line.tokens().size(), kept.computeIfAbsent(line.fingerprint(), key -> tokensBeforeStacks(line))));
    }

    private int tokensBeforeStacks(Line line) {
        List<Stack> stacks = style.in(line);
        if (stacks.isEmpty()) {
            return line.tokens().size();
        }
        if (style == StackStyle.DRAWING) {
            return 0;
        }
        if (stacks.size() == 1) {
            boolean spread = first.stacks().size() > style.in(first.line()).size();
            return spread ? 0 : line.tokens().size();
        }
        Snapshot snapshot = new Snapshot(line, stacks);
        if (snapshot.trays().size() != first.trays().size()) {
            return line.tokens().size();
        }
        int start = first.labels().isEmpty()
                ? stacks.get(0).at()
                : stacks.get(0).label().map(Token::at).orElse(0);
        return (int) line.tokens().stream().filter(token -> token.at() < start).count();
    }
}
