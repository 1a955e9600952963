package hanoi.picture;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.model.Colour;
import hanoi.model.Tray;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.picture.panel.Panel;
import hanoi.solver.Catalogue;
import hanoi.solver.FaultyProgram;
import hanoi.solver.Setup;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ContrastTest {
    @ParameterizedTest
    @EnumSource(Palette.class)
    void allTextStandsOutFromWhatItIsOn(Palette palette) {
        Appearance appearance = new Appearance(palette, Messages.in(Language.ENGLISH));
        List<Consumer<Workspace>> situations = List.of(
                workspace -> workspace.player().seek(BigInteger.valueOf(6)),
                workspace -> workspace.player().toEnd(),
                workspace -> workspace.enter(ModeId.PREDICT),
                workspace -> {
                    workspace.enter(ModeId.CHECK);
                    workspace.checkMode().show(FaultyProgram.UNSWAPPED);
                });
        for (Setup setup : List.of(
                Setup.of(Catalogue.named("classic"), 5),
                Setup.of(Catalogue.named("adjacent"), 14),
                Setup.of(Catalogue.named("three-colour"), 3))) {
            for (Consumer<Workspace> situation : situations) {
                Workspace workspace = new Workspace(setup);

                situation.accept(workspace);
                assertReadable(Board.draw(workspace, appearance, 900, 600));
                workspace.panels().offered().stream()
                        .map(Panel::create)
                        .forEach(panel -> assertReadable(panel.draw(workspace, appearance, 400, 560)));
            }
        }
    }

    private static void assertReadable(Picture picture) {
        for (Shape.Text text : Pictures.texts(picture)) {
            Rgb under = picture.shapes().subList(0, picture.shapes().indexOf(text)).stream()
                    .filter(shape -> shape instanceof Shape.RoundRect
                            && shape.bounds().contains(text.bounds().centre()))
                    .map(Shape::colour)
                    .reduce(picture.background(), (lower, upper) -> upper);
            assertThat(text.colour().contrast(under))
                    .as("%s on %s", text, under)
                    .isGreaterThanOrEqualTo(4.5);
        }
    }

    /** How much of red, green and blue each eye's brightness is made of: Viénot's dichromats, and a photocopier. */
    @ParameterizedTest
    @CsvSource({
        "greyscale, 0.2126, 0.7152, 0.0722",
        "protanopia, 0.1045, 0.8233, 0.0722",
        "deuteranopia, 0.2701, 0.6577, 0.0722"
    })
    void theThreeColoursDifferInBrightnessAlone(String sight, double red, double green, double blue) {
        double[] brightness = Stream.of(Colour.RED, Colour.BLUE, Colour.YELLOW)
                .map(colour -> Palette.LIGHT.tray(new Tray(1, colour)))
                .mapToDouble(colour -> 0.05
                        + red * linear(colour.red())
                        + green * linear(colour.green())
                        + blue * linear(colour.blue()))
                .toArray();
        assertThat(brightness[1] / brightness[0]).as(sight).isGreaterThan(1.7);
        assertThat(brightness[2] / brightness[1]).as(sight).isGreaterThan(1.7);
    }

    private static double linear(int channel) {
        return Math.pow(channel / 255.0, 2.2);
    }
}
