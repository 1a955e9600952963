package hanoi.ui.side;

import hanoi.solver.listing.Notation;
import java.util.Arrays;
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
    

    CodeTools(Controls controls) {
        state = controls.state();
        
        MenuButton languages = controls.describe(new MenuButton(), Action.CODE_LANGUAGE, "code.language");
        languages.setId("code-language");
        for (CodeLanguage each : CodeLanguage.values()) {
            RadioMenuItem item = new RadioMenuItem();
            state.onChange(() -> item.setSelected(each == codeLanguage()));
state.onChange(() -> item.setText(state.messages().get(each.label())));
            item.setOnAction(event -> state.update(() -> choose(each)));
            languages.getItems().add(item);
        }
        Button copy = controls.textButton(Action.COPY_CODE);
        getStyleClass().add("tools");
        getChildren().addAll(languages, copy);

        controls.on(
                Action.CODE_LANGUAGE,
                MODES,
                this::chooseNext);
        controls.on(Action.COPY_CODE, MODES, () -> {
            Controls.copy(state.workspace().setup().program(state.messages().notation(), state.messages()::get));
            state.notice().showInfo(state.messages().get("code.copied", codeLanguage().label()), copy);
        });
        state.onChange(() -> languages.setText(state.messages().get(codeLanguage().label())));
    }

    private CodeLanguage codeLanguage() {
        return state.workspace().notation().language();
    }

    /** Passes over a language in which one of the parameters' names is not allowed. */
    private void chooseNext() {
        List<String> parameters = state.workspace().notation().parameters();
        List<CodeLanguage> usable = Arrays.stream(CodeLanguage.values())
                .filter(language -> parameters.stream().allMatch(language::allowsParameter))
                .toList();
        choose(SegmentedButtons.after(codeLanguage(), usable));
    }

    private void choose(CodeLanguage chosen) {
        state.choose(state.workspace().notation().with(Notation.Setting.LANGUAGE, chosen.id()));
    }
}
