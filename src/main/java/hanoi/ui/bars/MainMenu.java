package hanoi.ui.bars;

import hanoi.mode.DiscardedWork;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Palette;
import hanoi.text.Language;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import hanoi.ui.state.Fonts;
import hanoi.ui.state.Settings;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu of settings that rarely change, such as the theme and the language. */
final class MainMenu extends MenuButton {
    MainMenu(Controls controls, Workspace workspace, Settings settings) {
        controls.iconMenu(this, Action.MENU, "menu");

        CheckMenuItem panel = controls.menuItem(new CheckMenuItem(), Action.SIDE_PANEL);
        CheckMenuItem lessons = controls.menuItem(new CheckMenuItem(), Action.LESSONS);
        CheckMenuItem dark = controls.menuItem(new CheckMenuItem(), Action.THEME);
        CheckMenuItem motion = controls.menuItem(new CheckMenuItem(), Action.MOTION);
        MenuItem undo = new MenuItem();
        undo.setId("menu-undo");
        undo.setOnAction(event -> controls.perform(Action.UNDO));
        getItems()
                .addAll(
                        undo,
                        controls.menuItem(new MenuItem(), Action.NOTATION),
                        new SeparatorMenuItem(),
                        lessons,
                        panel,
                        dark,
                        motion,
                        new SeparatorMenuItem());
        Map<Language, RadioMenuItem> languages = new EnumMap<>(Language.class);
        for (Language language : Language.values()) {
            RadioMenuItem item = new RadioMenuItem();
            item.setId("language-" + language.code());
            item.setOnAction(event -> controls.update(() -> settings.choose(language)));
            languages.put(language, item);
            getItems().add(item);
        }
        getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        controls.menuItem(new MenuItem(), Action.KEYS),
                        controls.menuItem(new MenuItem(), Action.ABOUT));

        setOnShowing(event -> {
            Optional<DiscardedWork.Entry> work = workspace.discarded().nextToUndo(workspace.mode());
            undo.setVisible(work.isPresent() && controls.isAvailable(Action.UNDO));
            work.ifPresent(entry -> undo.setText(controls.messages().get("work.restore", entry.what())));
            panel.setSelected(workspace.panels().isOpen());
            lessons.setVisible(controls.isAvailable(Action.LESSONS));
            lessons.setSelected(!settings.preferences().is("lessons", "hidden"));
            motion.setSelected(settings.reducesMotion());
            dark.setSelected(controls.appearance().palette() == Palette.DARK);
            languages.forEach((language, item) -> {
                item.setText(
                        Fonts.canShow(language)
                                ? language.nativeName()
                                : controls.messages().get("language." + language.code()));
                item.setStyle(Fonts.style(item.getText()));
                item.setSelected(language == controls.messages().language());
            });
        });
        controls.on(Action.MOTION, () -> settings.setReducesMotion(!settings.reducesMotion()));
        controls.on(Action.MENU, () -> {
            requestFocus();
            show();
        });
        controls.on(
                Action.THEME,
                () -> settings.choose(
                        SegmentedButtons.after(controls.appearance().palette(), List.of(Palette.values()))));
        controls.on(
                Action.LANGUAGE,
                () -> settings.choose(
                        SegmentedButtons.after(controls.messages().language(), List.of(Language.values()))));
    }
}
