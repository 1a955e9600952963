package hanoi.export;

import hanoi.lesson.Lesson;
import hanoi.model.BadInput;
import hanoi.picture.Handout;
import hanoi.picture.Look;
import hanoi.picture.Panel;
import hanoi.picture.Slide;
import hanoi.solver.Dialect;
import hanoi.text.MoveFormat;
import java.util.List;
import java.util.Optional;

/**
 * How an export should look. Each kind of file uses the parts that mean something for it.
 *
 * @param panel the id of the panel to draw beside the board
 */
public record Order(
        Look look,
        Size size,
        Optional<String> panel,
        Dialect dialect,
        Handout.Paper paper,
        boolean worksheet,
        MoveFormat format) {
    /** A slide for {@code lesson}, with a panel of its own so that the window's is left alone. */
    public Slide slide(Lesson lesson) {
        List<Panel> offered = Panel.suiting(lesson, dialect);
        Optional<Panel> chosen = panel.map(id -> offered.stream()
                .filter(candidate -> candidate.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        "error.panel", id, offered.stream().map(Panel::id).toList())));
        return new Slide(look, chosen, size.width(), size.height());
    }
}
