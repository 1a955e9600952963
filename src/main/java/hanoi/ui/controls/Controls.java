package hanoi.ui.controls;

import hanoi.mode.ModeId;
import hanoi.ui.WindowState;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;

/** Joins actions to what they do, and makes controls that each have a key, a tooltip and an accessible name. */
public final class Controls {
    private record Use(Action action, ModeId mode) {}

    private final WindowState state;
    private final Map<Use, Runnable> effects = new HashMap<>();

    public Controls(WindowState state) {
        this.state = state;
    }

    public WindowState state() {
        return state;
    }

    /** Gives {@code action} its effect in every mode that has no effect of its own for it. */
    public void on(Action action, Runnable effect) {
        Arrays.stream(ModeId.values()).forEach(mode -> effects.putIfAbsent(new Use(action, mode), effect));
    }

    public void on(Action action, ModeId mode, Runnable effect) {
        effects.put(new Use(action, mode), effect);
    }

    public boolean isAvailable(Action action) {
        return effects.containsKey(new Use(action, state.workspace().mode().id()));
    }

    public void on(Action action, List<ModeId> modes, Runnable effect) {
        modes.forEach(mode -> on(action, mode, effect));
    }

    /** Does nothing if the action means nothing in this mode. */
    public void perform(Action action) {
        Optional.ofNullable(effects.get(new Use(action, state.workspace().mode().id())))
                .ifPresent(state::update);
    }

    /** A button that shows the icon which the style sheet gives to the action's id. */
    public Button iconButton(Action action) {
        Button button = button(action);
        button.setGraphic(icon());
        button.getStyleClass().add("icon-button");
        return button;
    }

    /** A button with a short label. Its tooltip has the action's full name. */
    public Button textButton(Action action) {
        Button button = button(action);
        button.textProperty().bind(state.text("button." + action.id()));
        return button;
    }

    /** As {@link #textButton}, but while {@code begun} holds it has the label at {@code ending}. */
    public Button twoWayButton(Action action, BooleanSupplier begun, String ending) {
        Button button = button(action);
        state.onChange(
                () -> button.setText(state.messages().get(begun.getAsBoolean() ? ending : "button." + action.id())));
        return button;
    }

    private Button button(Action action) {
        Button button = describe(new Button(), action, "action." + action.id());
        button.setId(action.id());
        button.setOnAction(event -> perform(action));
        return button;
    }

    /** Names {@code control} by the wording at {@code key}, and tells of the keys of {@code action}. */
    public <C extends Control> C describe(C control, Action action, String key) {
        // A tooltip is a window of its own, and too slow to make for every control in case it is wanted.
        control.setOnMouseEntered(event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(tooltip());
                control.getTooltip().textProperty().bind(state.text(messages -> action.tip(messages.get(key))));
            }
        });
        control.accessibleTextProperty().bind(state.text(key));
        control.setMinWidth(Region.USE_PREF_SIZE);
        return control;
    }

    public <M extends MenuItem> M item(M item, Action action) {
        item.setId("menu-" + action.id());
        item.textProperty().bind(state.text(action::name));
        item.setOnAction(event -> perform(action));
        return item;
    }

    /** A button that shows an icon, and opens a menu. */
    public <M extends MenuButton> M iconMenu(M menu, Action action, String id) {
        describe(menu, action, "action." + action.id());
        menu.setId(id);
        menu.setGraphic(icon());
        menu.getStyleClass().add("icon-button");
        return menu;
    }

    public Label label(String key) {
        Label label = new Label();
        label.textProperty().bind(state.text(key));
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    static Region icon() {
        Region icon = new Region();
        icon.getStyleClass().add("icon");
        icon.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        return icon;
    }

    public static Region spacer() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    public static Tooltip tooltip() {
        Tooltip tip = new Tooltip();
        tip.setShowDelay(Duration.millis(500));
        tip.setShowDuration(Duration.seconds(20));
        tip.setWrapText(true);
        tip.setMaxWidth(560);
        // Otherwise a tooltip would swallow the Esc that leaves Present mode.
        tip.setConsumeAutoHidingEvents(false);
        return tip;
    }

    /** As {@link #setShown}, but a hidden node is not in the scene at all, and so costs no styling. */
    public static void setShownIn(Pane parent, int index, Node node, boolean offered) {
        if (offered && node.getParent() == null) {
            parent.getChildren().add(index, node);
        } else if (!offered && node.getParent() != null) {
            parent.getChildren().remove(node);
        }
    }

    /** Shows or hides {@code node}, and gives up its room while hidden. */
    public static void setShown(Node node, boolean offered) {
        node.setVisible(offered);
        node.setManaged(offered);
    }

    public static void copy(String text) {
        ClipboardContent content = new ClipboardContent();
        content.putString(text);
        Clipboard.getSystemClipboard().setContent(content);
    }
}
