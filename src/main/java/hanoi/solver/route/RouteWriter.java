package hanoi.solver.route;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Puzzle;
import hanoi.solver.algorithms.Pile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns a {@link RouteChoice} into moves, one size at a time from the largest. The new size's first leg goes before the
 * steps so far, its middle legs replace the first few hops, and its last leg goes after. Every other hop stays whole
 * and is made as a {@link Pile}, so a route has only a few steps for each size.
 */
final class RouteWriter {
    /** A hop of the {@code sizes} smallest sizes, or the move of a single tray. */
    private record Step(boolean isHop, int sizes, Move move) {}

    private final List<Step> steps = new ArrayList<>();

    /** The size that this writer is the first to move tray by tray. */
    private final int size;

    /** Where the smaller sizes stand, once they have had a stop. */
    private @Nullable Peg parkedOn;

    private RouteWriter(int size) {
        this.size = size;
    }

    /** The route for a choice that has every size in it. */
    static RouteCall write(RouteChoice choice, Puzzle puzzle) {
        RouteCall route = new RouteCall(puzzle.sizes());
        for (Step step : of(choice, 1).steps) {
            Move move = step.move();
            if (!step.isHop()) {
                route.add(move);
            } else if (step.sizes() > 0) {
                route.add(new Pile(puzzle.colours(), step.sizes(), move.from(), move.thirdPeg(), move.to()));
            }
        }
        return route;
    }

    private static RouteWriter of(RouteChoice choice, int size) {
        RouteWriter writer = new RouteWriter(size);
        RouteChoice larger = choice.larger();
        if (larger != null) {
            List<Peg> stops = larger.stopsForNextSize().examplePegs();
            writer.addSize(of(larger, size + 1), stops, choice.way().legs());
        }
        return writer;
    }

    private void addSize(RouteWriter larger, List<Peg> stops, List<List<Move>> legs) {
        legs.get(0).forEach(this::move);
        if (stops.isEmpty()) {
            return;
        }
        stopAt(stops.get(0));
        int leg = 1;
        for (Step step : larger.steps) {
            if (step.isHop() && leg < stops.size()) {
                Move chosenFor = new Move(stops.get(leg - 1), stops.get(leg));
                legs.get(leg++).forEach(move -> move(renamed(move, chosenFor, step.move())));
                stopAt(step.move().to());
            } else {
                steps.add(step);
                parkedOn = step.isHop() ? step.move().to() : parkedOn;
            }
        }
        legs.get(leg).forEach(this::move);
    }

    private void move(Move move) {
        stopAt(move.thirdPeg());
        steps.add(new Step(false, size, move));
    }

    private void stopAt(Peg peg) {
        if (parkedOn != null && !parkedOn.equals(peg)) {
            steps.add(new Step(true, size - 1, new Move(parkedOn, peg)));
        }
        parkedOn = peg;
    }

    /** A move of the hop {@code chosenFor}, with the pegs renamed to suit the hop {@code actual}. */
    private static Move renamed(Move move, Move chosenFor, Move actual) {
        List<Peg> before = List.of(chosenFor.from(), chosenFor.thirdPeg(), chosenFor.to());
        List<Peg> after = List.of(actual.from(), actual.thirdPeg(), actual.to());
        return new Move(after.get(before.indexOf(move.from())), after.get(before.indexOf(move.to())));
    }
}
