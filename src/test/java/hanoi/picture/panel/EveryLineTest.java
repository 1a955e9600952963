package hanoi.picture.panel;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Shape;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.Setups;
import hanoi.solver.listing.Notation;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The board and the panels can tell of every line of every algorithm, those of calls that make no move included. */
class EveryLineTest {
    private static final Appearance ENGLISH = new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH));

    static Stream<Arguments> setups() {
        return Setups.withEachBase(1, 3);
    }

    @ParameterizedTest
    @MethodSource("setups")
    void noLineSpeaksOfDisksOrMovesThatDoNotExist(Setup setup, Notation notation) {
        Workspace workspace = new Workspace(setup);
        workspace.setNotation(notation);
        workspace.stepping().setSize(StepSize.LINE);
        Timeline timeline = workspace.player().timeline();
        List<Panel> panels = List.of(new PlanPanel(), new CodePanel(), new TreePanel(), new CountPanel());
        for (int line = 0; line <= timeline.length(StepUnit.LINE).intValueExact(); line++) {
            workspace.player().seek(timeline.at(StepUnit.LINE, BigInteger.valueOf(line)));
            workspace.stepping().planCursor().followInnermost();

            assertThat(Stream.concat(
                                    Stream.of(Board.draw(workspace, ENGLISH, 888, 582)),
                                    panels.stream().map(panel -> panel.draw(workspace, ENGLISH, 397, 640)))
                            .flatMap(EveryLineTest::texts))
                    .isNotEmpty()
                    .noneMatch(text -> text.matches("(?i).*(disk 0|–0\\b|\\{\\d).*"));
        }
    }

    @Test
    void anEmptyCallIsOnTheStackAtAnySize() {
        Workspace workspace = new Workspace(Setup.of(Catalogue.named("classic"), 100));
        workspace.setNotation(Setups.BASE_ZERO);
        workspace.player().seek(BigInteger.TWO.pow(98).add(BigInteger.ONE));
        workspace.stepping().stepper().into();

        assertThat(workspace.player().moment().stack()).hasSize(101);
        assertThat(texts(new TreePanel().draw(workspace, ENGLISH, 397, 640)))
                .anyMatch(text -> text.contains("othing to carry"));
    }

    private static Stream<String> texts(Picture picture) {
        return picture.shapes().stream().filter(Shape.Text.class::isInstance).map(shape -> ((Shape.Text) shape).text());
    }
}
