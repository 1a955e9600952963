package hanoi.ui.bars;

import hanoi.mode.ArrangeMode;
import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.model.Position;
import hanoi.model.Tray;
import hanoi.solver.PositionParser;
import hanoi.support.BadInputException;
import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.EntryField;
import hanoi.ui.controls.SegmentedButtons;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The bar for Arrange mode. It switches between start and goal, and lets the user type, shuffle or reset either. */
final class ArrangeBar extends HBox {
    private final Workspace workspace;

    ArrangeBar(Controls controls) {
        WindowState state = controls.state();
        workspace = state.workspace();
        List<ArrangeMode.End> both = List.of(ArrangeMode.End.values());
        SegmentedButtons<ArrangeMode.End> ends = new SegmentedButtons<>(
                controls,
                Action.OTHER_END,
                both,
                end -> "arrange." + end.id(),
                end -> workspace.arrangeMode().show(end));
        EntryField positionField =
                controls.describe(new EntryField(state, this::setTypedPosition), Action.GO_TO, "arrange.position");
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

        controls.on(Action.ARRANGE, () -> workspace.enter(ModeId.ARRANGE));
        controls.on(Action.ARRANGE, ModeId.ARRANGE, workspace::finishArranging);
        controls.on(Action.GO_TO, ModeId.ARRANGE, positionField::edit);
        controls.on(
                Action.OTHER_END,
                ModeId.ARRANGE,
                () -> workspace
                        .arrangeMode()
                        .show(SegmentedButtons.after(workspace.arrangeMode().end(), both)));
        controls.on(Action.RESET, ModeId.ARRANGE, () -> workspace.rearrange(ArrangeMode::reset));
        controls.on(Action.SHUFFLE, ModeId.ARRANGE, () -> workspace.rearrange(draft -> draft.shuffle(state.random())));
        controls.on(Action.SHUFFLE, () -> {
            workspace.enter(ModeId.ARRANGE);
            workspace.arrangeMode().shuffle(state.random());
            workspace.finishArranging();
        });
        state.onChange(() -> {
            ends.select(workspace.arrangeMode().end());
            positionField.show(
                    workspace.arrangeMode().player().moment().position().toString());
        });
    }

    private void setTypedPosition(String text) {
        Position position = PositionParser.parse(text, workspace.setup().type());
        if (position.trays().size() != workspace.puzzle().disks()) {
            Tray largest = Stream.of(position, workspace.puzzle().start())
                    .flatMap(each -> each.trays().stream())
                    .max(Comparator.comparingInt(Tray::size))
                    .orElseThrow();
            throw new BadInputException(
                    "error.position.count", largest, workspace.puzzle().disks());
        }
        workspace.rearrange(draft -> draft.set(position));
    }
}
