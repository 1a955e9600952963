package hanoi.timeline.seek;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Tower;
import hanoi.model.Tray;
import hanoi.solver.Setup;
import hanoi.solver.Setups;
import hanoi.solver.listing.Notation;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Moment;
import hanoi.timeline.Replay;
import hanoi.timeline.StepRecorder;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeking gives exactly what running the solver from the start would, at every index. */
class SeekTest {
    static Stream<Arguments> small() {
        return Setups.withEachBase(1, 2, 3, 4, 5);
    }

    @ParameterizedTest
    @MethodSource("small")
    void byLine(Setup setup, Notation notation) {
        assertSeeks(
                setup.timeline(notation), StepUnit.LINE, replay(setup, notation).moments());
    }

    @ParameterizedTest
    @MethodSource("small")
    void byMove(Setup setup, Notation notation) {
        assertSeeks(setup.timeline(notation), StepUnit.MOVE, startAndMoves(replay(setup, notation)));
    }

    @ParameterizedTest
    @MethodSource("small")
    void movesGoOnFromAnyPoint(Setup setup, Notation notation) {
        Timeline timeline = setup.timeline(notation);
        List<Move> moves = replay(setup, notation).moves;
        for (int skip = 0; skip <= moves.size(); skip++) {
            List<Move> rest = new ArrayList<>();
            timeline.movesAfter(BigInteger.valueOf(skip)).forEachRemaining(rest::add);
            assertThat(rest).isEqualTo(moves.subList(skip, moves.size()));
        }
    }

    @ParameterizedTest
    @MethodSource("small")
    void everyCallKnowsItsChildren(Setup setup, Notation notation) {
        Timeline timeline = setup.timeline(notation);
        List<Replay.Invocation> invocations = replay(setup, notation).invocations;

        assertThat(timeline.root()).contains(invocations.get(0).frame);
        for (Replay.Invocation invocation : invocations) {
            assertThat(timeline.children(invocation.frame))
                    .isEqualTo(invocation.children.stream()
                            .map(child -> child.frame)
                            .toList());
        }
    }

    @Test
    void anInlineStretchAddsNoLinesAndNoFrames() {
        Position start = Position.of(Tower.EMPTY.push(Tray.plain(1)), Tower.EMPTY, Tower.EMPTY);
        Call root = new Shuttle(3, false);
        Timeline timeline = new CallTimeline(start, root);
        Replay replay = new Replay(start, root);

        assertSeeks(timeline, StepUnit.LINE, replay.moments());
        assertSeeks(timeline, StepUnit.MOVE, startAndMoves(replay));
        assertThat(timeline.children(timeline.root().orElseThrow())).isEmpty();
    }

    /** A loop of 2^doublings trips to B and back, emitted by halves. */
    private record Shuttle(int doublings, boolean inline) implements Call {
        @Override
        public void emit(StepRecorder steps) {
            if (doublings == 0) {
                steps.pass("loop");
                steps.move("out", Peg.A, Peg.B);
                steps.move("back", Peg.B, Peg.A);
            } else {
                steps.call("half", new Shuttle(doublings - 1, true));
                steps.call("half", new Shuttle(doublings - 1, true));
            }
        }

        @Override
        public CallSignature signature() {
            return new CallSignature("shuttle", 1, List.of());
        }
    }

    private static void assertSeeks(Timeline timeline, StepUnit unit, List<Moment> expected) {
        assertThat(timeline.length(unit)).isEqualTo(expected.size() - 1);
        for (int count = 0; count < expected.size(); count++) {
            assertThat(timeline.at(unit, BigInteger.valueOf(count))).isEqualTo(expected.get(count));
        }
        for (int outside : List.of(-1, expected.size())) {
            assertThatThrownBy(() -> timeline.at(unit, BigInteger.valueOf(outside)))
                    .isInstanceOf(IndexOutOfBoundsException.class);
        }
    }

    private static List<Moment> startAndMoves(Replay replay) {
        return replay.moments().stream()
                .filter(moment ->
                        moment.lines().signum() == 0 || moment.trayMove().isPresent())
                .toList();
    }

    private static Replay replay(Setup setup, Notation notation) {
        return new Replay(
                setup.puzzle().start(),
                setup.timeline(notation).root().orElseThrow().call());
    }
}
