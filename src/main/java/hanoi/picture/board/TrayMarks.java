package hanoi.picture.board;

import hanoi.model.Position;
import hanoi.model.Tray;
import hanoi.timeline.Plan;
import hanoi.timeline.SizeRange;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.Flight;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What the board points out about the trays, so that a class can see why the moves are made.
 *
 * @param home those that have made their last move
 * @param outlined those that the current step or call moves
 * @param parked those that stand aside so that a larger one can move
 * @param turned those of one size that the step has just turned over
 */
record TrayMarks(Set<Tray> home, Set<Tray> outlined, Set<Tray> parked, Set<Tray> turned) {
    /** Only the ticks of the trays that are home. */
    static TrayMarks homeOnly(Timeline timeline, Flight flight) {
        return new TrayMarks(
                timeline.traysAtHome(flight.landed() ? flight.to() : flight.from()), Set.of(), Set.of(), Set.of());
    }

    static TrayMarks of(Timeline timeline, Flight flight, Plan.Step step) {
        Set<Tray> home = homeOnly(timeline, flight).home();
        Position before = timeline.at(step.firstMove().subtract(BigInteger.ONE)).position();
        Position after = step.end(timeline).position();
        List<Tray> moving =
                CarriedPile.between(before, after).map(CarriedPile::lifted).orElse(List.of());
        int smallest = moving.stream().mapToInt(Tray::size).min().orElse(0);
        boolean done = flight.landed() && flight.to().moves().equals(step.lastMove());
        // The smaller trays are parked while larger ones move, and as soon as they have been carried aside.
        Set<Tray> parked = matching(
                after,
                tray -> !home.contains(tray)
                        && (smallest > 1
                                ? tray.size() < smallest
                                : done && step.call().isPresent() && moving.contains(tray)));
        return new TrayMarks(home, Set.copyOf(moving), parked, done ? turnedOver(moving) : Set.of());
    }

    /** With the trays of these sizes outlined in place of the step's. */
    TrayMarks outlining(SizeRange sizes, Position position) {
        return new TrayMarks(home, matching(position, sizes::contains), parked, turned);
    }

    /** Equal trays that are moved one by one turn over. In a pile the largest do, and the rest turn an even number of times. */
    private static Set<Tray> turnedOver(List<Tray> moved) {
        List<Tray> largest = moved.stream()
                .filter(tray -> tray.size() == moved.get(0).size())
                .toList();
        return largest.size() > 1 ? Set.copyOf(largest) : Set.of();
    }

    private static Set<Tray> matching(Position position, Predicate<Tray> test) {
        return position.trays().stream().filter(test).collect(Collectors.toSet());
    }
}
