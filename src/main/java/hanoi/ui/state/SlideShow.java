package hanoi.ui.state;

import hanoi.lesson.Lesson;
import hanoi.lesson.Presentation;
import hanoi.lesson.Slide;
import hanoi.mode.Workspace;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Picture;
import java.util.Optional;

/** The lesson that is being shown on the board, if there is one. */
public final class SlideShow {
    private final Workspace workspace;
    private final Preferences preferences;
    private Optional<Presentation> presentation = Optional.empty();

    public SlideShow(Workspace workspace, Preferences preferences) {
        this.workspace = workspace;
        this.preferences = preferences;
    }

    /** The lesson that is open, if it has a slide. */
    public Optional<Presentation> presentation() {
        return presentation;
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

    /** One click of the clicker. */
    public void forward() {
        presentation.ifPresentOrElse(Presentation::forward, workspace.mode()::forward);
    }

    public void back() {
        presentation.ifPresentOrElse(Presentation::back, workspace.mode()::back);
    }
}
