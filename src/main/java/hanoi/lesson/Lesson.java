package hanoi.lesson;

import java.util.List;

/** A list of slides, with the title of the whole, which may be empty. */
public record Lesson(String title, List<Slide> slides) {
    public static final int MAX_SLIDES = 500;

    public Lesson {
        slides = List.copyOf(slides);
    }
}
