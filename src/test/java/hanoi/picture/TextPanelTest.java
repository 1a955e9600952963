package hanoi.picture;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.lesson.Lesson;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.text.Language;
import hanoi.text.Words;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextPanelTest {
    private static final Look LOOK = new Look(Palette.LIGHT, Words.in(Language.ENGLISH));
    private final TextPanel panel = new TextPanel();
    private final Lesson lesson = new Lesson(Setup.of(Catalogue.named("classic"), 3));

    private List<String> shown(double height) {
        Picture picture = panel.draw(lesson, LOOK, 400, height);
        Pictures.assertTidy(picture, "the text");
        return Pictures.words(picture);
    }

    @Test
    void theMistakeStaysInViewWhenThePanelShrinks() {
        lesson.review().paste("A to B\nB to A\n".repeat(50) + "C to A\n");

        assertThat(shown(800)).contains("C to A");
        assertThat(shown(500)).contains("C to A");
    }

    @Test
    void aReaderWhoHasScrolledAwayIsLeftThere() {
        lesson.review().paste("A to C\nC to A\n" + "A to B\nB to A\n".repeat(50) + "C to B\n");
        shown(800);
        panel.scroll(-1000, new Point(0, 0));
        shown(800);

        assertThat(shown(500)).contains("A to C").doesNotContain("C to B");
    }

    @Test
    void aListOfAllTheMovesIsWrappedWhileThereIsRoom() {
        String list = "[('A', 'C'), ('A', 'B'), ('C', 'B'), ('A', 'C'), ('B', 'A'), ('B', 'C'), ('A', 'C')]";
        lesson.review().paste(list + "\nDone");

        assertThat(String.join(" ", shown(600))).endsWith("1 " + list + " 2 Done");
    }

    @Test
    void aLineTooLongForThePanelLeavesTheOthersTheirRows() {
        lesson.review().paste("('A', 'B'), ('B', 'A'), ".repeat(500) + "\nDone");

        assertThat(String.join(" ", shown(600))).endsWith("… 2 Done");
    }
}
