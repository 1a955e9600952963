package hanoi.ui.state;

import hanoi.lesson.Lesson;
import hanoi.lesson.Presentation;
import hanoi.lesson.Slide;
import hanoi.mode.Workspace;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Picture;
import hanoi.support.Message;
import java.util.Optional;

/** The lesson that is being shown on the board, if there is one. */
public final class SlideShow {
    private final Workspace workspace;
    private final Preferences preferences;
    private Optional<Presentation> presentation = Optional.empty();
    private boolean presenting;

    public SlideShow(Workspace workspace, Preferences preferences) {
        this.workspace = workspace;
        this.preferences = preferences;
    }

    /** The lesson that is open, if it has a slide. */
    public Optional<Presentation> presentation() {
        return presentation;
    }

    /** An open lesson is being edited whenever it is not being presented. */
    public void setPresenting(boolean on) {
        presenting = on;
        presentation.ifPresent(talk -> talk.setEditing(!on));
    }

    public boolean isPresenting() {
        return presenting;
    }

    /** The slide whose words head the board. */
    public Optional<Slide> shownSlide() {
        return presentation.flatMap(Presentation::shownSlide);
    }

    /** The board, under the words of that slide. */
    public Picture draw(Appearance appearance, double width, double height) {
        return Board.draw(workspace, shownSlide(), appearance, width, height);
    }

    /** Opens {@code lesson} at the start of one of its slides, counting from 0. */
    public void show(Lesson lesson, int slide) {
        Presentation opened = new Presentation(lesson, workspace);
        opened.setEditing(!presenting);
        opened.goTo(slide, 0);
        presentation = Optional.of(opened);
    }

    /** Leaves the board as it is, in the user's own notation. */
    public void close() {
        if (presentation.isPresent()) {
            workspace.panels().setOpen(!preferences.is("side", "closed"));
        }
        presentation = Optional.empty();
        workspace.useOwnNotation();
    }

    /** One click of the clicker. Returns what the teacher should be told about it, if anything. */
    public Optional<Message> forward() {
        if (presentation.isEmpty()) {
            workspace.mode().forward();
            return Optional.empty();
        }
        Presentation talk = presentation.get();
        boolean wasOnItsSteps = !talk.isOffItsSteps();
        if (!talk.forward()) {
            return Optional.of(Message.of("lesson.end"));
        }
        if (!presenting && wasOnItsSteps && talk.isOffItsSteps()) {
            return Optional.of(
                    talk.isTooLong()
                            ? Message.of("editor.too-long", Presentation.MAX_UNSTATED_STEPS)
                            : Message.of("editor.past-end"));
        }
        return Optional.empty();
    }

    public void back() {
        presentation.ifPresentOrElse(Presentation::back, workspace.mode()::back);
    }
}
