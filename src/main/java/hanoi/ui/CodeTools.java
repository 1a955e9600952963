package hanoi.ui;

import hanoi.lesson.Mode;
import hanoi.lesson.Stride;
import hanoi.model.Phrase;
import hanoi.solver.Dialect;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The controls that go with the code and the tree: language, copying, the size of a step, and a debugger's steps. */
final class CodeTools {
    /** In multiples of the font size. */
    private static final double ROOMY = 29;

    private final Desk desk;
    private final HBox listing;
    private final HBox above;
    private final HBox below = new HBox();
    private Dialect dialect;

    CodeTools(Controls controls) {
        desk = controls.desk();
        dialect = desk.preferences().get("code").flatMap(Dialect::named).orElse(Dialect.PYTHON);
        MenuButton dialects = controls.describe(new MenuButton(), Action.DIALECT, "code.language");
        dialects.setId("dialect");
        for (Dialect each : Dialect.values()) {
            RadioMenuItem item = new RadioMenuItem(each.title());
            desk.watch(() -> item.setSelected(each == dialect));
            item.setOnAction(event -> desk.act(() -> choose(each)));
            dialects.getItems().add(item);
        }
        Button copy = controls.textButton(Action.COPY_CODE);
        Segments<Stride> strides = new Segments<>(
                controls,
                Action.STRIDE,
                List.of(Stride.values()),
                stride -> "stride." + stride.id(),
                desk.lesson()::setStride);
        Label by = controls.label("code.stride");

        listing = new HBox(dialects, copy);
        listing.getStyleClass().add("group");
        above = new HBox(listing, Controls.spring(), by, strides);
        // Where the panel is too narrow for the label, the buttons' tooltips have to do.
        above.widthProperty()
                .addListener((property, old, width) -> Controls.offer(
                        by, width.doubleValue() > ROOMY * by.getFont().getSize()));
        above.getStyleClass().addAll("tools", "above");
        for (Action action : List.of(Action.STEP_BACK, Action.INTO, Action.OVER, Action.OUT)) {
            Button button = controls.textButton(action);
            button.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(button, Priority.ALWAYS);
            below.getChildren().add(button);
        }
        below.getStyleClass().addAll("tools", "below");

        controls.on(
                Action.DIALECT,
                List.of(Mode.WATCH, Mode.PREDICT),
                () -> choose(Segments.after(dialect, List.of(Dialect.values()))));
        controls.on(Action.COPY_CODE, List.of(Mode.WATCH, Mode.PREDICT), () -> {
            Controls.copy(desk.lesson().setup().program(dialect));
            desk.notice().tell(desk.words().say("code.copied", dialect.title()), copy);
        });
        controls.on(Action.STRIDE, Mode.WATCH, () -> {
            desk.lesson().setStride(Segments.after(desk.lesson().stride(), List.of(Stride.values())));
            desk.notice()
                    .tellIfHidden(
                            desk.words()
                                    .say(
                                            "code.stride.now",
                                            Phrase.of("stride."
                                                    + desk.lesson().stride().id())),
                            strides);
        });
        controls.on(Action.INTO, Mode.WATCH, () -> desk.lesson().stepper().into());
        controls.on(Action.OVER, Mode.WATCH, () -> desk.lesson().stepper().over());
        controls.on(Action.OUT, Mode.WATCH, () -> desk.lesson().stepper().out());
        controls.on(Action.STEP_BACK, Mode.WATCH, () -> desk.lesson().stepper().back());
        controls.on(Action.STEP_BACK, () -> desk.lesson().activity().back());
        desk.watch(() -> {
            dialects.setText(dialect.title());
            strides.show(desk.lesson().stride());
        });
    }

    Dialect dialect() {
        return dialect;
    }

    /** The part of {@link #above} that is about the listing. */
    Node listing() {
        return listing;
    }

    Node above() {
        return above;
    }

    Node below() {
        return below;
    }

    private void choose(Dialect chosen) {
        dialect = chosen;
        desk.preferences().set("code", chosen.id());
    }
}
