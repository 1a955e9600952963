package hanoi.picture.panel;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.picture.Pictures;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.ColouredCode;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Shape;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.listing.CodeLanguage;
import hanoi.solver.listing.Listing;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The panels as they stand beside the board on a projector of 1024×768. */
class ProjectedPanelsTest {
    private static final Appearance ENGLISH = new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH));

    private static Workspace workspace(String puzzle, int sizes) {
        return new Workspace(Setup.of(Catalogue.named(puzzle), sizes));
    }

    private static Picture draw(Panel panel, Workspace workspace) {
        return panel.draw(workspace, ENGLISH, 338, 768);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "two-colour"})
    void aShortListingGrowsAndKeepsItsSizeFromCallToCall(String puzzle) {
        Workspace workspace = workspace(puzzle, 3);
        Set<Double> sizes = new HashSet<>();
        for (int move = 0; move <= 7; move++) {
            workspace.player().seek(BigInteger.valueOf(move));
            Pictures.texts(draw(new CodePanel(), workspace)).stream()
                    .filter(text -> text.text().equals("def"))
                    .forEach(text -> sizes.add(text.style().size()));
        }

        assertThat(sizes).hasSize(1).allMatch(size -> size > 14.5);
    }

    @Test
    void aWrappedCommentKeepsItsColour() {
        List<Listing.Line> lines = List.of(new Listing.Line(
                0, "# The jobs wait on a stack: the last one in is done first, if not 2.", "1", false));
        CodeView code = new CodeView(CodeLanguage.PYTHON, lines, List.of(lines), "", "");
        CodePainter painter = new CodePainter(new PictureBuilder(338, 768, 1, ENGLISH), code, 300, 400);

        assertThat(painter.rows(lines))
                .hasSizeGreaterThan(1)
                .flatExtracting(row -> row.code().parts())
                .extracting(ColouredCode.Part::colour)
                .containsOnly(Palette.LIGHT.muted());
    }

    @ParameterizedTest
    @CsvSource({
        "target.trays.push(source.trays.pop());, target.trays.push(",
        "puzzle.towers.destination.trays.size;, puzzle.towers.destination"
    })
    void aLineWithoutSpacesIsNotBrokenInsideAName(String text, String firstRow) {
        List<Listing.Line> lines = List.of(new Listing.Line(4, text, "1", false));
        CodeView code = new CodeView(CodeLanguage.JAVA, lines, List.of(lines), "", "");
        CodePainter painter = new CodePainter(new PictureBuilder(338, 768, 1, ENGLISH), code, 300, 400);

        assertThat(painter.rows(lines))
                .extracting(row -> row.line().text())
                .containsExactly(firstRow, text.substring(firstRow.length()));
    }

    @Test
    void allEightCardsOfThreeColoursAreLarge() {
        Picture picture = draw(new PlanPanel(), workspace("three-colour", 3));

        Pictures.assertTidy(picture, "plan");
        assertThat(Pictures.texts(picture))
                .filteredOn(text -> text.text().matches("[A-Z].* (to|on) [ABC]"))
                .hasSize(8)
                .allMatch(text -> text.style().size() >= 20);
        assertThat(Pictures.texts(picture))
                .filteredOn(text -> text.text().matches("(to|they) .*|.* is home"))
                .hasSizeGreaterThanOrEqualTo(8)
                .allMatch(text -> text.style().size() >= 16);
    }

    @ParameterizedTest
    @CsvSource({
        "CALL, 0, THE NUMBER OF MOVES, CLOSED FORM",
        "CALL, 31, CLOSED FORM, BINARY",
        "CALL, 32, so disk 6 moves, disk 1",
        "CALL, 63, BINARY, disk 1",
        "MOVE, 1, CLOSED FORM, BINARY",
        "MOVE, 31, so disk 1 moves, disk 6"
    })
    void countAddsOnePartAtEachStepAndNamesOnlyADiskThatMovesAlone(
            StepSize size, int move, String said, String unsaid) {
        Workspace workspace = workspace("classic", 6);
        workspace.stepping().setSize(size);
        workspace.player().seek(BigInteger.valueOf(move));

        assertThat(String.join(" ", Pictures.strings(draw(new CountPanel(), workspace))))
                .contains(said)
                .doesNotContain(unsaid);
    }

    @Test
    void theTreeTellsTheRunningCallFromItsWaitingCallers() {
        Workspace workspace = workspace("classic", 3);
        workspace.player().seek(BigInteger.valueOf(3));
        Picture picture = draw(new TreePanel(), workspace);

        assertThat(Pictures.strings(picture)).contains("Done", "Running", "Waiting", "Not called yet");
        // The callers of sizes 3 and 2 are pale, and only the call of size 1 has the running call's colour.
        assertThat(Pictures.texts(picture))
                .filteredOn(text -> text.text().matches("\\d")
                        && text.style().colour().equals(Palette.LIGHT.accent().textColour()))
                .extracting(Shape.Text::text)
                .containsExactly("1");
    }
}
