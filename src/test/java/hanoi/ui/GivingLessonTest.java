package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.lesson.Presentation;
import hanoi.mode.StartupOptions;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GivingLessonTest extends WindowFixture {
    private void openLesson(String name, int slide) {
        StartupOptions plain = StartupOptions.of(Setup.of(Catalogue.named("classic"), 3));
        open(new StartupOptions(
                plain.bookmark(),
                plain.workspace(),
                false,
                Optional.empty(),
                Optional.empty(),
                Optional.of(new StartupOptions.LessonStart(name, slide)),
                OptionalInt.empty()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"recursion", "colours"})
    void aClickerAloneGoesToTheEndAndBack(String name) {
        openLesson(name, 0);
        Presentation talk = window.state().presentation().orElseThrow();
        List<String> titles = new ArrayList<>();
        interact(() -> {
            while (!talk.isAtEnd()) {
                titles.add(stage.getTitle());
                send(pressed(KeyCode.PAGE_DOWN));
                window.state().tick(100);
            }
        });
        int slides = talk.lesson().slides().size();
        assertThat(title()).startsWith("Slide " + slides + " of " + slides + ", ");
        List<String> retraced = new ArrayList<>();
        interact(() -> titles.forEach(each -> {
            send(pressed(KeyCode.PAGE_UP));
            window.state().tick(100);
            retraced.add(0, stage.getTitle());
        }));
        assertThat(retraced).isEqualTo(titles);
    }

    @Test
    void escapeComesBackFromAQuestion() {
        openLesson("recursion", 3);
        keys(KeyCode.PAGE_DOWN);
        land();
        assertThat(title()).isEqualTo("Slide 4 of 15, Classic, 5 disks, move 15 of 31 – Hanoi");
        assertThat(board()).contains("The leap of faith");
        characters("]");
        assertThat(board()).doesNotContain("The leap of faith");
        keys(KeyCode.ESCAPE);
        assertThat(title()).isEqualTo("Slide 4 of 15, Classic, 5 disks, move 15 of 31 – Hanoi");
    }

    @Test
    void theWindowOpensWhereItWasClosed() {
        open("classic", 3);
        interact(() -> {
            stage.setX(120);
            stage.setY(60);
            stage.close();
        });
        open("classic", 3);
        assertThat(read(() -> List.of(stage.getX(), stage.getY()))).containsExactly(120.0, 60.0);
    }
}
