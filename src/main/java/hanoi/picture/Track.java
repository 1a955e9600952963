package hanoi.picture;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The places of an atlas that a timeline passes through, each with the move that arrives there. */
record Track(Timeline timeline, List<Stop> stops) {
    /** A longer timeline is sampled, at several times as many points as a coarse atlas has places. */
    private static final BigInteger MOST_REPLAYED = BigInteger.valueOf(20_000);

    private static final int SAMPLES = 800;

    record Stop(BigInteger move, int place) {}

    static Track of(Timeline timeline, Atlas atlas) {
        List<Stop> stops = new ArrayList<>();
        Position position = timeline.at(BigInteger.ZERO).position();
        stops.add(new Stop(BigInteger.ZERO, atlas.placeOf(position)));
        if (timeline.length().compareTo(MOST_REPLAYED) <= 0) {
            Iterator<Move> moves = timeline.movesAfter(BigInteger.ZERO);
            for (int move = 1; moves.hasNext(); move++) {
                position = position.after(moves.next());
                visit(stops, BigInteger.valueOf(move), atlas.placeOf(position));
            }
        } else {
            for (int sample = 1; sample <= SAMPLES; sample++) {
                BigInteger move =
                        timeline.length().multiply(BigInteger.valueOf(sample)).divide(BigInteger.valueOf(SAMPLES));
                visit(stops, move, atlas.placeOf(timeline.at(move).position()));
            }
        }
        return new Track(timeline, stops);
    }

    private static void visit(List<Stop> stops, BigInteger move, int place) {
        if (stops.get(stops.size() - 1).place() != place) {
            stops.add(new Stop(move, place));
        }
    }
}
