package hanoi.solver.route;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Tray;
import hanoi.support.Message;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Shortest routes for one colour on four pegs, where no quick method is known. One search outwards from the goal gives
 * the distance of every position, and a route then steps to a nearer position each time.
 *
 * <p>There are a million positions of ten disks, so each is packed into an {@code int}: two bits for each disk's peg.
 */
final class BreadthFirstSearch implements RouteFinder {
    static final int PEGS = 4;
    static final int MAX_DISKS = 10;

    private static final int UNSEEN = -1;

    private final Puzzle puzzle;

    /** By packed position. The search waits until a distance is needed. */
    private short @Nullable [] distances;

    BreadthFirstSearch(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    @Override
    public boolean isAvailable() {
        return puzzle.disks() <= MAX_DISKS;
    }

    @Override
    public Message explanation() {
        return Message.of(isAvailable() ? "method.search" : "method.search.too-large", MAX_DISKS);
    }

    @Override
    public BigInteger movesFrom(Position position) {
        return BigInteger.valueOf(distanceOf(position));
    }

    @Override
    public Timeline routeFrom(Position start) {
        RouteCall route = new RouteCall(puzzle.sizes());
        Position position = start;
        while (distanceOf(position) > 0) {
            Move move = firstMoveNearer(position);
            route.add(move);
            position = position.after(move);
        }
        return route.playedFrom(start);
    }

    private Move firstMoveNearer(Position position) {
        return puzzle.rules().legalMoves(position).stream()
                .filter(move -> distanceOf(position.after(move)) < distanceOf(position))
                .findFirst()
                .orElseThrow();
    }

    private int distanceOf(Position position) {
        if (distances == null) {
            requireAvailable();
            distances = search();
        }
        return distances[packed(position)];
    }

    /** Every move can be undone, so the distance from the goal is also the distance to it. */
    private short[] search() {
        short[] found = new short[1 << (2 * puzzle.disks())];
        Arrays.fill(found, (short) UNSEEN);
        int[] queue = new int[found.length];
        int queued = 0;
        queue[queued++] = packed(puzzle.goal());
        found[queue[0]] = 0;
        int disks = puzzle.disks();
        for (int head = 0; head < queued; head++) {
            int position = queue[head];
            // One bit for each peg that holds a smaller disk. A disk can neither leave such a peg nor go to it.
            int blocked = 0;
            for (int shift = 0; shift < 2 * disks; shift += 2) {
                int from = (position >> shift) & 3;
                boolean isOnTop = (blocked & (1 << from)) == 0;
                blocked |= 1 << from;
                for (int to = 0; isOnTop && to < PEGS; to++) {
                    int next = position + ((to - from) << shift);
                    if ((blocked & (1 << to)) == 0 && found[next] == UNSEEN) {
                        found[next] = (short) (found[position] + 1);
                        queue[queued++] = next;
                    }
                }
            }
        }
        return found;
    }

    private static int packed(Position position) {
        int bits = 0;
        for (Peg peg : position.pegs()) {
            for (Tray tray : position.tower(peg).trays()) {
                bits |= peg.index() << (2 * (tray.size() - 1));
            }
        }
        return bits;
    }
}
