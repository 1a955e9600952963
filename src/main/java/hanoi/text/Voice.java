package hanoi.text;

import hanoi.lesson.Lesson;
import hanoi.lesson.Presentation;
import hanoi.lesson.Slide;
import hanoi.lesson.words.Block;
import hanoi.mode.Bookmark;
import hanoi.mode.Workspace;
import hanoi.solver.listing.Notation;
import hanoi.support.Cache;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Who speaks under a slide's title. There is one voice at a time, in the window and in every export. */
public enum Voice {
    /** The teacher's words: before the first step, and throughout a slide that takes no steps. */
    WORDS,
    /** The step's idea and its reason, from the {@link Caption}. */
    STEP,
    /** What a pause reveals after the last step. */
    ANSWER;

    /** Finding out where a slide begins and ends means playing it, which is too slow for every frame. */
    private static final Cache<Script, Optional<Course>> COURSES = new Cache<>(16, Script::play);

    /** The lines that have been run before a slide's first step, and after its last. */
    private record Course(BigInteger first, BigInteger last) {}

    private record Script(Bookmark start, OptionalInt steps, Notation notation) {
        /** Gives nothing if the slide takes no steps. */
        Optional<Course> play() {
            Slide bare = new Slide(List.of(), List.of(), List.of(), Optional.of(start), steps, 0);
            Presentation trial = Presentation.apart(Lesson.of(bare), notation);
            BigInteger first = lines(trial.workspace());
            trial.goTo(0, trial.steps());
            return trial.steps() == 0 ? Optional.empty() : Optional.of(new Course(first, lines(trial.workspace())));
        }
    }

    /** The voice of {@code slide}, whose board is in {@code workspace}. */
    public static Voice of(Workspace workspace, Slide slide) {
        Optional<Course> course = course(slide, workspace.ownNotation());
        BigInteger now = lines(workspace);
        boolean hasReply = workspace.mode().suggestion().isPresent()
                || workspace.mode().headline().remark().isPresent();
        if (course.isEmpty() || (now.equals(course.get().first()) && !hasReply)) {
            return WORDS;
        }
        boolean hasAnswer = !Block.plain(SlideParts.shown(slide, true).answer()).isEmpty();
        return hasAnswer && now.equals(course.get().last()) ? ANSWER : STEP;
    }

    /** Whether {@code slide} has a board that takes a click, so that its words will give way to other voices. */
    public static boolean changesOn(Slide slide, Notation notation) {
        return course(slide, notation).isPresent();
    }

    private static Optional<Course> course(Slide slide, Notation notation) {
        return slide.start().flatMap(start -> COURSES.get(new Script(start, slide.steps(), notation)));
    }

    private static BigInteger lines(Workspace workspace) {
        return workspace.player().moment().lines();
    }
}
