package hanoi.ui.dialogs;

import hanoi.picture.draw.Typeface;
import hanoi.support.Release;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.Fonts;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Shows the version, and the notice of the libraries that Hanoi bundles. */
public final class AboutDialog extends FormDialog {
    private final TextArea notice = new TextArea();

    public AboutDialog(Controls controls) {
        super(controls, Action.ABOUT, "about-dialog");
    }

    @Override
    void build() {
        Label introduction = controls.label("about.libraries");
        introduction.setMinSize(0, USE_PREF_SIZE);
        introduction.setWrapText(true);

        notice.setId("about-notice");
        notice.setEditable(false);
        notice.setWrapText(true);
        notice.accessibleTextProperty().bind(controls.text("about.libraries"));
        notice.setText(Release.thirdPartyNotice().orElse(controls.messages().get("about.unpackaged")));
        notice.setStyle("-fx-font-family: '" + Fonts.family(Typeface.CODE, "") + "';");
        VBox.setVgrow(notice, Priority.ALWAYS);
        VBox body = new VBox(introduction, notice);
        body.setId("about-body");

        Label version =
                new Label(Release.version().map(number -> "Hanoi " + number).orElse(""));
        Button done = controls.textButton(Action.LEAVE);
        done.textProperty().bind(controls.text("button.done"));
        done.getStyleClass().add("accent");
        assemble("action.about", body, version, Controls.spacer(), done);
    }

    /** With the focus in the notice, the arrow keys scroll it and do not step the board behind. */
    @Override
    void onOpen() {
        notice.requestFocus();
    }
}
