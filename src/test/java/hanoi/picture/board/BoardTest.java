package hanoi.picture.board;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.PanelId;
import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.model.Colour;
import hanoi.model.Peg;
import hanoi.model.Tray;
import hanoi.picture.Pictures;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.picture.panel.Panel;
import hanoi.solver.Catalogue;
import hanoi.solver.Comparison;
import hanoi.solver.Setup;
import hanoi.solver.listing.CodeLanguage;
import hanoi.solver.listing.Notation;
import hanoi.support.BackgroundTasks;
import hanoi.text.Caption;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    private static final Appearance APPEARANCE = new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH));

    private static Workspace workspace(String puzzle, int sizes) {
        return new Workspace(Setup.of(Catalogue.named(puzzle), sizes));
    }

    static Stream<Arguments> puzzlesAndSizes() {
        return Catalogue.types().stream()
                .flatMap(type -> IntStream.of(1, 3, 10, 64, 100)
                        .filter(sizes -> sizes <= type.maxSizes())
                        .mapToObj(sizes -> Arguments.of(type.name(), sizes)));
    }

    @ParameterizedTest
    @MethodSource("puzzlesAndSizes")
    void noTextIsClippedOrCovered(String puzzle, int sizes) {
        Workspace workspace = workspace(puzzle, sizes);

        BigInteger length = workspace.player().timeline().length();
        for (BigInteger move :
                List.of(BigInteger.ZERO, length.multiply(BigInteger.TWO).divide(BigInteger.valueOf(7)), length)) {
            workspace.player().seek(move);
            for (Language language : Language.values()) {
                Appearance appearance = new Appearance(Palette.DARK, Messages.in(language));
                Pictures.assertTidy(Board.draw(workspace, appearance, 706, 610), "small board");
                Pictures.assertTidy(Board.draw(workspace, appearance, 3840, 2160), "large board");
                if (Comparison.isPossible(workspace.setup())) {
                    Workspace compared = new Workspace(
                            workspace.bookmark().withPanel(PanelId.NONE).comparing(), new BackgroundTasks());
                    Pictures.assertTidy(Board.draw(compared, appearance, 1024, 660), "comparison");
                }
                for (CodeLanguage codeLanguage : List.of(CodeLanguage.PYTHON, CodeLanguage.JAVA)) {
                    workspace.setNotation(Notation.DEFAULT.with(Notation.Setting.LANGUAGE, codeLanguage.id()));
                    workspace
                            .panels()
                            .offered()
                            .forEach(id -> Pictures.assertTidy(
                                    Panel.create(id).draw(workspace, appearance, 316, 480), id.id()));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("puzzlesAndSizes")
    void captionsCanBeReadFromTheBackAt1080p(String puzzle, int sizes) {
        Workspace workspace = workspace(puzzle, sizes);
        workspace.player().toEnd();
        Caption caption = Caption.of(workspace, APPEARANCE.messages());
        assertThat(Pictures.texts(Board.draw(workspace, APPEARANCE, 1920, 1080)).stream()
                        .filter(text -> text.text().startsWith(caption.idea())
                                || text.text().equals(caption.detail())))
                .hasSize(2)
                .allSatisfy(text -> assertThat(text.style().size()).isGreaterThanOrEqualTo(28));
    }

    @ParameterizedTest
    @MethodSource("puzzlesAndSizes")
    void aTrayMovesSidewaysOnlyAboveThePegs(String puzzle, int sizes) {
        BoardGeometry geometry = Board.geometry(workspace(puzzle, sizes).puzzle(), 888, 582);
        assertThat(geometry.slot(Peg.A, geometry.puzzle().disks() - 1).y() - geometry.thickness() / 2)
                .isGreaterThan(geometry.pegTop());
        FlightPath arc = geometry.flightPath(geometry.slot(Peg.A, 0), geometry.slot(Peg.C, 0), 1);
        assertThat(arc.at(0)).isEqualTo(geometry.slot(Peg.A, 0));
        assertThat(arc.at(1).distanceTo(geometry.slot(Peg.C, 0))).isLessThan(1e-6);
        assertThat(IntStream.range(0, 200)
                        .mapToObj(i -> arc.at(i / 200.0))
                        .filter(at -> at.x() != geometry.x(Peg.A) && at.x() != geometry.x(Peg.C)))
                .isNotEmpty()
                .allSatisfy(at -> assertThat(at.y() + geometry.thickness() / 2).isLessThanOrEqualTo(geometry.pegTop()));
    }

    @Test
    void aStepLooksTheSameFromEitherSide() {
        Workspace forwards = workspace("two-colour", 3);
        forwards.player().seek(BigInteger.valueOf(7));
        forwards.player().forward();
        forwards.player().tick(2);
        Workspace backwards = workspace("two-colour", 3);
        backwards.player().seek(BigInteger.valueOf(9));
        backwards.player().back();
        backwards.player().tick(2);
        assertThat(Board.draw(backwards, APPEARANCE, 900, 600).shapes())
                .isEqualTo(Board.draw(forwards, APPEARANCE, 900, 600).shapes());
    }

    @ParameterizedTest
    @CsvSource({
        "classic, 64, textbook, 'Solved, in the fewest moves possible'",
        "two-colour, 8, shortest, 'Solved, in the fewest moves possible'",
        "two-colour, 100, shortest, 'Solved, in the fewest moves possible'",
        "three-colour, 3, textbook, Solved"
    })
    void theGoalIsCalledFewestOnlyWhereItIs(String puzzle, int sizes, String solver, String banner) {
        Workspace workspace = workspace(puzzle, sizes);
        workspace.choose(workspace.setup().with(workspace.setup().type().solver(solver)));
        assertThat(Pictures.strings(Board.draw(workspace, APPEARANCE, 900, 600)))
                .doesNotContain(banner);
        workspace.player().toEnd();
        assertThat(Pictures.strings(Board.draw(workspace, APPEARANCE, 900, 600)))
                .contains(banner);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 64})
    void theColoursAreNeverFadedAndThePegsKeepTheirHeight(int sizes) {
        Workspace workspace = workspace("three-colour", sizes);
        workspace.panels().choose(PanelId.CODE);
        workspace.stepping().setSize(StepSize.CALL);
        List<Box> pegs = boxesOf(Palette.LIGHT.peg(), workspace);
        for (int frame = 0; frame < 30; frame++) {
            if (!workspace.isMoving()) {
                workspace.mode().forward();
            }
            workspace.tick(0.4);
            assertThat(boxesOf(Palette.LIGHT.peg(), workspace)).isEqualTo(pegs);
            for (Colour colour : List.of(Colour.RED, Colour.YELLOW, Colour.BLUE)) {
                assertThat(boxesOf(Palette.LIGHT.tray(new Tray(1, colour)), workspace))
                        .hasSizeGreaterThan(sizes);
            }
        }
    }

    private static List<Box> boxesOf(Rgb colour, Workspace workspace) {
        return Board.draw(workspace, APPEARANCE, 900, 600).shapes().stream()
                .filter(shape -> shape.colour().equals(colour))
                .map(Shape::bounds)
                .toList();
    }
}
