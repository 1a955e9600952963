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
 * The graph of all positions of one-colour trays, laid out as a Sierpiński triangle in a unit square. Past
 * {@link #MAX_EXACT} sizes, a point stands for all the positions that agree on the largest few trays.
 */
final class StateGraph {
    static final int MAX_EXACT = 7;

    private static final int COARSE = 5;
    private static final double HEIGHT = Math.sqrt(3) / 2;
    private static final List<Point> CORNERS = List.of(new Point(0.5, 0), new Point(0, HEIGHT), new Point(1, HEIGHT));

    /** A move, between two of the {@link #nodes}. */
    record Edge(int from, int to) {}

    private final Puzzle puzzle;
    private final int depth;
    private final List<Point> nodes = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();

    StateGraph(Puzzle puzzle) {
        this.puzzle = puzzle;
        depth = puzzle.sizes() <= MAX_EXACT ? puzzle.sizes() : COARSE;
        for (int place = 0; place < Math.pow(CORNERS.size(), depth); place++) {
            nodes.add(point(place));
            Position position = position(place);
            for (Move move : puzzle.rules().legalMoves(position)) {
                int other = nodeOf(position.after(move));
                if (other > place) {
                    edges.add(new Edge(place, other));
                }
            }
        }
    }

    Puzzle puzzle() {
        return puzzle;
    }

    /** How many of the largest trays a place tells of. */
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

    /** A place's number has a digit for each tray, which is its peg. */
    int nodeOf(Position position) {
        int place = 0;
        for (Peg peg : position.pegs()) {
            for (Tray tray : position.tower(peg).trays()) {
                int digit = tray.size() - 1 - (puzzle.sizes() - depth);
                place += digit < 0 ? 0 : peg.index() * (int) Math.pow(CORNERS.size(), digit);
            }
        }
        return place;
    }

    /** The trays that {@code place} tells of. */
    Position position(int place) {
        Tower[] towers = Collections.nCopies(CORNERS.size(), Tower.EMPTY).toArray(new Tower[0]);
        for (int digit = depth - 1; digit >= 0; digit--) {
            towers[peg(place, digit)] = towers[peg(place, digit)].push(Tray.plain(puzzle.sizes() - depth + digit + 1));
        }
        return Position.of(towers);
    }

    /**
     * The largest tray's peg picks a corner triangle, the next one's a corner of that, and so on. Each triangle is the
     * mirror image of its parent, because a tray can only leave for one peg when all the smaller ones are on the other.
     */
    private Point point(int place) {
        int[] corner = {0, 1, 2};
        Point sum = new Point(0, 0);
        for (int digit = depth - 1; digit >= 0; digit--) {
            int peg = peg(place, digit);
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

    private static int peg(int place, int digit) {
        return place / (int) Math.pow(CORNERS.size(), digit) % CORNERS.size();
    }
}
