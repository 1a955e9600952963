package hanoi.solver.route;

import hanoi.model.Colour;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Rules;
import hanoi.model.Tower;
import hanoi.model.Tray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Numbers the layers. A layer is where the trays of one size lie, such as "blue under yellow on A": there are 12 for
 * two colours and 60 for three. A position is one layer for each size, since sizes always lie in order.
 */
final class Layers {
    private final Rules rules = Rules.allLinked(3);
    private final List<Position> layers = new ArrayList<>();
    private final Map<Position, Integer> numbers = new HashMap<>();
    private final List<Map<Move, Integer>> next = new ArrayList<>();

    Layers(List<Colour> colours) {
        Tower all = Tower.of(colours.stream().map(colour -> new Tray(1, colour)).toList());
        number(Position.of(all, Tower.EMPTY, Tower.EMPTY));
        // The list grows as moves reach new layers.
        for (int i = 0; i < layers.size(); i++) {
            Position layer = layers.get(i);
            Map<Move, Integer> reached = new LinkedHashMap<>();
            rules.legalMoves(layer).forEach(move -> reached.put(move, number(layer.after(move))));
            next.add(reached);
        }
    }

    /** The layer of each size in {@code position}, indexed by size. */
    int[] of(Position position, int sizes) {
        Tower[][] towers = new Tower[sizes + 1][];
        Arrays.setAll(towers, size -> new Tower[] {Tower.EMPTY, Tower.EMPTY, Tower.EMPTY});
        for (Peg peg : position.pegs()) {
            for (Tray tray : position.tower(peg).trays()) {
                Tower[] ofSize = towers[tray.size()];
                ofSize[peg.index()] = ofSize[peg.index()].push(new Tray(1, tray.colour()));
            }
        }
        int[] found = new int[sizes + 1];
        for (int size = 1; size <= sizes; size++) {
            found[size] = Objects.requireNonNull(numbers.get(Position.of(towers[size])));
        }
        return found;
    }

    /** Each move that can be made in {@code layer}, with the layer that it leads to. */
    Map<Move, Integer> movesFrom(int layer) {
        return next.get(layer);
    }

    /** The layers that have every tray on {@code peg}: one for each order of the colours. */
    List<Integer> allOn(Peg peg) {
        return IntStream.range(0, layers.size())
                .filter(layer -> movesFrom(layer).keySet().stream()
                        .allMatch(move -> move.from().equals(peg)))
                .boxed()
                .toList();
    }

    private int number(Position layer) {
        return numbers.computeIfAbsent(layer, fresh -> {
            layers.add(fresh);
            return layers.size() - 1;
        });
    }
}
