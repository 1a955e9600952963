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

    /** Finding out how a slide opens means playing it, which is too slow for every frame. */
    private static final Cache<Script, Opening> OPENINGS = new Cache<>(16, Script::play);

    private record Script(Bookmark start, OptionalInt steps, Notation notation) {
        Opening play() {
            OptionalInt first = steps.isPresent() ? OptionalInt.of(Math.min(1, steps.getAsInt())) : steps;
            Slide bare = new Slide(List.of(), List.of(), List.of(), Optional.of(start), first, 0);
            Presentation trial = Presentation.apart(Lesson.of(bare), notation);
            return new Opening(trial.workspace().player().moment().lines(), trial.steps() > 0);
        }
    }

    private record Opening(BigInteger lines, boolean takesSteps) {}

    /** The voice of {@code slide}, whose board is in {@code workspace}. */
    public static Voice of(Workspace workspace, Slide slide) {
        Optional<Opening> opening = opening(slide, workspace.ownNotation()).filter(Opening::takesSteps);
        if (opening.isEmpty()) {
            return WORDS;
        }
        if (!Block.plain(SlideParts.shown(slide, true).answer()).isEmpty()) {
            return ANSWER;
        }
        boolean hasStepped = !workspace.player().moment().lines().equals(opening.get().lines())
                || workspace.mode().suggestion().isPresent();
        return hasStepped ? STEP : WORDS;
    }

    /** Whether {@code slide} has a board that takes a click, so that its words will give way to other voices. */
    public static boolean changesOn(Slide slide, Notation notation) {
        return opening(slide, notation).filter(Opening::takesSteps).isPresent();
    }

    private static Optional<Opening> opening(Slide slide, Notation notation) {
        return slide.start().map(start -> OPENINGS.get(new Script(start, slide.steps(), notation)));
    }
}
