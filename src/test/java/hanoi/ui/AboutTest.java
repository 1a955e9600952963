package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.support.Release;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class AboutTest extends WindowFixture {
    @Test
    void theMenuOpensTheNoticeAndEscapeClosesIt() {
        open("classic", 3);
        clickOn("#menu").clickOn("#menu-about");
        assertThat(shows("#about-dialog")).isTrue();
        assertThat(read(() -> lookup("#about-notice").<TextArea>query().getText()))
                .startsWith(Release.thirdPartyNotice().orElse("This copy was not built by Maven"));
        keys(KeyCode.DOWN, KeyCode.ESCAPE);
        assertThat(shows("#about-dialog")).isFalse();
        assertThat(title()).contains("move 0 of 7");
    }
}
