package hanoi.picture;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.model.PegNames;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Picture;
import hanoi.picture.panel.Panel;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The user's names for the pegs, on the board and in every panel of every puzzle. */
class PegNamesTest {
    static Stream<Arguments> puzzlesAndNames() {
        return Catalogue.types().stream()
                .flatMap(type -> Stream.of(
                                "x,y,z,w",
                                "left,middle,right,far right",
                                "1号塔,2号塔,3号塔,4号塔",
                                "the source peg,the helper peg,the target peg,the other peg")
                        .map(names -> Arguments.of(type.name(), names)));
    }

    @ParameterizedTest
    @MethodSource("puzzlesAndNames")
    void noLetterIsLeftAndLongNamesFit(String puzzle, String names) {
        PuzzleType type = Catalogue.named(puzzle);
        Workspace workspace = new Workspace(Setup.of(type, 3));
        workspace.setNotation(Notation.DEFAULT.with(
                Notation.Setting.PEGS,
                String.join(",", PegNames.split(names).subList(0, type.rules().pegs()))));
        Appearance appearance = new Appearance(Palette.LIGHT, Messages.in(Language.CHINESE));
        for (int move : List.of(0, 2, 5)) {
            workspace.player().seek(BigInteger.valueOf(move));
            for (PanelId panel : workspace.panels().offered()) {
                workspace.panels().choose(panel);
                for (Picture picture : List.of(
                        Board.draw(workspace, appearance, 706, 610),
                        Panel.create(panel).draw(workspace, appearance, 316, 480))) {
                    Pictures.assertTidy(picture, panel.id());
                    assertThat(Pictures.strings(picture))
                            .as(panel.id())
                            .noneMatch(text -> text.matches(".*(?<![A-Za-z])[A-D](?![A-Za-z]).*"));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void noPlanWritesAPegsLetterItself(Language language) throws IOException {
        assertThat(Files.readAllLines(Path.of("src/main/resources/hanoi/text", language.code(), "plans.properties")))
                .noneMatch(line -> line.matches(".*=.*(?<![A-Za-z])([B-D](?![A-Za-z])|A[,.，。]).*"));
    }
}
