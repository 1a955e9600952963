package hanoi.solver;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.timeline.Timeline;
import hanoi.timeline.seek.CallTimeline;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every solver promises. A timeline takes its moves on trust, so this is where their legality is checked. */
class CatalogueTest {
    static Stream<Named<Setup>> small() {
        return Setups.at(1, 2, 3, 4, 5, 6, 7, 8);
    }

    static Stream<Named<Setup>> large() {
        return Setups.at(63, 64, Catalogue.MAX_SIZES);
    }

    @ParameterizedTest
    @MethodSource("small")
    void legalMovesLeadToTheGoal(Setup setup) {
        Iterator<Move> moves = setup.timeline().movesAfter(BigInteger.ZERO);

        assertThat(play(setup, setup.puzzle().start(), moves, Integer.MAX_VALUE))
                .isEqualTo(setup.puzzle().goal());
    }

    @ParameterizedTest
    @MethodSource("large")
    void legalMovesJoinOneSeekToTheNextAtAnySize(Setup setup) {
        Timeline timeline = setup.timeline();
        BigInteger stretch = BigInteger.valueOf(50);
        Random random = new Random(1883);
        for (int trial = 0; trial < 20; trial++) {
            BigInteger from = new BigInteger(200, random).mod(timeline.length().subtract(stretch));

            assertThat(play(setup, timeline.at(from).position(), timeline.movesAfter(from), stretch.intValue()))
                    .isEqualTo(timeline.at(from.add(stretch)).position());
        }
        assertThat(timeline.at(timeline.length()).position())
                .isEqualTo(setup.puzzle().goal());
    }

    @ParameterizedTest
    @MethodSource("large")
    void distinctCallsGrowWithTheSizesAndNotWithTheMoves(Setup setup) {
        int waysToOrderThePegs = 6;

        assertThat(((CallTimeline) setup.timeline()).distinctCalls())
                .isLessThanOrEqualTo((waysToOrderThePegs + 1) * setup.puzzle().sizes());
    }

    private static Position play(Setup setup, Position start, Iterator<Move> moves, int most) {
        Position position = start;
        for (int made = 0; made < most && moves.hasNext(); made++) {
            Move move = moves.next();
            assertThat(setup.puzzle().rules().violation(position, move)).isEmpty();
            position = position.after(move);
        }
        return position;
    }
}
