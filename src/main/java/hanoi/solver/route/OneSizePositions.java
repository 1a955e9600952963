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
 * Numbers the positions of the trays of one size, such as "blue under yellow on A": there are 12 for two colours and
 * 60 for three. A whole position is one of these for each size, since sizes always lie in order.
 */
final class OneSizePositions {
    private final Rules rules = Rules.allLinked(3);
    private final List<Position> positions = new ArrayList<>();
    private final Map<Position, Integer> numbers = new HashMap<>();
    private final List<Map<Move, Integer>> next = new ArrayList<>();

    OneSizePositions(List<Colour> colours) {
        Tower all = Tower.of(colours.stream().map(colour -> new Tray(1, colour)).toList());
        number(Position.of(all, Tower.EMPTY, Tower.EMPTY));
        // The list grows as moves reach new positions.
        for (int i = 0; i < positions.size(); i++) {
            Position position = positions.get(i);
            Map<Move, Integer> reached = new LinkedHashMap<>();
            rules.legalMoves(position).forEach(move -> reached.put(move, number(position.after(move))));
            next.add(reached);
        }
    }

    /** The number for each size in {@code whole}, indexed by size. */
    int[] bySize(Position whole, int sizes) {
        Tower[][] towers = new Tower[sizes + 1][];
        Arrays.setAll(towers, size -> new Tower[] {Tower.EMPTY, Tower.EMPTY, Tower.EMPTY});
        for (Peg peg : whole.pegs()) {
            for (Tray tray : whole.tower(peg).trays()) {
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

    /** Each move that can be made in {@code position}, with the position that it leads to. */
    Map<Move, Integer> movesFrom(int position) {
        return next.get(position);
    }

    /** The positions that have every tray on {@code peg}: one for each order of the colours. */
    List<Integer> allOn(Peg peg) {
        return IntStream.range(0, positions.size())
                .filter(position -> movesFrom(position).keySet().stream()
                        .allMatch(move -> move.from().equals(peg)))
                .boxed()
                .toList();
    }

    private int number(Position position) {
        return numbers.computeIfAbsent(position, fresh -> {
            positions.add(fresh);
            return positions.size() - 1;
        });
    }
}
