package hanoi.solver.route;

import hanoi.model.Position;
import hanoi.model.Rules;
import hanoi.model.Tower;
import hanoi.model.Tray;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * The trays of one size, taken alone: every way in which they can lie, and the moves between those. A whole position
 * is one such layer for each size, since sizes always lie in order.
 */
final class LayerGraph {
    private final Rules rules;
    private final List<Position> layers = new ArrayList<>();
    private final Map<Position, Integer> numbers = new HashMap<>();
    private final List<int[]> next = new ArrayList<>();

    /** All layers with the colours of {@code sample}. */
    LayerGraph(Rules rules, Position sample) {
        this.rules = rules;
        number(layer(sample, 1));
        for (int i = 0; i < layers.size(); i++) {
            Position layer = layers.get(i);
            next.add(rules.links().stream()
                    .mapToInt(move -> layer.tower(move.from()).isEmpty() ? -1 : number(layer.after(move)))
                    .toArray());
        }
    }

    int count() {
        return layers.size();
    }

    /** The number of the layer that the trays of {@code size} form in {@code position}. */
    int of(Position position, int size) {
        return number(layer(position, size));
    }

    /** The layer after the move along link number {@code link}, or −1 if there is no tray to take. */
    int after(int layer, int link) {
        return next.get(layer)[link];
    }

    /** A bit for each peg that the layer has a tray on. */
    int occupied(int layer) {
        return layers.get(layer).pegs().stream()
                .filter(peg -> !layers.get(layer).tower(peg).isEmpty())
                .mapToInt(peg -> 1 << peg.index())
                .sum();
    }

    /** The links of a shortest way from layer {@code start} to one that is {@code wanted}; always the same way. */
    List<Integer> way(int start, IntPredicate wanted) {
        Map<Integer, List<Integer>> ways = new HashMap<>(Map.of(start, List.of()));
        Deque<Integer> queue = new ArrayDeque<>(List.of(start));
        while (true) {
            int layer = queue.remove();
            List<Integer> way = Objects.requireNonNull(ways.get(layer));
            if (wanted.test(layer)) {
                return way;
            }
            for (int link = 0; link < rules.links().size(); link++) {
                int other = after(layer, link);
                if (other >= 0 && !ways.containsKey(other)) {
                    ways.put(other, Stream.concat(way.stream(), Stream.of(link)).toList());
                    queue.add(other);
                }
            }
        }
    }

    private int number(Position layer) {
        return numbers.computeIfAbsent(layer, fresh -> {
            layers.add(fresh);
            return layers.size() - 1;
        });
    }

    private static Position layer(Position position, int size) {
        return new Position(position.towers().stream()
                .map(tower -> Tower.of(tower.trays().stream()
                        .filter(tray -> tray.size() == size)
                        .map(tray -> new Tray(1, tray.colour()))
                        .toList()))
                .toList());
    }
}
