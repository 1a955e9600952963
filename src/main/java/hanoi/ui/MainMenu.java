package hanoi.ui;

import hanoi.picture.Palette;
import hanoi.text.Language;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The choices that are made rarely: theme, language and the like. */
final class MainMenu extends MenuButton {
    MainMenu(Controls controls, SidePanel side) {
        Desk desk = controls.desk();
        controls.iconMenu(this, Action.MENU, "menu");

        CheckMenuItem panel = controls.item(new CheckMenuItem(), Action.SIDE);
        CheckMenuItem dark = controls.item(new CheckMenuItem(), Action.THEME);
        CheckMenuItem motion = controls.item(new CheckMenuItem(), Action.MOTION);
        getItems().addAll(panel, dark, motion, new SeparatorMenuItem());
        Map<Language, RadioMenuItem> languages = new EnumMap<>(Language.class);
        for (Language language : Language.values()) {
            RadioMenuItem item = new RadioMenuItem();
            item.setId("language-" + language.code());
            item.setOnAction(event -> desk.act(() -> desk.choose(language)));
            languages.put(language, item);
            getItems().add(item);
        }
        getItems().addAll(new SeparatorMenuItem(), controls.item(new MenuItem(), Action.KEYS));

        setOnShowing(event -> {
            panel.setSelected(side.isOpen());
            motion.setSelected(desk.reducesMotion());
            dark.setSelected(desk.look().palette() == Palette.DARK);
            languages.forEach((language, item) -> {
                item.setText(
                        Fonts.canShow(language)
                                ? language.ownName()
                                : desk.words().say("language." + language.code()));
                item.setStyle(Fonts.style(item.getText()));
                item.setSelected(language == desk.words().language());
            });
        });
        controls.on(Action.MOTION, () -> desk.setReducesMotion(!desk.reducesMotion()));
        controls.on(Action.MENU, () -> {
            requestFocus();
            show();
        });
        controls.on(Action.THEME, () -> desk.choose(Segments.after(desk.look().palette(), List.of(Palette.values()))));
        controls.on(
                Action.LANGUAGE,
                () -> desk.choose(Segments.after(desk.words().language(), List.of(Language.values()))));
    }
}
