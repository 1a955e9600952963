package hanoi.lesson;

import hanoi.mode.Bookmark;
import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.mode.checking.ProgramSource;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import hanoi.timeline.StepUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Turns what is on the board into the moment of a slide. */
public final class SlideStart {
    private SlideStart() {}

    /**
     * Leaves out the teacher's own notation, so that a colleague sees the slide in theirs. Throws
     * {@link BadInputException} in a mode that a slide cannot hold.
     */
    public static Bookmark of(Workspace workspace) {
        Bookmark here = workspace.bookmark();
        ModeId mode = workspace.mode().id();
        boolean isExample = here.program().flatMap(ProgramSource::example).isPresent();
        if (mode == ModeId.CHECK || mode == ModeId.ARRANGE || (mode == ModeId.PROGRAM && !isExample)) {
            throw new BadInputException("error.draft.mode." + mode.id());
        }
        Notation own = workspace.ownNotation();
        Map<Notation.Setting, String> settings =
                new HashMap<>(workspace.notation().changesFrom(own));
        settings.values().removeIf(String::isEmpty);
        // With another base case the program runs other lines, so the number of a line needs its base.
        if (here.place().filter(place -> place.unit() == StepUnit.LINE).isPresent()) {
            settings.put(Notation.Setting.BASE, workspace.notation().get(Notation.Setting.BASE));
        }
        Setup plain = Setup.of(here.setup().type(), here.setup().puzzle().sizes())
                .with(here.setup().solver());
        boolean isPlain = plain.withTarget(own.target()).equals(here.setup());
        settings.remove(Notation.Setting.TARGET);
        if (!isPlain) {
            here.setup().target().ifPresent(peg -> settings.put(Notation.Setting.TARGET, peg.toString()));
        }
        return new Bookmark(
                isPlain ? plain : here.setup(),
                settings,
                here.mode(),
                here.place(),
                here.stepSize(),
                here.panel(),
                here.assignment(),
                here.file(),
                Optional.empty(),
                here.program());
    }
}
