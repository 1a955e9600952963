package hanoi.solver.route;

import hanoi.model.Colour;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Tray;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * The best ways for the trays of one size to get from one position to another, meeting a few stops. They are
 * the same for every size and every puzzle with these colours, so each is worked out once and kept.
 */
final class WayTable {
    private record Journey(int start, List<Peg> stops) {}

    private static final Map<List<Colour>, WayTable> TABLES = new ConcurrentHashMap<>();

    private final OneSizePositions positions;
    private final Map<Integer, Map<Integer, List<Way>>> legsByStartAndEnd = new ConcurrentHashMap<>();
    private final Map<Journey, List<Way>> journeys = new ConcurrentHashMap<>();

    private WayTable(List<Colour> colours) {
        positions = new OneSizePositions(colours);
    }

    static WayTable forColoursOf(Position position) {
        List<Colour> colours =
                position.trays().stream().map(Tray::colour).distinct().sorted().toList();
        return TABLES.computeIfAbsent(colours, WayTable::new);
    }

    OneSizePositions positions() {
        return positions;
    }

    /** The unbeaten ways from {@code start} to {@code goal} that meet all of {@code stops} in turn. */
    List<Way> ways(int start, Stops stops, int goal) {
        if (stops.equals(Stops.NONE)) {
            return legs(start, goal);
        }
        Unbeaten<Way> best = new Unbeaten<>();
        for (Way way : toLastStop(start, stops.examplePegs())) {
            legs(way.end(), goal).forEach(closing -> best.offer(way.thenLeg(closing)));
        }
        return best.all();
    }

    /** The unbeaten ways that stand on each of {@code stops} in turn, with the colours in any order. */
    List<Way> toLastStop(int start, List<Peg> stops) {
        Journey journey = new Journey(start, stops);
        // Not computeIfAbsent: working out a journey adds the shorter ones to the same map.
        List<Way> ways = journeys.get(journey);
        if (ways == null) {
            ways = workOut(start, stops);
            journeys.put(journey, ways);
        }
        return ways;
    }

    private List<Way> workOut(int start, List<Peg> stops) {
        Peg last = stops.get(stops.size() - 1);
        Unbeaten<Way> best = new Unbeaten<>();
        for (int end : positions.allOn(last)) {
            if (stops.size() == 1) {
                legs(start, end).forEach(opening -> best.offer(opening.thenStop(last)));
            } else {
                for (Way way : toLastStop(start, stops.subList(0, stops.size() - 1))) {
                    legs(way.end(), end)
                            .forEach(hop -> best.offer(way.thenLeg(hop).thenStop(last)));
                }
            }
        }
        return best.all();
    }

    /** The unbeaten ways between two positions, with no stop to meet. */
    private List<Way> legs(int start, int end) {
        return Objects.requireNonNull(
                legsByStartAndEnd.computeIfAbsent(start, this::search).get(end));
    }

    /** A breadth-first search that follows a way for as long as no other beats it. */
    private Map<Integer, List<Way>> search(int start) {
        Unbeaten<Way> best = new Unbeaten<>();
        Deque<Way> queue = new ArrayDeque<>(List.of(Way.standingAt(start)));
        while (!queue.isEmpty()) {
            Way way = queue.remove();
            if (best.offer(way)) {
                positions.movesFrom(way.end()).forEach((move, position) -> queue.add(way.thenMove(move, position)));
            }
        }
        return best.all().stream().collect(Collectors.groupingBy(Way::end));
    }
}
