package hanoi.solver.route;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.support.ProgressListener;
import hanoi.timeline.Recording;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The distance of every position from one goal, by breadth-first search outwards from that goal. A position is a number
 * with one digit for each size: the size's {@link LayerGraph layer}.
 */
final class DistanceTable implements RouteFinder {
    /** Six sizes of two colours and four of three fit. The table takes two bytes for each position. */
    private static final double MAX_POSITIONS = 15e6;

    private static final int MAX_KEPT = 2;
    private static final Deque<DistanceTable> CACHE = new ArrayDeque<>();

    private final Puzzle puzzle;
    private final LayerGraph layers;
    private final int[][] after;
    private final int[] occupied;
    private final int[] touched;

    /** One more than the distance, so that 0 can mean "not reached yet". */
    private final short[] table;

    private DistanceTable(Puzzle puzzle) {
        this.puzzle = puzzle;
        List<Move> links = puzzle.rules().links();
        layers = new LayerGraph(puzzle.rules(), puzzle.goal());
        after = IntStream.range(0, layers.count())
                .mapToObj(layer -> IntStream.range(0, links.size())
                        .map(link -> layers.after(layer, link))
                        .toArray())
                .toArray(int[][]::new);
        occupied = IntStream.range(0, layers.count()).map(layers::occupied).toArray();
        touched = links.stream()
                .mapToInt(move -> (1 << move.from().index()) | (1 << move.to().index()))
                .toArray();
        table = new short[(int) positions(puzzle)];
    }

    static boolean canSearch(Puzzle puzzle) {
        return positions(puzzle) <= MAX_POSITIONS;
    }

    /** Each tray of a size can go on a peg or on any tray of that size already placed. */
    private static double positions(Puzzle puzzle) {
        int layers = IntStream.range(0, puzzle.colours())
                .reduce(1, (ways, placed) -> ways * (puzzle.rules().pegs() + placed));
        return Math.pow(layers, puzzle.sizes());
    }

    static synchronized Optional<RouteFinder> cached(Puzzle puzzle) {
        return CACHE.stream()
                .filter(kept -> kept.puzzle.goal().equals(puzzle.goal())
                        && kept.puzzle.rules().equals(puzzle.rules()))
                .findFirst()
                .map(RouteFinder.class::cast);
    }

    private static synchronized void keep(DistanceTable distances) {
        CACHE.addFirst(distances);
        if (CACHE.size() > MAX_KEPT) {
            CACHE.removeLast();
        }
    }

    static DistanceTable search(Puzzle puzzle, ProgressListener progress) {
        DistanceTable distances = new DistanceTable(puzzle);
        distances.fill(progress);
        keep(distances);
        return distances;
    }

    private void fill(ProgressListener progress) {
        int[] frontier = {number(puzzle.goal())};
        table[frontier[0]] = 1;
        int[] near = new int[touched.length];
        double reached = 0;
        for (short mark = 2; frontier.length > 0; mark++) {
            IntStream.Builder next = IntStream.builder();
            for (int position : frontier) {
                for (int i = neighbours(position, near) - 1; i >= 0; i--) {
                    if (table[near[i]] == 0) {
                        table[near[i]] = mark;
                        next.add(near[i]);
                    }
                }
            }
            reached += frontier.length;
            progress.report(reached / table.length);
            frontier = next.build().toArray();
        }
    }

    /** Puts the positions one move away into {@code near}, and gives their count. A tray blocks its peg for larger ones. */
    private int neighbours(int position, int[] near) {
        int count = 0;
        int blocked = 0;
        int rest = position;
        int mostBlocked = puzzle.rules().pegs() - 2;
        for (int weight = 1;
                weight < table.length && Integer.bitCount(blocked) <= mostBlocked;
                weight *= after.length) {
            int layer = rest % after.length;
            rest /= after.length;
            for (int link = 0; link < touched.length; link++) {
                if (after[layer][link] >= 0 && (touched[link] & blocked) == 0) {
                    near[count++] = position + (after[layer][link] - layer) * weight;
                }
            }
            blocked |= occupied[layer];
        }
        return count;
    }

    private int number(Position position) {
        int number = 0;
        for (int size = puzzle.sizes(); size >= 1; size--) {
            number = number * layers.count() + layers.of(position, size);
        }
        return number;
    }

    private int distance(Position position) {
        return table[number(position)] - 1;
    }

    @Override
    public BigInteger movesFrom(Position position) {
        return BigInteger.valueOf(distance(position));
    }

    @Override
    public Timeline routeFrom(Position start) {
        Recording.Builder route = new Recording.Builder(start);
        for (int left = distance(start); left > 0; left--) {
            Position here = route.position();
            int closer = left - 1;
            route.add(puzzle.rules().legalMoves(here).stream()
                    .filter(move -> distance(here.after(move)) == closer)
                    .findFirst()
                    .orElseThrow());
        }
        return route.build();
    }
}
