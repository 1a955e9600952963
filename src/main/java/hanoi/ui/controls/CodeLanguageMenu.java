package hanoi.ui.controls;

import hanoi.solver.listing.CodeLanguage;
import hanoi.ui.WindowState;
import java.util.function.Consumer;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;

/** The menu of programming languages. */
public final class CodeLanguageMenu {
    private CodeLanguageMenu() {}

    public static MenuButton create(Controls controls, String id, Consumer<CodeLanguage> choose) {
        WindowState state = controls.state();
        MenuButton menu = controls.describe(new MenuButton(), Action.CODE_LANGUAGE, "code.language");
        menu.setId(id);
        for (CodeLanguage language : CodeLanguage.values()) {
            RadioMenuItem item = new RadioMenuItem();
            state.onChange(() -> item.setText(state.messages().get(language.label())));
            item.setOnAction(event -> state.update(() -> choose.accept(language), menu));
            menu.getItems().add(item);
            state.onChange(() ->
                    item.setSelected(language == state.workspace().notation().language()));
        }
        state.onChange(() -> menu.setText(
                state.messages().get(state.workspace().notation().language().label())));
        return menu;
    }
}
