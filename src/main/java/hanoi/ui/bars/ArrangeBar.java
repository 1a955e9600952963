package hanoi.ui.bars;

import hanoi.mode.ArrangeMode;
import hanoi.mode.ModeId;
import hanoi.model.Position;
import hanoi.model.Tray;
import hanoi.solver.PositionParser;
import hanoi.support.BadInputException;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.EntryField;
import hanoi.ui.controls.SegmentedButtons;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The bar for Arrange mode. It switches between start and goal, and lets the user type, shuffle or reset either. */
final class ArrangeBar extends HBox {
    private final ArrangeMode mode;

    ArrangeBar(Controls controls, ArrangeMode mode, Random random) {
        this.mode = mode;

        List<ArrangeMode.End> both = List.of(ArrangeMode.End.values());
        SegmentedButtons<ArrangeMode.End> ends =
                new SegmentedButtons<>(controls, Action.OTHER_END, both, end -> "arrange." + end.id(), mode::show);
        EntryField positionField =
                controls.describe(new EntryField(controls, this::setTypedPosition), Action.GO_TO, "arrange.position");
        positionField.setId("position");
        setHgrow(positionField, Priority.ALWAYS);
        Button done = controls.textButton(Action.ARRANGE);
        done.getStyleClass().add("accent");
        getChildren()
                .addAll(
                        ends,
                        positionField,
                        controls.textButton(Action.SHUFFLE),
                        controls.textButton(Action.RESET),
                        done);

        controls.on(Action.GO_TO, ModeId.ARRANGE, positionField::edit);
        controls.on(Action.OTHER_END, ModeId.ARRANGE, () -> mode.show(SegmentedButtons.after(mode.end(), both)));
        controls.on(Action.RESET, ModeId.ARRANGE, () -> mode.undoably(mode::reset));
        controls.on(Action.SHUFFLE, ModeId.ARRANGE, () -> mode.undoably(() -> mode.shuffle(random)));
        controls.onChange(() -> {
            ends.select(mode.end());
            positionField.show(mode.player().moment().position().toString());
        });
    }

    private void setTypedPosition(String text) {
        Position position = PositionParser.parse(text, mode.setup().type());
        if (position.trays().size() != mode.puzzle().disks()) {
            Tray largest = Stream.of(position, mode.puzzle().start())
                    .flatMap(each -> each.trays().stream())
                    .max(Comparator.comparingInt(Tray::size))
                    .orElseThrow();
            throw new BadInputException(
                    "error.position.count", largest, mode.puzzle().disks());
        }
        mode.undoably(() -> mode.set(position));
    }
}
