package hanoi.picture.panel;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.Workspace;
import hanoi.picture.Pictures;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Point;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextPanelTest {
    private static final Appearance APPEARANCE = new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH));
    private final TextPanel panel = new TextPanel();
    private final Workspace workspace = new Workspace(Setup.of(Catalogue.named("classic"), 3));

    private List<String> shown(double height) {
        Picture picture = panel.draw(workspace, APPEARANCE, 400, height);
        Pictures.assertTidy(picture, "the text");
        return Pictures.strings(picture);
    }

    @Test
    void theMistakeStaysInViewWhenThePanelShrinks() {
        workspace.checkMode().paste("A to B\nB to A\n".repeat(50) + "C to A\n");

        assertThat(shown(800)).contains("C to A");
        assertThat(shown(500)).contains("C to A");
    }

    @Test
    void aReaderWhoHasScrolledAwayIsLeftThere() {
        workspace.checkMode().paste("A to C\nC to A\n" + "A to B\nB to A\n".repeat(50) + "C to B\n");
        shown(800);
        panel.scroll(-1000, new Point(0, 0));
        shown(800);

        assertThat(shown(500)).contains("A to C").doesNotContain("C to B");
    }

    @Test
    void aListOfAllTheMovesIsWrappedWhileThereIsRoom() {
        String list = "[('A', 'C'), ('A', 'B'), ('C', 'B'), ('A', 'C'), ('B', 'A'), ('B', 'C'), ('A', 'C')]";
        workspace.checkMode().paste(list + "\nDone");

        assertThat(String.join(" ", shown(600))).endsWith("1 " + list + " 2 Done");
    }

    @Test
    void aLineTooLongForThePanelLeavesTheOthersTheirRows() {
        workspace.checkMode().paste("('A', 'B'), ('B', 'A'), ".repeat(500) + "\nDone");

        assertThat(String.join(" ", shown(600))).endsWith("… 2 Done");
    }
}
