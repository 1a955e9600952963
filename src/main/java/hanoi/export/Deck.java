package hanoi.export;

import hanoi.lesson.Slide;
import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Appearance;
import hanoi.picture.page.BoardWithPanel;
import hanoi.picture.panel.Panel;
import hanoi.support.BadInputException;
import hanoi.support.ProgressListener;
import hanoi.text.Messages;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The steps of a lesson or of a range of moves, for a web page or a PDF of slides. A deck clicks through a workspace of
 * its own, as a teacher would, so it can be written on any thread.
 *
 * <pre>{@code
 * Deck deck = new LessonDeck(lesson, Notation.DEFAULT);
 * deck.write(Path.of("deck.html"), appearance, ProgressListener.NONE);
 * }</pre>
 */
public abstract sealed class Deck permits LessonDeck, RangeDeck {
    public static final int MAX_STEPS = 1000;

    private static final int SLIDE_WIDTH = 1280;
    private static final int SLIDE_HEIGHT = 720;
    private static final double POINTS_PER_PIXEL = 0.75;

    abstract String title(Messages messages);

    /** The number of clicks from the start to the end. There is one picture more than that. */
    public abstract int steps();

    abstract Workspace workspace();

    /** The lesson's slide that is showing, if this is a lesson. */
    abstract Optional<Slide> slide();

    /** Goes to the start. */
    abstract void rewind();

    /** Makes one click, and leaves its disks about to fly. Returns true if the click opened another slide. */
    abstract boolean forward();

    /** Writes a web page or a PDF, as the ending of {@code file} says. */
    public final void write(Path file, Appearance appearance, ProgressListener progress) {
        AtomicFiles.write(
                file,
                switch (FileType.of(file)) {
                    case HTML -> out -> WebPage.write(this, appearance, out, progress);
                    case PDF -> out -> writeSlides(appearance, out, progress);
                    default -> throw new BadInputException("error.export.deck", file);
                });
    }

    private void writeSlides(Appearance appearance, OutputStream out, ProgressListener progress) throws IOException {
        try (PdfWriter pdf = new PdfWriter(SLIDE_WIDTH * POINTS_PER_PIXEL, SLIDE_HEIGHT * POINTS_PER_PIXEL)) {
            rewind();
            for (int step = 0; step <= steps(); step++) {
                progress.report(step / (steps() + 1.0));
                if (step > 0) {
                    forward();
                    land();
                }
                pdf.addPage(
                        new BoardWithPanel(appearance, panel(), SLIDE_WIDTH, SLIDE_HEIGHT).draw(workspace(), slide()));
            }
            pdf.save(title(appearance.messages()), out);
        }
    }

    /** The panel that is open at this step. */
    final Optional<Panel> panel() {
        return Optional.of(workspace().panels().visible())
                .filter(id -> id != PanelId.NONE)
                .map(Panel::create);
    }

    /** Finishes the flight that a click began. */
    final void land() {
        workspace().player().land();
    }
}
