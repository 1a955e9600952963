package hanoi.ui.bars;

import hanoi.mode.JudgingMode;
import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.picture.draw.Typeface;
import hanoi.support.Message;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.Fonts;
import java.util.Optional;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;

/** Where work is judged, chooses the peg on which the tower must end, or lets any pass. */
final class TargetMenu extends MenuButton {
    private final JudgingMode mode;
    private final Controls controls;

    TargetMenu(Controls controls, JudgingMode mode) {
        this.mode = mode;
        this.controls = controls;

        controls.describe(this, Action.TARGET, "action.target");
        setId("target");
        setMinWidth(0);
        setMnemonicParsing(false);
        controls.on(Action.TARGET, mode.id(), this::show);
        Peg.firstPegs(PegNames.MAX_PEGS).stream().skip(1).forEach(peg -> addItem(Optional.of(peg)));
        addItem(Optional.empty());
        controls.onChange(() -> {
            Controls.setShown(this, mode.assignment().setupFor(1).target().isPresent());
            setText(label(chosen()));
            setStyle(Typeface.needsChineseFont(getText()) ? Fonts.style(getText()) : "");
        });
    }

    private void addItem(Optional<Peg> target) {

        RadioMenuItem item = new RadioMenuItem();
        item.setId("target-" + target.map(Peg::toString).orElse("any"));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> controls.update(() -> mode.requireTarget(target)));
        getItems().add(item);
        addEventHandler(ON_SHOWING, event -> {
            item.setText(label(target));
            item.setStyle(Fonts.style(item.getText()));
            item.setVisible(target.map(mode.setup().type().targets()::contains).orElse(true));
            item.setSelected(target.equals(chosen()));
        });
    }

    private Optional<Peg> chosen() {

        return mode.setup().target().filter(peg -> !mode.assignment().anyTarget());
    }

    private String label(Optional<Peg> target) {
        return controls.messages()
                .get(target.map(peg -> Message.of("check-mode.target", peg))
                        .orElse(Message.of("check-mode.target.any")));
    }
}
