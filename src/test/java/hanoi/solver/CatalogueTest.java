package hanoi.solver;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Tray;
import hanoi.solver.listing.Notation;
import hanoi.solver.route.RouteFinder;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Frame;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import hanoi.timeline.seek.CallTimeline;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What every solver promises. A timeline takes its moves on trust, so this is where their legality is checked. */
class CatalogueTest {
    static Stream<Arguments> small() {
        return Setups.withEachBase(1, 2, 3, 4, 5, 6, 7, 8);
    }

    static Stream<Arguments> large() {
        return Setups.withEachBase(63, 64, Catalogue.MAX_SIZES);
    }

    @ParameterizedTest
    @MethodSource("small")
    void legalMovesLeadToTheGoal(Setup setup, Notation notation) {
        Iterator<Move> moves = setup.timeline(notation).movesAfter(BigInteger.ZERO);

        assertThat(play(setup, setup.puzzle().start(), moves, Integer.MAX_VALUE))
                .isEqualTo(setup.puzzle().goal());
    }

    @ParameterizedTest
    @MethodSource("large")
    void legalMovesJoinOneSeekToTheNextAtAnySize(Setup setup, Notation notation) {
        Timeline timeline = setup.timeline(notation);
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
    void distinctCallsGrowWithTheSizesAndNotWithTheMoves(Setup setup, Notation notation) {
        int waysToOrderThePegs =
                IntStream.rangeClosed(1, setup.puzzle().rules().pegs()).reduce(1, (a, b) -> a * b);

        assertThat(((CallTimeline) setup.timeline(notation)).distinctCalls())
                .isLessThanOrEqualTo((waysToOrderThePegs + 1) * setup.puzzle().sizes());
    }

    @ParameterizedTest
    @MethodSource("small")
    void theBaseCaseDoesNotChangeTheMoves(Setup setup, Notation notation) {
        assertThat(setup.timeline(notation).movesAfter(BigInteger.ZERO))
                .toIterable()
                .containsExactlyElementsOf(() -> setup.timeline().movesAfter(BigInteger.ZERO));
    }

    /** Captions and outlines take a call's disks and pegs from its signature. */
    @ParameterizedTest
    @MethodSource("small")
    void aCallCarriesTheDisksThatItNames(Setup setup, Notation notation) {
        Timeline timeline = setup.timeline(notation);
        Set<Call> seen = new HashSet<>();
        Deque<Frame> frames = new ArrayDeque<>(List.of(timeline.root().orElseThrow()));
        while (!frames.isEmpty()) {
            Frame frame = frames.pop();
            if (seen.add(frame.call())) {
                frames.addAll(timeline.children(frame));
            }
            CallSignature call = frame.signature();
            if (call.hasPegs()) {
                Position before = timeline.at(StepUnit.LINE, frame.entryLine()).position();
                Position after = timeline.at(StepUnit.LINE, frame.exitLine()).position();
                List<Tray> carried = new ArrayList<>(before.tower(call.source()).trays());
                carried.retainAll(after.tower(call.target()).trays());
                assertThat(carried)
                        .hasSize(call.sizes() * setup.type().colours())
                        .allMatch(call.range()::contains);
            }
        }
    }

    static Stream<Named<Setup>> towers() {
        return Setups.at(1, 2, 3, 4, 5, 6, 7)
                .filter(named -> named.getPayload().target().isPresent());
    }

    @ParameterizedTest
    @MethodSource("towers")
    void noRouteCarriesATowerInFewerMoves(Setup setup) {
        assertThat(setup.timeline().length())
                .isEqualTo(
                        RouteFinder.to(setup.puzzle()).movesFrom(setup.puzzle().start()));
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
