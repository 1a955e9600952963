package hanoi.timeline.seek;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Tower;
import hanoi.model.Tray;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The overall result of a sequence of moves, whatever trays the towers hold: how many trays it takes off each peg, and
 * where each of those ends up. For example, the moves AB AC BC take the top two trays of A and leave them on C in the
 * same order.
 *
 * <p>Effects can be chained, starting from single moves. So no solver needs a formula for its positions, and
 * equal-sized trays end up in the right order without any knowledge of colours.
 *
 * <p>A tray is identified by its slot, the place where it started: {@code depth * pegs + peg}, with depth 0 at the top.
 */
final class NetEffect {
    private final int pegs;
    /** For each peg, how many of its original trays have been taken off. */
    private final int[] removed;
    /** For each peg, the slots of the trays put on it, from the bottom up. */
    private final int[][] placed;
    /** For each peg, how many entries of {@link #placed} are in use. */
    private final int[] heights;

    /** Creates the effect of no moves at all. */
    NetEffect(int pegs) {
        this.pegs = pegs;
        removed = new int[pegs];
        placed = new int[pegs][4];
        heights = new int[pegs];
    }

    /** Appends one move to this effect. */
    void then(Move move) {
        put(move.to().index(), take(move.from().index()));
    }

    /** Appends another effect to this one, in time proportional to the number of trays that it touches. */
    void then(NetEffect next) {
        int[] lifted = new int[next.slotCount()];
        for (int peg = 0; peg < pegs; peg++) {
            for (int depth = 0; depth < next.removed[peg]; depth++) {
                lifted[depth * pegs + peg] = take(peg);
            }
        }
        for (int peg = 0; peg < pegs; peg++) {
            for (int level = 0; level < next.heights[peg]; level++) {
                put(peg, lifted[next.placed[peg][level]]);
            }
        }
    }

    Position applyTo(Position position) {
        Tower[] towers = position.towers().toArray(new Tower[0]);
        Tray[] lifted = new Tray[slotCount()];
        for (int peg = 0; peg < pegs; peg++) {
            for (int depth = 0; depth < removed[peg]; depth++) {
                lifted[depth * pegs + peg] = towers[peg].top();
                towers[peg] = towers[peg].pop();
            }
        }
        for (int peg = 0; peg < pegs; peg++) {
            for (int level = 0; level < heights[peg]; level++) {
                towers[peg] = towers[peg].push(lifted[placed[peg][level]]);
            }
        }
        return Position.of(towers);
    }

    /** The trays that this effect never lifts, if it begins in {@code position}. */
    Set<Tray> untouchedIn(Position position) {
        Set<Tray> untouched = new HashSet<>();
        for (int peg = 0; peg < pegs; peg++) {
            List<Tray> trays = position.towers().get(peg).trays();
            untouched.addAll(trays.subList(0, trays.size() - removed[peg]));
        }
        return untouched;
    }

    private int slotCount() {
        int deepest = 0;
        for (int depth : removed) {
            deepest = Math.max(deepest, depth);
        }
        return deepest * pegs;
    }

    private int take(int peg) {
        return heights[peg] > 0 ? placed[peg][--heights[peg]] : removed[peg]++ * pegs + peg;
    }

    private void put(int peg, int slot) {
        if (heights[peg] == placed[peg].length) {
            placed[peg] = Arrays.copyOf(placed[peg], 2 * heights[peg]);
        }
        placed[peg][heights[peg]++] = slot;
    }
}
