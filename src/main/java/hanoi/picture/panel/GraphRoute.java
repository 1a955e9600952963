package hanoi.picture.panel;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The places of an atlas that a timeline passes through, each with the move that arrives there. */
record GraphRoute(Timeline timeline, List<Visit> visits) {
    /** A longer timeline is sampled, at several times as many points as a coarse atlas has places. */
    private static final BigInteger MAX_REPLAYED = BigInteger.valueOf(20_000);

    private static final int SAMPLES = 800;

    record Visit(BigInteger move, int node) {}

    static GraphRoute of(Timeline timeline, StateGraph graph) {
        List<Visit> stops = new ArrayList<>();
        Position position = timeline.at(BigInteger.ZERO).position();
        stops.add(new Visit(BigInteger.ZERO, graph.nodeOf(position)));
        if (timeline.length().compareTo(MAX_REPLAYED) <= 0) {
            Iterator<Move> moves = timeline.movesAfter(BigInteger.ZERO);
            for (int move = 1; moves.hasNext(); move++) {
                position = position.after(moves.next());
                visit(stops, BigInteger.valueOf(move), graph.nodeOf(position));
            }
        } else {
            for (int sample = 1; sample <= SAMPLES; sample++) {
                BigInteger move =
                        timeline.length().multiply(BigInteger.valueOf(sample)).divide(BigInteger.valueOf(SAMPLES));
                visit(stops, move, graph.nodeOf(timeline.at(move).position()));
            }
        }
        return new GraphRoute(timeline, stops);
    }

    private static void visit(List<Visit> stops, BigInteger move, int place) {
        if (stops.get(stops.size() - 1).node() != place) {
            stops.add(new Visit(move, place));
        }
    }
}
