package hanoi.picture.board;

import hanoi.model.Position;
import hanoi.model.Tray;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Event;
import hanoi.timeline.Moment;
import hanoi.timeline.Plan;
import hanoi.timeline.SizeRange;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.Flight;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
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
 * @param turnedBack whether that has put them back in the order that they had at the start
 */
record TrayMarks(Set<Tray> home, Set<Tray> outlined, Set<Tray> parked, Set<Tray> turned, boolean turnedBack) {
    /** Only the ticks of the trays that are home. */
    static TrayMarks homeOnly(Timeline timeline, Flight flight) {
        return new TrayMarks(
                timeline.traysAtHome(flight.landed() ? flight.to() : flight.from()),
                Set.of(),
                Set.of(),
                Set.of(),
                false);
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
        Set<Tray> turned = done ? turnedOver(moving) : Set.of();
        boolean turnedBack = order(turned, after)
                .equals(order(turned, timeline.at(BigInteger.ZERO).position()));
        return new TrayMarks(home, Set.copyOf(moving), parked, turned, turnedBack);
    }

    /** With the trays of these sizes outlined in place of the step's. */
    TrayMarks outlining(SizeRange sizes, Position position) {
        return outlining(matching(position, sizes::contains));
    }

    /** With the trays of {@code call} outlined, unless it is a student's function whose trays are not known. */
    TrayMarks outliningCall(CallSignature call, Position position) {
        return call.hasPegs() || call.written().isEmpty() ? outlining(call.range(), position) : this;
    }

    /** With only the trays outlined that the current line of the {@code running} call is about. */
    TrayMarks outliningLine(Moment moment, CallSignature running, Optional<Plan.Step> step) {
        if (moment.event() instanceof Event.Moved moved) {
            // A step that makes its own moves, such as those of a pair, is lit as one line.
            Tray tray = moved.trayMove().tray();
            boolean ownMoves = step.filter(current -> current.call().isEmpty()).isPresent();
            return ownMoves && outlined.contains(tray) ? this : outlining(Set.of(tray));
        }
        if (moment.event() instanceof Event.Calling calling) {
            return outliningCall(calling.callee().signature(), moment.position());
        }
        if (moment.event() instanceof Event.Returned returned) {
            return outliningCall(returned.callee().signature(), moment.position());
        }
        // A heading or a test is about the tower that its call carries, if it carries one.
        return running.hasPegs() ? outliningCall(running, moment.position()) : outlining(Set.of());
    }

    private TrayMarks outlining(Set<Tray> trays) {
        return new TrayMarks(home, trays, parked, turned, turnedBack);
    }

    private static List<Tray> order(Set<Tray> trays, Position position) {
        return position.towers().stream()
                .flatMap(tower -> tower.trays().stream())
                .filter(trays::contains)
                .toList();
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
