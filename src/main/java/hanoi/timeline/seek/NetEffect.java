package hanoi.timeline.seek;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Tower;
import hanoi.model.Tray;
import java.util.Arrays;

/**
 * What a run of moves does to the towers, whatever trays they hold: how deep it digs into each peg, and which of the
 * slots it dug out end up where. A move is the smallest shuffle and shuffles compose, so no solver needs a formula for
 * its positions, and the reversal of equal-sized trays needs no knowledge of colours.
 *
 * <p>A slot is written {@code depth * pegs + peg}, with depth 0 for the tray that was on top at the start.
 */
final class NetEffect {
    private final int pegs;
    private final int[] dug;
    private final int[][] placed;
    private final int[] heights;

    /** The shuffle that changes nothing. */
    NetEffect(int pegs) {
        this.pegs = pegs;
        dug = new int[pegs];
        placed = new int[pegs][4];
        heights = new int[pegs];
    }

    /** Extends this shuffle by one move. */
    void then(Move move) {
        put(move.to().index(), take(move.from().index()));
    }

    /** Extends this shuffle by a whole other one, in time proportional to the trays that it touches. */
    void then(NetEffect next) {
        int[] lifted = new int[next.slots()];
        for (int peg = 0; peg < pegs; peg++) {
            for (int depth = 0; depth < next.dug[peg]; depth++) {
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
        Tray[] lifted = new Tray[slots()];
        for (int peg = 0; peg < pegs; peg++) {
            for (int depth = 0; depth < dug[peg]; depth++) {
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

    private int slots() {
        int deepest = 0;
        for (int depth : dug) {
            deepest = Math.max(deepest, depth);
        }
        return deepest * pegs;
    }

    private int take(int peg) {
        return heights[peg] > 0 ? placed[peg][--heights[peg]] : dug[peg]++ * pegs + peg;
    }

    private void put(int peg, int slot) {
        if (heights[peg] == placed[peg].length) {
            placed[peg] = Arrays.copyOf(placed[peg], 2 * heights[peg]);
        }
        placed[peg][heights[peg]++] = slot;
    }
}
