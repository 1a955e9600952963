package hanoi.mode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.support.BadInputException;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

/** Past ten disks there are no routes on four pegs, and whatever needs one says so. */
class FourPegLimitTest {
    private final Setup setup = Setup.of(Catalogue.named("four-peg"), 11);
    private final Workspace workspace = new Workspace(setup);
    private final TryMode attempt = workspace.tryMode();

    private void play(Move move) {
        attempt.tryMove(attempt.player().moment().position().tower(move.from()).top(), move);
    }

    private String remark() {
        return Messages.in(Language.ENGLISH)
                .get(attempt.headline().remark().orElseThrow().message());
    }

    @Test
    void hintAndFinishSayWhyNot() {
        attempt.hint();
        assertThat(attempt.suggestion()).isEmpty();
        assertThat(remark()).contains("10 disks");
        play(new Move(Peg.A, Peg.B));
        attempt.finish();
        assertThat(attempt.isFinishing()).isFalse();
        assertThat(remark()).contains("10 disks");
    }

    @Test
    void theFewestMovesAreStillKnown() {
        setup.timeline().movesAfter(BigInteger.ZERO).forEachRemaining(this::play);
        assertThat(remark()).isEqualTo("Solved in 65 moves: the fewest possible");
        Move.parseAll("DA AD").forEach(this::play);
        assertThat(remark()).isEqualTo("Solved in 67 moves; the shortest takes 65");
        assertThat(attempt.hasMistakeToShow()).isFalse();
    }

    @Test
    void otherStartsAreRefusedAndNothingChanges() {
        workspace.player().seek(BigInteger.TEN);
        assertThatThrownBy(() -> workspace.startAttempt(true)).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> workspace.enter(ModeId.ARRANGE)).isInstanceOf(BadInputException.class);
        assertThat(workspace.mode().id()).isEqualTo(ModeId.WATCH);
    }

    @Test
    void anEleventhDiskEndsArranging() {
        workspace.chooseSizes(10);
        workspace.enter(ModeId.ARRANGE);
        workspace.chooseSizes(11);
        assertThat(workspace.mode().id()).isEqualTo(ModeId.WATCH);
        assertThat(workspace.setup()).isEqualTo(setup);
    }
}
