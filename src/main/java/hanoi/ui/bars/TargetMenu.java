package hanoi.ui.bars;

import hanoi.mode.CheckMode;
import hanoi.mode.ModeId;
import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.picture.draw.Typeface;
import hanoi.support.Message;
import hanoi.ui.WindowState;
import hanoi.ui.canvas.Fonts;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.util.Optional;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;

/** In Check mode, chooses the peg on which the tower must end, or lets any pass. */
final class TargetMenu extends MenuButton {
    private final WindowState state;

    TargetMenu(Controls controls) {
        state = controls.state();
        CheckMode checkMode = state.workspace().checkMode();
        controls.describe(this, Action.TARGET, "action.target");
        setId("target");
        setMinWidth(0);
        setMnemonicParsing(false);
        controls.on(Action.TARGET, ModeId.CHECK, this::show);
        Peg.firstPegs(PegNames.MAX_PEGS).stream().skip(1).forEach(peg -> addItem(Optional.of(peg)));
        addItem(Optional.empty());
        state.onChange(() -> {
            Controls.setShown(
                    this,
                    controls.isAvailable(Action.TARGET)
                            && checkMode.assignment().setupFor(1).target().isPresent());
            setText(label(chosen()));
            setStyle(Typeface.needsChineseFont(getText()) ? Fonts.style(getText()) : "");
        });
    }

    private void addItem(Optional<Peg> target) {
        CheckMode checkMode = state.workspace().checkMode();
        RadioMenuItem item = new RadioMenuItem();
        item.setId("target-" + target.map(Peg::toString).orElse("any"));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> state.update(() -> checkMode.requireTarget(target)));
        getItems().add(item);
        addEventHandler(ON_SHOWING, event -> {
            item.setText(label(target));
            item.setStyle(Fonts.style(item.getText()));
            item.setVisible(
                    target.map(checkMode.setup().type().targets()::contains).orElse(true));
            item.setSelected(target.equals(chosen()));
        });
    }

    private Optional<Peg> chosen() {
        CheckMode checkMode = state.workspace().checkMode();
        return checkMode.setup().target().filter(peg -> !checkMode.assignment().anyTarget());
    }

    private String label(Optional<Peg> target) {
        return state.messages()
                .get(target.map(peg -> Message.of("check-mode.target", peg))
                        .orElse(Message.of("check-mode.target.any")));
    }
}
