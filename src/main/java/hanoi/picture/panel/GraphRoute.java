package hanoi.picture.panel;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * The nodes of a {@link StateGraph} that a timeline passes through, each with the number of the move that arrives
 * there.
 */
record GraphRoute(Timeline timeline, List<Visit> visits) {
    /**
     * A longer timeline is sampled instead of replayed, with several times as many samples as a simplified graph has
     * nodes.
     */
    private static final BigInteger MAX_REPLAYED = BigInteger.valueOf(20_000);

    private static final int SAMPLES = 800;

    record Visit(BigInteger move, int node) {}

    static GraphRoute of(Timeline timeline, StateGraph graph) {
        List<Visit> visits = new ArrayList<>();
        Position position = timeline.at(BigInteger.ZERO).position();
        visits.add(new Visit(BigInteger.ZERO, graph.nodeOf(position)));
        if (timeline.length().compareTo(MAX_REPLAYED) <= 0) {
            Iterator<Move> moves = timeline.movesAfter(BigInteger.ZERO);
            for (int move = 1; moves.hasNext(); move++) {
                position = position.after(moves.next());
                addVisit(visits, BigInteger.valueOf(move), graph.nodeOf(position));
            }
        } else {
            for (int sample = 1; sample <= SAMPLES; sample++) {
                BigInteger move =
                        timeline.length().multiply(BigInteger.valueOf(sample)).divide(BigInteger.valueOf(SAMPLES));
                addVisit(visits, move, graph.nodeOf(timeline.at(move).position()));
            }
        }
        return new GraphRoute(timeline, visits);
    }

    private static void addVisit(List<Visit> visits, BigInteger move, int node) {
        if (visits.get(visits.size() - 1).node() != node) {
            visits.add(new Visit(move, node));
        }
    }
}
