package hanoi.ui.controls;

import hanoi.solver.listing.CodeLanguage;
import java.util.function.Consumer;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;

/** The menu of programming languages. */
public final class CodeLanguageMenu {
    private CodeLanguageMenu() {}

    public static MenuButton create(Controls controls, String id, Consumer<CodeLanguage> choose) {
        MenuButton menu = controls.describe(new MenuButton(), Action.CODE_LANGUAGE, "code.language");
        menu.setId(id);
        for (CodeLanguage language : CodeLanguage.values()) {
            RadioMenuItem item = new RadioMenuItem();
            controls.onChange(() -> item.setText(controls.messages().get(language.label())));
            item.setOnAction(event -> controls.update(() -> choose.accept(language), menu));
            menu.getItems().add(item);
            controls.onChange(() ->
                    item.setSelected(language == controls.messages().notation().language()));
        }
        controls.onChange(() -> menu.setText(controls.messages()
                .get(controls.messages().notation().language().label())));
        return menu;
    }
}
