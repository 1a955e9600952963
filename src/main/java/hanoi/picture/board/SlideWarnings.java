package hanoi.picture.board;

import hanoi.lesson.Lesson;
import hanoi.picture.draw.Palette;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A lesson's own warnings, and one for each slide whose words a projector would cut or show too small. */
public final class SlideWarnings {
    private SlideWarnings() {}

    /** In the order of their lines. */
    public static List<Lesson.Warning> of(Lesson lesson) {
        return inOrder(
                lesson.warnings().stream(),
                IntStream.range(0, lesson.slides().size()).boxed().flatMap(slide -> overflow(lesson, slide)));
    }

    /** Those of one slide, counting from 0. */
    public static List<Lesson.Warning> of(Lesson lesson, int slide) {
        return inOrder(
                lesson.warnings().stream().filter(warning -> lesson.slideAt(warning.line()) == slide),
                overflow(lesson, slide));
    }

    private static Stream<Lesson.Warning> overflow(Lesson lesson, int slide) {
        return SlideLayout.onProjector(lesson.slides().get(slide), Notation.DEFAULT, Palette.LIGHT)
                        .isReadable()
                ? Stream.empty()
                : Stream.of(new Lesson.Warning(lesson.firstLines().get(slide), Message.of("warning.overflow")));
    }

    private static List<Lesson.Warning> inOrder(Stream<Lesson.Warning> own, Stream<Lesson.Warning> overflows) {
        return Stream.concat(own, overflows)
                .sorted(Comparator.comparingInt(Lesson.Warning::line))
                .toList();
    }
}
