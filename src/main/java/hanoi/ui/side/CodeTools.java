package hanoi.ui.side;

import hanoi.mode.ModeId;
import hanoi.solver.listing.CodeLanguage;
import hanoi.solver.listing.Notation;
import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.CodeLanguageMenu;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import java.util.Arrays;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;

/** The controls above the Code panel: the programming language, the notation, and Copy. */
final class CodeTools extends HBox {
    private static final List<ModeId> MODES = List.of(ModeId.WATCH, ModeId.PREDICT);

    private final WindowState state;

    CodeTools(Controls controls) {
        state = controls.state();

        MenuButton languages = CodeLanguageMenu.create(controls, "code-language", this::choose);
        Button notation = controls.textButton(Action.NOTATION);
        Button copy = controls.textButton(Action.COPY_CODE);
        getStyleClass().add("tools");
        getChildren().addAll(languages, notation, copy);

        controls.on(Action.CODE_LANGUAGE, MODES, this::chooseNext);
        controls.on(Action.COPY_CODE, MODES, () -> {
            Controls.copy(state.workspace().setup().program(state.messages().notation(), state.messages()::get));
            state.notice()
                    .showInfo(state.messages().get("code.copied", codeLanguage().label()), copy);
        });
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
