package hanoi.picture.panel;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.Workspace;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.Typeface;
import hanoi.picture.page.BoardWithPanel;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.Setups;
import hanoi.solver.listing.Listing;
import hanoi.solver.listing.Notation;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CodeAndTreeTest {
    static Stream<Named<Setup>> setups() {
        return Setups.at(1, 2, 3);
    }

    private static List<Shape.Text> texts(Picture picture) {
        return picture.shapes().stream()
                .filter(Shape.Text.class::isInstance)
                .map(Shape.Text.class::cast)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("setups")
    void theCommentOfTheLitLineIsShownWhole(Setup setup) {
        Workspace workspace = new Workspace(setup);
        Timeline timeline = workspace.player().timeline();
        workspace.setNotation(Notation.DEFAULT.with(Notation.Setting.LANGUAGE, "java"));
        Listing listing = setup.listing(workspace.notation());
        for (Language language : Language.values()) {
            Messages messages = Messages.in(language);
            Panel panel = new CodePanel();
            for (int line = 1; line <= timeline.length(StepUnit.LINE).intValueExact(); line++) {
                Moment moment = timeline.at(StepUnit.LINE, BigInteger.valueOf(line));
                workspace.player().seek(moment);
                List<Shape.Text> comments =
                        texts(panel.draw(workspace, new Appearance(Palette.LIGHT, messages), 397, 470)).stream()
                                .filter(text ->
                                        text.style().typeface() == Typeface.REGULAR && text.align() == Shape.Align.LEFT)
                                .toList();
                assertThat(comments)
                        .allMatch(text -> text.anchor().x() + text.style().width(text.text()) < 397);
                List<Listing.Line> lines = listing.lines(
                        moment.innermost().orElseThrow().signature().name(), workspace.notation(), messages::get);
                int lit = lines.stream().map(Listing.Line::tag).toList().indexOf(moment.tag());
                if (lit > 0 && lines.get(lit - 1).isComment()) {
                    assertThat(comments.stream().map(Shape.Text::text).collect(Collectors.joining()))
                            .containsIgnoringWhitespaces(lines.get(lit - 1).text());
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            classic    | textbook  | 3 | 1  | hanoi(n=2, a=x, b=z, c=y) | Goes on at line 6 · moves 1–7
            classic    | textbook  | 3 | 7  | hanoi(n=1, a=x, b=y, c=z) | Returns after line 7 · moves 1–7
            classic    | iterative | 3 | 4  | iterate(n=3)  m=4  disk=3 | Move disks 1–3 by counting · moves 1–7
            two-colour | textbook  | 3 | 1  | separate(n=3)  i=3        | Goes on at line 4 · moves 1–24
            two-colour | textbook  | 3 | 16 | separate(n=3)  i=2        | pile(n=1, a=x, b=y, c=z)
            two-colour | textbook  | 3 | 23 | separate(n=3)             | Sort sizes 1–3 by colour · moves 1–24
            """)
    void framesShowArgumentsVariablesAndWhereTheyGoOn(
            String puzzle, String solver, int sizes, int move, String call, String other) {
        Setup setup = Setup.of(Catalogue.named(puzzle), sizes);
        Workspace workspace = new Workspace(setup.with(setup.type().solver(solver)));
        workspace.setNotation(
                Notation.DEFAULT.with(Map.of(Notation.Setting.PEGS, "x,y,z", Notation.Setting.PARAMS, "a,b,c")));
        workspace.player().seek(workspace.player().timeline().at(BigInteger.valueOf(move)));
        Appearance appearance = new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH));
        assertThat(texts(new CodePanel().draw(workspace, appearance, 397, 600)))
                .extracting(Shape.Text::text)
                .contains(call, other);
    }

    @Test
    void everyCallOfSixDisksIsLegibleInA720pPicture() {
        Workspace workspace = new Workspace(Setup.of(Catalogue.named("classic"), 6));
        Appearance appearance = new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH));
        Picture picture = new BoardWithPanel(appearance, Optional.of(new TreePanel()), 1280, 720).draw(workspace);
        List<Shape.Text> labels =
                texts(picture).stream().filter(text -> text.anchor().x() > 640).toList();
        assertThat(labels).allMatch(text -> text.style().size() >= 12);
        assertThat(labels.stream().filter(text -> text.text().matches("[1-6]"))).hasSize(63);
    }
}
