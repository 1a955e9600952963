package hanoi.ui.controls;

import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Appearance;
import hanoi.support.Lazy;
import hanoi.text.Messages;
import hanoi.ui.state.NoticeLabel;
import hanoi.ui.state.Settings;
import hanoi.ui.state.Updates;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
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

/**
 * Records what each {@link Action} does in each mode, and creates controls for the actions. Every control gets a
 * tooltip that shows its shortcut, and a name for screen readers. Every part of the window is given this, and beside it
 * only what it shows or changes.
 */
public final class Controls {
    private record ActionInMode(Action action, ModeId mode) {}

    private static final double MIN_ROOMY_WIDTH = 950;

    private final Workspace workspace;
    private final Settings settings;
    private final Updates updates;
    private final Map<ActionInMode, Runnable> effects = new HashMap<>();

    private final Map<Action, BooleanSupplier> conditions = new EnumMap<>(Action.class);

    public Controls(Workspace workspace, Settings settings, Updates updates) {
        this.workspace = workspace;
        this.settings = settings;
        this.updates = updates;
    }

    /** Makes a change that the user asked for, as {@link Updates#update} describes. */
    public void update(Runnable change) {
        updates.update(change, null);
    }

    public void update(Runnable change, Node cause) {
        updates.update(change, cause);
    }

    /** Runs {@code listener} after every change. */
    public void onChange(Runnable listener) {
        updates.onChange(listener);
    }

    /** Whether the listeners are being called for an animation frame. */
    public boolean isTicking() {
        return updates.isTicking();
    }

    public NoticeLabel notice() {
        return updates.notice();
    }

    public Messages messages() {
        return settings.messages();
    }

    public Appearance appearance() {
        return settings.appearance();
    }

    /** The message {@code key}, to bind a control to. It follows the language. */
    public ObservableValue<String> text(String key) {
        return settings.text(messages -> messages.get(key));
    }

    /** Sets the default effect of {@code action}, used in every mode that has no effect of its own for it. */
    public void on(Action action, Runnable effect) {
        Arrays.stream(ModeId.values()).forEach(mode -> effects.putIfAbsent(new ActionInMode(action, mode), effect));
    }

    public void on(Action action, ModeId mode, Runnable effect) {
        effects.put(new ActionInMode(action, mode), effect);
    }

    /** Sets the effect of an action that is available, in any mode, only while {@code condition} holds. */
    public void on(Action action, BooleanSupplier condition, Runnable effect) {
        conditions.put(action, condition);
        on(action, effect);
    }

    public boolean isAvailable(Action action) {
        return conditions.getOrDefault(action, () -> true).getAsBoolean()
                && Action.PEGS.indexOf(action) < workspace.puzzle().rules().pegs()
                && effects.containsKey(new ActionInMode(action, workspace.mode().id()));
    }

    /** What {@code key} does now. While disks can be moved by hand, a key that names a peg means that peg, unless it is the number of an answer. */
    public Optional<Action> actionFor(String key) {
        int peg = isAvailable(Action.ANSWER_1) && key.matches("\\d")
                ? -1
                : pegKeys().indexOf(key);
        List<Action> actions = peg >= 0 ? List.of(Action.PEGS.get(peg)) : Action.forKey(key);
        return actions.stream()
                .filter(this::isAvailable)
                .findFirst()
                .or(() -> actions.stream().findFirst());
    }

    /** The keys that perform {@code action} now, as they are printed on a keyboard. */
    public List<String> keyLabels(Action action) {
        List<String> pegKeys = pegKeys();
        int peg = Action.PEGS.indexOf(action);
        Stream<String> others = action.keyLabels().stream().filter(key -> !pegKeys.contains(key));
        return peg < 0 || peg >= pegKeys.size()
                ? others.toList()
                : Stream.concat(Stream.of(pegKeys.get(peg)), others.filter(key -> key.matches("\\d")))
                        .toList();
    }

    private List<String> pegKeys() {
        return isAvailable(Action.PEG_A) ? messages().notation().pegs().keys().names() : List.of();
    }

    public void on(Action action, List<ModeId> modes, Runnable effect) {
        modes.forEach(mode -> on(action, mode, effect));
    }

    /** Runs the action's effect for the current mode, or does nothing if it has none. */
    public void perform(Action action) {
        Optional.ofNullable(
                        effects.get(new ActionInMode(action, workspace.mode().id())))
                .filter(effect -> isAvailable(action))
                .ifPresent(this::update);
    }

    /** A button with an icon, which the style sheet selects by the action's id. */
    public Button iconButton(Action action) {
        Button button = button(action);
        button.setGraphic(icon());
        button.getStyleClass().add("icon-button");
        return button;
    }

    /** A button with a short label. Its tooltip has the action's full name. */
    public Button textButton(Action action) {
        Button button = button(action);
        button.textProperty().bind(text("button." + action.id()));
        return button;
    }

    /** Like {@link #textButton}, but while {@code isActive} is true its label is the message {@code activeKey}. */
    public Button twoLabelButton(Action action, BooleanSupplier isActive, String activeKey) {
        Button button = button(action);
        onChange(() -> button.setText(messages().get(isActive.getAsBoolean() ? activeKey : "button." + action.id())));
        return button;
    }

    /** A button with no label yet. */
    public Button button(Action action) {
        Button button = describe(new Button(), action, "action." + action.id());
        button.setId(action.id());
        button.setOnAction(event -> perform(action));
        return button;
    }

    /** Uses the message {@code key} as the control's accessible name, and as a tooltip with the action's shortcuts. */
    public <C extends Control> C describe(C control, Action action, String key) {
        // Each tooltip is a window and is slow to create, so wait until the mouse first enters the control.
        control.setOnMouseEntered(event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(tooltip());
            }
            control.getTooltip().setText(messages().get(key) + "   " + String.join(" / ", keyLabels(action)));
        });
        control.accessibleTextProperty().bind(text(key));
        control.setMinWidth(Region.USE_PREF_SIZE);
        return control;
    }

    public <M extends MenuItem> M menuItem(M item, Action action) {
        item.setId("menu-" + action.id());
        item.textProperty().bind(settings.text(action::name));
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
        label.textProperty().bind(text(key));
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    public static Region icon() {
        Region icon = new Region();
        icon.getStyleClass().add("icon");
        icon.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        return icon;
    }

    /** Whether {@code bar} is so narrow that it should drop what it can do without. */
    public static boolean isNarrow(Region bar) {
        return bar.getWidth() < MIN_ROOMY_WIDTH;
    }

    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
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

    /** Shows or hides a part that is built only when it is first shown. */
    public static void setShownIn(Pane parent, int index, Lazy<? extends Node> part, boolean shown) {
        (shown ? Optional.of(part.get()) : part.ifMade()).ifPresent(node -> setShownIn(parent, index, node, shown));
    }

    /** Adds {@code node} to {@code parent} at {@code index}, or removes it, so that no time is spent styling it. */
    public static void setShownIn(Pane parent, int index, Node node, boolean shown) {
        if (shown && node.getParent() == null) {
            parent.getChildren().add(index, node);
        } else if (!shown && node.getParent() != null) {
            parent.getChildren().remove(node);
        }
    }

    /** Shows or hides {@code node}. A hidden node takes up no space. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static void copy(String text) {
        ClipboardContent content = new ClipboardContent();
        content.putString(text);
        Clipboard.getSystemClipboard().setContent(content);
    }
}
