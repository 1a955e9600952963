package hanoi.solver.route;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.support.Message;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Shortest routes for several colours on three freely joined pegs. {@code docs/puzzles.md} shows why they are shortest.
 *
 * <p>Larger trays never get in the way of smaller ones. All that they ask is that the smaller ones stand on certain
 * pegs in turn: the {@link Stops}. So the sizes are taken one at a time from the largest. Each size meets the stops that
 * it is given, in every {@link Way} that might be best, and hands stops down to the next. Only a few
 * {@link RouteChoice choices} are left unbeaten after each size, so the work grows with the sizes, not with the moves.
 */
final class StopsAndHops implements RouteFinder {
    /** Routes that are short enough to work through on paper break their ties by a rule that can be stated. */
    private static final int MAX_DISKS_MOVE_BY_MOVE = 12;

    private final Puzzle puzzle;
    private final WayTable table;
    private final int[] goal;

    StopsAndHops(Puzzle puzzle) {
        this.puzzle = puzzle;
        table = WayTable.forColoursOf(puzzle.goal());
        goal = table.positions().bySize(puzzle.goal(), puzzle.sizes());
    }

    @Override
    public BigInteger movesFrom(Position position) {
        return bestChoice(position).moves();
    }

    @Override
    public Timeline routeFrom(Position position) {
        return puzzle.disks() <= MAX_DISKS_MOVE_BY_MOVE ? moveByMove(position) : sizeBySize(position);
    }

    @Override
    public Message explanation() {
        return Message.of("method.stops-and-hops");
    }

    private RouteChoice bestChoice(Position position) {
        int[] start = table.positions().bySize(position, puzzle.sizes());
        int colours = puzzle.colours();
        List<RouteChoice> choices = List.of(RouteChoice.EMPTY);
        for (int size = puzzle.sizes(); size >= 1; size--) {
            Unbeaten<RouteChoice> next = new Unbeaten<>();
            Map<Stops, List<RouteChoice>> byStops = choices.stream()
                    .collect(Collectors.groupingBy(
                            RouteChoice::stopsForNextSize, LinkedHashMap::new, Collectors.toList()));
            for (Map.Entry<Stops, List<RouteChoice>> alike : byStops.entrySet()) {
                List<Way> ways = table.ways(start[size], alike.getKey(), goal[size]);
                alike.getValue().forEach(choice -> ways.forEach(way -> next.offer(choice.extendedBy(way, colours))));
            }
            choices = next.all();
        }
        return Collections.min(choices, Comparator.comparing(RouteChoice::moves));
    }

    Timeline sizeBySize(Position start) {
        return RouteWriter.write(bestChoice(start), puzzle).playedFrom(start);
    }

    /** Always makes the first legal move that shortens the distance. */
    private Timeline moveByMove(Position start) {
        RouteCall route = new RouteCall(puzzle.sizes());
        Position position = start;
        for (int left = movesFrom(start).intValueExact(); left > 0; left--) {
            Move move = firstMoveTo(left - 1, position);
            route.add(move);
            position = position.after(move);
        }
        return route.playedFrom(start);
    }

    private Move firstMoveTo(int distance, Position position) {
        return puzzle.rules().legalMoves(position).stream()
                .filter(move -> movesFrom(position.after(move)).intValueExact() == distance)
                .findFirst()
                .orElseThrow();
    }
}
