package hanoi.mode;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.check.submission.Submission;
import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.solver.Catalogue;
import hanoi.solver.PositionParser;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever replaces a user's work can be undone. */
class DiscardedWorkTest {
    private final Workspace workspace = new Workspace(Setup.of(Catalogue.named("classic"), 3));

    private void play(String moves) {
        workspace.enter(ModeId.TRY);
        Move.parseAll(moves)
                .forEach(move -> workspace
                        .tryMode()
                        .tryMove(position().tower(move.from()).top(), move));
    }

    private Position position() {
        return workspace.player().destination().position();
    }

    private void undo() {
        workspace.discarded().undo(workspace.mode());
    }

    static Stream<Named<Consumer<Workspace>>> wipes() {
        return Stream.of(
                Named.of("start again", workspace -> workspace.startAttempt(false)),
                Named.of("from Watch", workspace -> workspace.startAttempt(true)),
                Named.of("more disks", workspace -> workspace.chooseSizes(4)),
                Named.of("another puzzle", workspace -> workspace.choose(Catalogue.named("four-peg"))),
                Named.of(
                        "another target",
                        workspace -> workspace.setNotation(Notation.DEFAULT.with(Notation.Setting.TARGET, "B"))),
                Named.of("a slide", workspace -> workspace.open(Bookmark.of(Setup.of(Catalogue.named("adjacent"), 2)))),
                Named.of("shuffle", workspace -> {
                    workspace.enter(ModeId.ARRANGE);
                    workspace.arrangeMode().shuffle(new Random(1));
                    workspace.finishArranging();
                }));
    }

    @ParameterizedTest
    @MethodSource("wipes")
    void anAttemptComesBack(Consumer<Workspace> wipe) {
        play("AC AB CB");
        wipe.accept(workspace);
        assertThat(workspace.discarded().nextToUndo(workspace.mode()).map(DiscardedWork.Entry::what))
                .contains(Message.of("work.attempt", 3));
        undo();
        assertThat(workspace.mode().id()).isEqualTo(ModeId.TRY);
        assertThat(workspace.setup()).isEqualTo(Setup.of(Catalogue.named("classic"), 3));
        assertThat(position()).hasToString("3/2 1/-");
        undo();
        assertThat(position()).hasToString("3/2/1");
    }

    @Test
    void movesMadeSinceAreTakenBackFirstAndRedoHasThemStill() {
        play("AC AB CB");
        workspace.startAttempt(false);
        play("AB");
        undo();
        assertThat(position()).hasToString("3 2 1/-/-");
        undo();
        assertThat(position()).hasToString("3/2 1/-");
        workspace.discarded().redo(workspace.mode());
        workspace.discarded().redo(workspace.mode());
        assertThat(position()).hasToString("3 2/1/-");
    }

    @Test
    void aMoveAfterGoingBackDoesNotLoseTheRest() {
        play("AC AB CB");
        workspace.player().toStart();
        play("AB");
        undo();
        workspace.player().toEnd();
        assertThat(position()).hasToString("3/2 1/-");
    }

    @Test
    void anArrangementComesBackWhileItIsMadeAndAfterwards() {
        Position own = PositionParser.parse("3/2/1", workspace.setup().type());
        workspace.enter(ModeId.ARRANGE);
        workspace.arrangeMode().set(own);
        workspace.arrangeMode().undoably(workspace.arrangeMode()::reset);
        undo();
        assertThat(position()).isEqualTo(own);
        workspace.chooseSizes(5);
        undo();
        assertThat(position()).isEqualTo(own);
        workspace.finishArranging();
        workspace.chooseSizes(4);
        undo();
        assertThat(workspace.puzzle().start()).isEqualTo(own);
    }

    @Test
    void anEditedTextComesBackAfterTheNextFile(@TempDir Path folder) throws IOException {
        CheckMode checking = workspace.checkMode();
        workspace.enter(ModeId.CHECK);
        checking.open(List.of(Files.writeString(folder.resolve("a.txt"), "A -> B")));
        checking.edit("A -> C");
        checking.open(List.of(Files.writeString(folder.resolve("b.txt"), "A -> B")));
        play("AC");
        workspace.startAttempt(false);
        workspace.enter(ModeId.CHECK);
        undo();
        assertThat(workspace.mode()).isSameAs(checking);
        assertThat(checking.text().line(1, 80)).isEqualTo("A -> C");
        assertThat(checking.file().map(Submission::shortName)).contains("a.txt");
    }
}
