package hanoi.ui.side;

import hanoi.mode.ModeId;
import hanoi.solver.listing.CodeLanguage;
import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.layout.HBox;

/** The controls above the Code panel: the programming language, and Copy. */
final class CodeTools extends HBox {
    private static final List<ModeId> MODES = List.of(ModeId.WATCH, ModeId.PREDICT);

    private final WindowState state;
    private CodeLanguage codeLanguage;

    CodeTools(Controls controls) {
        state = controls.state();
        codeLanguage =
                state.preferences().get("code").flatMap(CodeLanguage::named).orElse(CodeLanguage.PYTHON);
        MenuButton languages = controls.describe(new MenuButton(), Action.CODE_LANGUAGE, "code.language");
        languages.setId("code-language");
        for (CodeLanguage each : CodeLanguage.values()) {
            RadioMenuItem item = new RadioMenuItem(each.title());
            state.onChange(() -> item.setSelected(each == codeLanguage));
            item.setOnAction(event -> state.update(() -> choose(each)));
            languages.getItems().add(item);
        }
        Button copy = controls.textButton(Action.COPY_CODE);
        getStyleClass().add("tools");
        getChildren().addAll(languages, copy);

        controls.on(
                Action.CODE_LANGUAGE,
                MODES,
                () -> choose(SegmentedButtons.after(codeLanguage, List.of(CodeLanguage.values()))));
        controls.on(Action.COPY_CODE, MODES, () -> {
            Controls.copy(state.workspace().setup().program(codeLanguage, state.messages()::get));
            state.notice().showInfo(state.messages().get("code.copied", codeLanguage.title()), copy);
        });
        state.onChange(() -> languages.setText(codeLanguage.title()));
    }

    CodeLanguage codeLanguage() {
        return codeLanguage;
    }

    private void choose(CodeLanguage chosen) {
        codeLanguage = chosen;
        state.preferences().set("code", chosen.id());
    }
}
