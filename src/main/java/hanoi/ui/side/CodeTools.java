package hanoi.ui.side;

import hanoi.mode.ModeId;
import hanoi.solver.Setup;
import hanoi.solver.listing.CodeLanguage;
import hanoi.solver.listing.Notation;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.CodeLanguageMenu;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import hanoi.ui.state.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The programming language, the notation and Copy: their keys, and the controls above the Code panel. */
final class CodeTools {
    private static final List<ModeId> MODES = List.of(ModeId.WATCH, ModeId.PREDICT);

    private final Controls controls;
    private final Settings settings;
    private @Nullable Button copy;

    CodeTools(Controls controls, Settings settings, Supplier<Setup> setup) {
        this.controls = controls;
        this.settings = settings;
        controls.on(Action.CODE_LANGUAGE, MODES, this::chooseNext);
        controls.on(Action.COPY_CODE, MODES, () -> {
            Controls.copy(setup.get().program(controls.messages().notation(), controls.messages()::get));
            controls.notice()
                    .showInfo(
                            controls.messages()
                                    .get("code.copied", codeLanguage().label()),
                            copy);
        });
    }

    HBox build() {
        copy = controls.textButton(Action.COPY_CODE);
        HBox row = new HBox(
                CodeLanguageMenu.create(controls, "code-language", this::choose),
                controls.textButton(Action.NOTATION),
                copy);
        row.getStyleClass().add("tools");
        return row;
    }

    private CodeLanguage codeLanguage() {
        return settings.notation().language();
    }

    /** Passes over a language in which one of the parameters' names is not allowed. */
    private void chooseNext() {
        List<String> parameters = settings.notation().parameters();
        List<CodeLanguage> usable = Arrays.stream(CodeLanguage.values())
                .filter(language -> parameters.stream().allMatch(language::allowsParameter))
                .toList();
        choose(SegmentedButtons.after(codeLanguage(), usable));
    }

    private void choose(CodeLanguage chosen) {
        settings.choose(settings.notation().with(Notation.Setting.LANGUAGE, chosen.id()));
    }
}
