package hanoi.solver.route;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.TryMode;
import hanoi.mode.Workspace;
import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HintsTest {
    @ParameterizedTest
    @MethodSource("hanoi.solver.route.RoutesTest#puzzles")
    void everyHintIsLegalAndBringsTheGoalNearer(String name) {
        PuzzleType type = Catalogue.named(name);
        Setup setup = Setup.of(type, type.colours() == 1 ? 5 : type.defaultSizes() - 1);
        TryMode attempt = new Workspace(setup).tryMode();
        Random random = new Random(15);
        for (int made = 0; made < 60; made++) {
            Position here = attempt.player().moment().position();
            attempt.hint();
            assertThat(Messages.in(Language.CHINESE).get(attempt.headline().detail()))
                    .isNotBlank();
            attempt.suggestion().ifPresent(hint -> {
                assertThat(type.rules().violation(here, hint.move())).isEmpty();
                assertThat(setup.startingFrom(here.after(hint.move())).fewestMoves())
                        .isEqualTo(setup.startingFrom(here).fewestMoves().subtract(BigInteger.ONE));
            });
            assertThat(attempt.suggestion().isEmpty())
                    .isEqualTo(here.equals(setup.puzzle().goal()));
            List<Move> legal = type.rules().legalMoves(here);
            Move move = legal.get(random.nextInt(legal.size()));
            attempt.tryMove(here.tower(move.from()).top(), move);
        }
    }
}
