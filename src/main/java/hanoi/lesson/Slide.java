package hanoi.lesson;

import hanoi.mode.Bookmark;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One slide of a lesson. All its text is plain, with no Markdown left in it.
 *
 * @param words the paragraphs that the class sees
 * @param notes the paragraphs that only the teacher sees
 * @param start what the board shows at first; if empty, the slide shows only its words
 * @param steps the number of clicks that the slide takes; if empty, those to the end of its solution
 */
public record Slide(
        String title, List<String> words, List<String> notes, Optional<Bookmark> start, OptionalInt steps) {}
