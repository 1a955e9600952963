package hanoi.ui;

import hanoi.lesson.Arranging;
import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.model.BadInput;
import hanoi.model.Position;
import hanoi.model.Tray;
import hanoi.solver.TypedPosition;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Chooses which end is being arranged, and sets it by typing, by chance or back to the usual. */
final class ArrangeBar extends HBox {
    private final Lesson lesson;

    ArrangeBar(Controls controls) {
        Desk desk = controls.desk();
        lesson = desk.lesson();
        List<Arranging.End> both = List.of(Arranging.End.values());
        Segments<Arranging.End> ends = new Segments<>(
                controls,
                Action.OTHER_END,
                both,
                end -> "arrange." + end.id(),
                end -> lesson.arranging().show(end));
        EntryField typed = controls.describe(new EntryField(desk, this::enter), Action.GO_TO, "arrange.position");
        typed.setId("position");
        setHgrow(typed, Priority.ALWAYS);
        Button done = controls.textButton(Action.ARRANGE);
        done.getStyleClass().add("accent");
        getChildren().addAll(ends, typed, controls.textButton(Action.SHUFFLE), controls.textButton(Action.USUAL), done);

        controls.on(Action.ARRANGE, () -> lesson.enter(Mode.ARRANGE));
        controls.on(Action.ARRANGE, Mode.ARRANGE, lesson::finishArranging);
        controls.on(Action.GO_TO, Mode.ARRANGE, typed::edit);
        controls.on(
                Action.OTHER_END,
                Mode.ARRANGE,
                () -> lesson.arranging().show(Segments.after(lesson.arranging().end(), both)));
        controls.on(Action.USUAL, Mode.ARRANGE, () -> lesson.arranging().reset());
        controls.on(Action.SHUFFLE, Mode.ARRANGE, () -> lesson.arranging().shuffle(desk.chance()));
        controls.on(Action.SHUFFLE, () -> {
            lesson.enter(Mode.ARRANGE);
            lesson.arranging().shuffle(desk.chance());
            lesson.finishArranging();
        });
        desk.watch(() -> {
            if (lesson.mode() == Mode.ARRANGE) {
                ends.show(lesson.arranging().end());
                typed.show(desk.player().moment().position().toString());
            }
        });
    }

    private void enter(String text) {
        Position position = TypedPosition.parse(text, lesson.setup().variant());
        if (position.trays().size() != lesson.puzzle().disks()) {
            Tray odd = Stream.of(position, lesson.puzzle().start())
                    .flatMap(each -> each.trays().stream())
                    .max(Comparator.comparingInt(Tray::size))
                    .orElseThrow();
            throw new BadInput("error.position.count", odd, lesson.puzzle().disks());
        }
        lesson.arranging().set(position);
    }
}
