package hanoi.picture.panel;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Tower;
import hanoi.model.Tray;
import hanoi.picture.draw.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The graph of all positions of a one-colour puzzle, laid out as a Sierpiński triangle in a unit square. With more than
 * {@link #MAX_EXACT} sizes the graph is simplified: a node stands for all positions in which the largest few trays are
 * on the same pegs.
 */
final class StateGraph {
    static final int MAX_EXACT = 7;

    private static final int SIMPLIFIED_DEPTH = 5;
    private static final double HEIGHT = Math.sqrt(3) / 2;
    private static final List<Point> CORNERS = List.of(new Point(0.5, 0), new Point(0, HEIGHT), new Point(1, HEIGHT));

    /** A move, between two of the {@link #nodes}. Unless it is one-way, it stands for the move back as well. */
    record Edge(int from, int to, boolean isOneWay) {}

    private final Puzzle puzzle;
    private final int depth;
    private final List<Point> nodes = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();

    StateGraph(Puzzle puzzle) {
        this.puzzle = puzzle;
        depth = puzzle.sizes() <= MAX_EXACT ? puzzle.sizes() : SIMPLIFIED_DEPTH;
        for (int node = 0; node < Math.pow(CORNERS.size(), depth); node++) {
            nodes.add(point(node));
            Position position = position(node);
            for (Move move : puzzle.rules().legalMoves(position)) {
                int other = nodeOf(position.after(move));
                boolean isOneWay = puzzle.rules().isOneWay(move);
                if (isOneWay || other > node) {
                    edges.add(new Edge(node, other, isOneWay));
                }
            }
        }
    }

    Puzzle puzzle() {
        return puzzle;
    }

    /** How many of the largest trays a node describes. This is all of them unless the graph is simplified. */
    int depth() {
        return depth;
    }

    List<Point> nodes() {
        return nodes;
    }

    List<Edge> edges() {
        return edges;
    }

    Point corner(Peg peg) {
        return CORNERS.get(peg.index());
    }

    /**
     * The index of the node for {@code position}. In base 3 it has one digit for each tray, which is that tray's peg.
     */
    int nodeOf(Position position) {
        int node = 0;
        for (Peg peg : position.pegs()) {
            for (Tray tray : position.tower(peg).trays()) {
                int digit = tray.size() - 1 - (puzzle.sizes() - depth);
                node += digit < 0 ? 0 : peg.index() * (int) Math.pow(CORNERS.size(), digit);
            }
        }
        return node;
    }

    /** The position at {@code node}. In a simplified graph it has only the largest trays. */
    Position position(int node) {
        Tower[] towers = Collections.nCopies(CORNERS.size(), Tower.EMPTY).toArray(new Tower[0]);
        for (int digit = depth - 1; digit >= 0; digit--) {
            towers[peg(node, digit)] = towers[peg(node, digit)].push(Tray.plain(puzzle.sizes() - depth + digit + 1));
        }
        return Position.of(towers);
    }

    /**
     * Where a node is drawn. The largest tray's peg picks one of the three corner triangles, the next tray's peg picks
     * a corner of that, and so on. Each triangle is a mirror image of its parent, because a tray can move to one peg
     * only when all smaller trays are on the other.
     */
    private Point point(int node) {
        int[] corner = {0, 1, 2};
        Point sum = new Point(0, 0);
        for (int digit = depth - 1; digit >= 0; digit--) {
            int peg = peg(node, digit);
            double weight = (1 << digit) / ((1 << depth) - 1.0);
            sum = sum.plus(
                    CORNERS.get(corner[peg]).x() * weight,
                    CORNERS.get(corner[peg]).y() * weight);
            int mirrored = corner[(peg + 1) % 3];
            corner[(peg + 1) % 3] = corner[(peg + 2) % 3];
            corner[(peg + 2) % 3] = mirrored;
        }
        return sum;
    }

    private static int peg(int node, int digit) {
        return node / (int) Math.pow(CORNERS.size(), digit) % CORNERS.size();
    }
}
