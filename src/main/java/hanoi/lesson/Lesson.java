package hanoi.lesson;

import hanoi.support.Message;
import java.util.List;

/**
 * A list of slides, with the title of the whole, which may be empty.
 *
 * @param firstLines the line of the file on which each slide begins, from 1
 * @param warnings about whatever in the file is not shown as it was meant, in the order of their lines
 */
public record Lesson(String title, List<Slide> slides, List<Integer> firstLines, List<Warning> warnings) {
    public static final int MAX_SLIDES = 500;

    /** What is wrong with one line of the file. */
    public record Warning(int line, Message cause) {
        public Message message() {
            return Message.of("warning.line", line, cause);
        }
    }

    /** A lesson of one slide, which no file holds. */
    public static Lesson of(Slide slide) {
        return new Lesson("", List.of(slide), List.of(1), List.of());
    }

    /** The number of the slide, from 0, that holds {@code line}. The lines before the first slide count as its own. */
    public int slideAt(int line) {
        return (int)
                Math.max(0, firstLines.stream().filter(first -> first <= line).count() - 1);
    }
}
