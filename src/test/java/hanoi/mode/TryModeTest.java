package hanoi.mode;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.explain.MoveExplainer;
import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.SetupParser;
import hanoi.solver.Solver;
import hanoi.solver.route.RouteFinder;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TryModeTest {
    private static final Messages ENGLISH = Messages.in(Language.ENGLISH);

    private static Position position(TryMode mode) {
        return mode.player().moment().position();
    }

    private static void play(TryMode mode, Move move) {
        mode.tryMove(position(mode).tower(move.from()).top(), move);
    }

    private static Move hinted(TryMode mode) {
        mode.hint();
        return mode.suggestion().orElseThrow().move();
    }

    @ParameterizedTest
    @CsvSource({
        "classic, 6",
        "adjacent, 4",
        "two-colour, 3",
        "two-colour, 7",
        "three-colour, 2",
        "three-colour, 5",
        "three-colour, 30"
    })
    void everyHintShortensTheDistanceByOne(String name, int sizes) {
        Setup usual = Setup.of(Catalogue.named(name), sizes);
        TryMode mode = new TryMode(
                usual.startingFrom(usual.puzzle().start().scattered(new Random(1883))),
                new DiscardedWork((setup, id) -> {}));
        RouteFinder finder = RouteFinder.to(mode.puzzle());
        BigInteger left = finder.movesFrom(position(mode));
        for (int hints = 0; hints < 100 && left.signum() > 0; hints++) {
            play(mode, hinted(mode));
            left = left.subtract(BigInteger.ONE);
            assertThat(finder.movesFrom(position(mode))).isEqualTo(left);
        }
    }

    @ParameterizedTest
    @CsvSource({"two-colour, 4", "three-colour, 3"})
    void fromTheUsualStartHintsFollowTheShortestAlgorithm(String name, int sizes) {
        Setup textbook = Setup.of(Catalogue.named(name), sizes);
        Timeline solution =
                textbook.with(textbook.type().solver(Solver.SHORTEST)).timeline();
        TryMode mode = new TryMode(textbook, new DiscardedWork((setup, id) -> {}));
        for (int move = 1; move <= solution.length().intValueExact(); move++) {
            Moment moment = solution.at(BigInteger.valueOf(move));
            Move hint = hinted(mode);
            assertThat(hint).isEqualTo(moment.trayMove().orElseThrow().move());
            assertThat(mode.headline().detail()).isEqualTo(MoveExplainer.of(moment, solution, mode.puzzle()));
            play(mode, hint);
        }
        assertThat(mode.hasMistakeToShow()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            classic    | 2/-/3 1     | disk 2 must reach C, so disk 1 goes to B first
            classic    | 2/1/3       | No larger disk has to move, so disk 2 goes home to C
            classic    | 3 2/-/1     | disk 3 must reach C, so disks 1–2 go to B first; disk 1 is out of the way, so disk 2 can go to B
            adjacent   | 2/1/-       | disk 2 must reach B for now, so disk 1 goes to C first
            adjacent   | 2/-/1       | No larger disk has to move; disk 2 goes to B for now, on its way home
            """)
    void aHintSaysWhy(String puzzle, String start, String reason) {
        TryMode mode =
                new TryMode(SetupParser.parse(puzzle, null, start, null, null), new DiscardedWork((setup, id) -> {}));
        mode.hint();
        assertThat(ENGLISH.get(mode.headline().detail())).isEqualTo(reason);
    }

    @Test
    void aWasteThatWasUndoneIsNotTheOneShown() {
        TryMode mode = new TryMode(Setup.of(Catalogue.named("classic"), 2), new DiscardedWork((setup, id) -> {}));
        Move.parseAll("AC CB AC BC").forEach(move -> play(mode, move));
        assertThat(ENGLISH.get(mode.headline().remark().orElseThrow().message()))
                .endsWith("Move 1 was the first wasted");
        mode.seekMistake();
        assertThat(mode.suggestion().orElseThrow().move()).hasToString("AB");
        Move.parseAll("AB AC BA AC").forEach(move -> play(mode, move));
        mode.seekMistake();
        assertThat(mode.player().moment().moves()).isEqualTo(2);
    }
}
