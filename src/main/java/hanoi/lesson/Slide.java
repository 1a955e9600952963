package hanoi.lesson;

import hanoi.lesson.words.Block;
import hanoi.lesson.words.Span;
import hanoi.mode.Bookmark;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * One slide of a lesson.
 *
 * @param words what the class sees
 * @param notes the paragraphs that only the teacher sees
 * @param start what the board shows at first; if empty, the slide shows only its words
 * @param steps the number of clicks that the board takes; if empty, those to the end of its solution
 * @param revealed how many of its pauses have been clicked past
 */
public record Slide(
        List<Span> heading,
        List<Block> words,
        List<String> notes,
        Optional<Bookmark> start,
        OptionalInt steps,
        int revealed) {
    public String title() {
        return Span.textOf(heading);
    }

    public int pauses() {
        return (int) words.stream().filter(Block.Pause.class::isInstance).count();
    }

    /** This slide after {@code count} of its pauses. */
    public Slide revealing(int count) {
        return new Slide(heading, words, notes, start, steps, count);
    }

    /** The words up to the first pause that has not been clicked past. */
    public List<Block> shownWords() {
        int end = IntStream.range(0, words.size())
                .filter(i -> words.get(i) instanceof Block.Pause)
                .skip(revealed)
                .findFirst()
                .orElse(words.size());
        return words.subList(0, end);
    }
}
