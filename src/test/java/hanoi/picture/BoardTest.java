package hanoi.picture;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.lesson.Lesson;
import hanoi.model.Peg;
import hanoi.solver.Catalogue;
import hanoi.solver.Dialect;
import hanoi.solver.Setup;
import hanoi.text.Caption;
import hanoi.text.Language;
import hanoi.text.Words;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BoardTest {
    private static final Look LOOK = new Look(Palette.LIGHT, Words.in(Language.ENGLISH));

    private static Lesson lesson(String puzzle, int sizes) {
        return new Lesson(Setup.of(Catalogue.named(puzzle), sizes));
    }

    static Stream<Arguments> lessons() {
        return Catalogue.variants().stream()
                .flatMap(variant -> IntStream.of(1, 3, 10, 64, 100)
                        .filter(sizes -> sizes <= variant.mostSizes())
                        .mapToObj(sizes -> Arguments.of(variant.name(), sizes)));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void noTextIsClippedOrCovered(String puzzle, int sizes) {
        Lesson lesson = lesson(puzzle, sizes);
        lesson.focus().setShown(true);
        BigInteger length = lesson.player().timeline().length();
        for (BigInteger move :
                List.of(BigInteger.ZERO, length.multiply(BigInteger.TWO).divide(BigInteger.valueOf(7)), length)) {
            lesson.player().seek(move);
            for (Language language : Language.values()) {
                Look look = new Look(Palette.DARK, Words.in(language));
                Pictures.assertTidy(Board.draw(lesson, look, 706, 610), "small board");
                Pictures.assertTidy(Board.draw(lesson, look, 3840, 2160), "large board");
                for (Dialect dialect : List.of(Dialect.PYTHON, Dialect.JAVA)) {
                    Panel.all(() -> dialect).stream()
                            .filter(panel -> panel.suits(lesson))
                            .forEach(panel -> Pictures.assertTidy(panel.draw(lesson, look, 316, 480), panel.id()));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void captionsCanBeReadFromTheBackAt1080p(String puzzle, int sizes) {
        Lesson lesson = lesson(puzzle, sizes);
        lesson.player().toEnd();
        Caption caption = Caption.of(lesson, LOOK.words());
        assertThat(Pictures.texts(Board.draw(lesson, LOOK, 1920, 1080)).stream()
                        .filter(text -> text.text().startsWith(caption.heading())
                                || text.text().equals(caption.detail())))
                .hasSize(2)
                .allSatisfy(text -> assertThat(text.type().size()).isGreaterThanOrEqualTo(28));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void aTrayMovesSidewaysOnlyAboveThePegs(String puzzle, int sizes) {
        Rack rack = Board.rack(lesson(puzzle, sizes).puzzle(), 888, 582);
        assertThat(rack.slot(Peg.A, rack.puzzle().disks() - 1).y() - rack.thickness() / 2)
                .isGreaterThan(rack.pegTop());
        Arc arc = rack.arc(rack.slot(Peg.A, 0), rack.slot(Peg.C, 0), 1);
        assertThat(arc.at(0)).isEqualTo(rack.slot(Peg.A, 0));
        assertThat(arc.at(1).distanceTo(rack.slot(Peg.C, 0))).isLessThan(1e-6);
        assertThat(IntStream.range(0, 200)
                        .mapToObj(i -> arc.at(i / 200.0))
                        .filter(at -> at.x() != rack.x(Peg.A) && at.x() != rack.x(Peg.C)))
                .isNotEmpty()
                .allSatisfy(at -> assertThat(at.y() + rack.thickness() / 2).isLessThanOrEqualTo(rack.pegTop()));
    }

    @Test
    void aStepLooksTheSameFromEitherSide() {
        Lesson forwards = lesson("two-colour", 3);
        forwards.player().seek(BigInteger.valueOf(7));
        forwards.player().forward();
        forwards.player().tick(2);
        Lesson backwards = lesson("two-colour", 3);
        backwards.player().seek(BigInteger.valueOf(9));
        backwards.player().back();
        backwards.player().tick(2);
        assertThat(Board.draw(backwards, LOOK, 900, 600).shapes())
                .isEqualTo(Board.draw(forwards, LOOK, 900, 600).shapes());
    }

    @ParameterizedTest
    @CsvSource({
        "classic, 64, textbook, 'Solved, in the fewest moves possible'",
        "two-colour, 8, shortest, 'Solved, in the fewest moves possible'",
        "two-colour, 9, shortest, 'Solved, in the fewest moves known'",
        "three-colour, 3, textbook, Solved"
    })
    void theGoalIsAnnouncedWithNoMoreThanIsKnown(String puzzle, int sizes, String solver, String banner) {
        Lesson lesson = lesson(puzzle, sizes);
        lesson.choose(lesson.setup().with(lesson.setup().variant().solver(solver)));
        assertThat(Pictures.words(Board.draw(lesson, LOOK, 900, 600)))
                .contains("GOAL")
                .doesNotContain(banner);
        lesson.player().toEnd();
        assertThat(Pictures.words(Board.draw(lesson, LOOK, 900, 600))).contains("GOAL REACHED", banner);
    }
}
