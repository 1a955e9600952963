package hanoi.solver.route;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Rules;
import hanoi.solver.algorithms.Adjacent;
import hanoi.solver.algorithms.Pile;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.SplicedTimeline;
import hanoi.timeline.StepRecorder;
import hanoi.timeline.Timeline;
import hanoi.timeline.seek.CallTimeline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A way between any two positions, made by placing the largest unfinished size first. Before a tray can move, all the
 * smaller ones are gathered on the third peg. Once they form a tower, gathering them again is a single call of the
 * usual recursion, so a route has a few steps for each size and seeks like any solution.
 *
 * <p>With one colour this is shortest, except that on freely joined pegs it may be shorter still to move the largest
 * tray twice; both ways are tried. With more colours it is legal, and no more is known.
 */
final class RouteBuilder implements Call {
    private final Rules rules;
    private final Position start;
    private final LayerGraph layers;
    private final int colours;
    private final int[] layerOf;
    private final List<Consumer<StepRecorder>> steps = new ArrayList<>();

    private RouteBuilder(Rules rules, Position start) {
        this.rules = rules;
        this.start = start;
        layers = new LayerGraph(rules, start);
        colours = (int) start.trays().stream().filter(tray -> tray.size() == 1).count();
        layerOf = layersOf(start);
    }

    static Timeline between(Rules rules, Position start, Position goal) {
        Timeline direct = new RouteBuilder(rules, start).finish(goal);
        RouteBuilder roundabout = new RouteBuilder(rules, start);
        if (roundabout.colours > 1 || !rules.linksAllPegs() || start.equals(goal)) {
            return direct;
        }
        roundabout.sidestep(goal);
        Timeline other = roundabout.finish(goal);
        return other.length().compareTo(direct.length()) < 0 ? other : direct;
    }

    /** Indexed by size. */
    private int[] layersOf(Position position) {
        return IntStream.rangeClosed(0, position.trays().size() / colours)
                .map(size -> size == 0 ? 0 : layers.of(position, size))
                .toArray();
    }

    /** Moves the largest misplaced tray to the peg that is neither its own nor its goal. */
    private void sidestep(Position goal) {
        int[] wanted = layersOf(goal);
        int size = layerOf.length - 1;
        while (layerOf[size] == wanted[size]) {
            size--;
        }
        int avoided = layers.occupied(layerOf[size]) | layers.occupied(wanted[size]);
        arrange(size, layer -> (layers.occupied(layer) & avoided) == 0);
    }

    private Timeline finish(Position goal) {
        int[] wanted = layersOf(goal);
        for (int size = layerOf.length - 1; size >= 1; size--) {
            int target = wanted[size];
            arrange(size, layer -> layer == target);
        }
        return SplicedTimeline.movesOf(new CallTimeline(start, this));
    }

    /** Moves the trays of one size until they lie as wanted. */
    private void arrange(int size, IntPredicate wanted) {
        for (int link : layers.way(layerOf[size], wanted)) {
            Move move = rules.links().get(link);
            gather(size - 1, third(move));
            steps.add(out -> out.move("", move.from(), move.to()));
            layerOf[size] = layers.after(layerOf[size], link);
        }
    }

    /** Brings the {@code sizes} smallest onto {@code peg}. */
    private void gather(int sizes, Peg peg) {
        int bit = 1 << peg.index();
        int occupied = IntStream.rangeClosed(1, sizes)
                .map(size -> layers.occupied(layerOf[size]))
                .reduce(0, (one, other) -> one | other);
        if ((occupied & ~bit) == 0) {
            return;
        }
        Move whole = new Move(new Peg(Integer.numberOfTrailingZeros(occupied)), peg);
        if (Integer.bitCount(occupied) == 1
                && (rules.linksAllPegs() || !rules.links().contains(whole))) {
            carry(sizes, whole);
        } else {
            arrange(sizes, layer -> layers.occupied(layer) == bit);
            gather(sizes - 1, peg);
        }
    }

    private void carry(int sizes, Move whole) {
        Peg via = third(whole);
        Call call = rules.linksAllPegs()
                ? new Pile(colours, sizes, whole.from(), via, whole.to())
                : new Adjacent(sizes, whole.from(), via, whole.to());
        steps.add(out -> out.call("", call));
        for (int size = 1; size <= sizes; size++) {
            // Only the largest size of a pile is turned over just once.
            boolean once = size == sizes && rules.linksAllPegs();
            for (Move leg : once ? List.of(whole) : List.of(new Move(whole.from(), via), new Move(via, whole.to()))) {
                for (int i = 0; i < colours; i++) {
                    layerOf[size] = layers.after(layerOf[size], rules.links().indexOf(leg));
                }
            }
        }
    }

    private static Peg third(Move move) {
        return new Peg(3 - move.from().index() - move.to().index());
    }

    @Override
    public void emit(StepRecorder out) {
        steps.forEach(step -> step.accept(out));
    }

    @Override
    public CallSignature signature() {
        return new CallSignature("route", layerOf.length - 1, List.of());
    }
}
