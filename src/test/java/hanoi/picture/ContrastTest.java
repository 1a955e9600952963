package hanoi.picture;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.model.Colour;
import hanoi.model.Tray;
import hanoi.solver.Catalogue;
import hanoi.solver.Dialect;
import hanoi.solver.Faulty;
import hanoi.solver.Setup;
import hanoi.text.Language;
import hanoi.text.Words;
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
        Look look = new Look(palette, Words.in(Language.ENGLISH));
        List<Consumer<Lesson>> situations = List.of(
                lesson -> lesson.player().seek(BigInteger.valueOf(6)),
                lesson -> lesson.player().toEnd(),
                lesson -> lesson.enter(Mode.PREDICT),
                lesson -> {
                    lesson.enter(Mode.CHECK);
                    lesson.review().show(Faulty.UNSWAPPED);
                });
        for (Setup setup : List.of(
                Setup.of(Catalogue.named("classic"), 5),
                Setup.of(Catalogue.named("adjacent"), 14),
                Setup.of(Catalogue.named("three-colour"), 3))) {
            for (Consumer<Lesson> situation : situations) {
                Lesson lesson = new Lesson(setup);
                lesson.focus().setShown(true);
                situation.accept(lesson);
                assertReadable(Board.draw(lesson, look, 900, 600));
                Panel.all(() -> Dialect.JAVA).stream()
                        .filter(panel -> panel.suits(lesson))
                        .forEach(panel -> assertReadable(panel.draw(lesson, look, 400, 560)));
            }
        }
    }

    private static void assertReadable(Picture picture) {
        for (Shape.Text text : Pictures.texts(picture)) {
            Ink under = picture.shapes().subList(0, picture.shapes().indexOf(text)).stream()
                    .filter(shape -> shape instanceof Shape.Slab
                            && shape.bounds().contains(text.bounds().centre()))
                    .map(Shape::ink)
                    .reduce(picture.background(), (lower, upper) -> upper);
            assertThat(text.ink().contrast(under)).as("%s on %s", text, under).isGreaterThanOrEqualTo(4.5);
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
                .map(colour -> Palette.LIGHT.tray(new Tray(1, colour), 1))
                .mapToDouble(
                        ink -> 0.05 + red * linear(ink.red()) + green * linear(ink.green()) + blue * linear(ink.blue()))
                .toArray();
        assertThat(brightness[1] / brightness[0]).as(sight).isGreaterThan(1.7);
        assertThat(brightness[2] / brightness[1]).as(sight).isGreaterThan(1.7);
    }

    private static double linear(int channel) {
        return Math.pow(channel / 255.0, 2.2);
    }
}
