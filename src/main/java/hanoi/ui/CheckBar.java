package hanoi.ui;

import hanoi.check.Assignment;
import hanoi.check.Verdict;
import hanoi.lesson.HandedIn;
import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.lesson.Review;
import hanoi.model.BadInput;
import hanoi.solver.Faulty;
import hanoi.solver.Setup;
import hanoi.text.PegNames;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Gets a text to check, by any of the usual ways, and helps with reading it. */
final class CheckBar extends HBox {
    private final Desk desk;
    private final Lesson lesson;
    private final SidePanel side;

    CheckBar(Controls controls, SidePanel side) {
        this.side = side;
        desk = controls.desk();
        lesson = desk.lesson();
        MenuButton examples = controls.describe(new MenuButton(), Action.EXAMPLES, "action.examples");
        examples.setId("examples");
        examples.textProperty().bind(desk.text("button.examples"));
        examples.setPopupSide(Side.TOP);
        for (Faulty example : Faulty.values()) {
            MenuItem item = new MenuItem();
            item.textProperty().bind(desk.text("example." + example.id()));
            item.setOnAction(event -> desk.act(() -> review("text").show(example)));
            examples.getItems().add(item);
        }
        Button edit = controls.twoWayButton(
                Action.EDIT,
                () -> lesson.mode() == Mode.CHECK && lesson.review().isEditing(),
                "review.edited");
        Button infer = controls.textButton(Action.INFER);
        EntryField reading =
                controls.describe(new EntryField(desk, this::readAs), Action.READING, "review.reading.tip");
        reading.setId("reading");
        reading.promptTextProperty().bind(desk.text("review.reading.prompt"));
        reading.setMinWidth(0);
        setHgrow(reading, Priority.ALWAYS);
        Button mistake = controls.textButton(Action.MISTAKE);
        mistake.getStyleClass().add("accent");
        getChildren()
                .addAll(
                        controls.textButton(Action.PASTE),
                        controls.textButton(Action.OPEN),
                        controls.textButton(Action.OPEN_FOLDER),
                        examples,
                        edit,
                        reading,
                        infer,
                        mistake);

        controls.on(Action.PASTE, () -> take(Clipboard.getSystemClipboard()));
        controls.on(Action.OPEN, () -> desk.files().toOpen(this).ifPresent(file -> open(List.of(file))));
        controls.on(Action.OPEN_FOLDER, () -> desk.files().folder(this).ifPresent(folder -> open(List.of(folder))));
        controls.on(Action.EXAMPLES, Mode.CHECK, examples::show);
        controls.on(
                Action.EDIT,
                Mode.CHECK,
                () -> review("text").setEditing(!lesson.review().isEditing()));
        controls.on(Action.READING, Mode.CHECK, reading::edit);
        controls.on(
                Action.INFER,
                Mode.CHECK,
                () -> lesson.review()
                        .expect(
                                Setup.of(
                                        lesson.review().setup().variant(),
                                        lesson.puzzle().sizes()),
                                false));
        controls.on(Action.MISTAKE, Mode.CHECK, lesson::showMistake);
        controls.on(Action.NEXT_FILE, Mode.CHECK, () -> stepFile(1));
        controls.on(Action.PREVIOUS_FILE, Mode.CHECK, () -> stepFile(-1));

        desk.watch(() -> {
            if (lesson.mode() == Mode.CHECK) {
                Review review = lesson.review();
                Assignment assignment = review.assignment();

                reading.show(Stream.concat(
                                assignment.pegs().map(pegs -> String.join(",", pegs)).stream(),
                                assignment.template().stream())
                        .collect(Collectors.joining(" | ")));
                Controls.offer(infer, assignment.setup().isPresent());
                Controls.offer(
                        mistake,
                        review.report()
                                .filter(report -> report.verdict() != Verdict.SHORTEST)
                                .isPresent());
            }
        });
    }

    /** Files, or else text, from the clipboard or from a drop. */
    void take(Clipboard source) {
        if (source.hasFiles()) {
            open(source.getFiles().stream().map(File::toPath).toList());
        } else if (source.hasString()) {
            review("text").paste(source.getString());
        } else {
            throw new BadInput("error.review.clipboard");
        }
    }

    private void open(List<Path> paths) {
        review(paths.size() > 1 || Files.isDirectory(paths.get(0)) ? "files" : "text")
                .open(paths);
    }

    /** Enters Check mode with that panel in front. */
    private Review review(String panel) {
        lesson.enter(Mode.CHECK);
        side.bringUp(panel);
        return lesson.review();
    }

    /** Takes the pegs' names, a template, or both with a bar between them. */
    private void readAs(String text) {
        String[] parts = text.split("\\|", 2);
        boolean onlyTemplate = parts[0].contains("{");
        Optional<String> pegs =
                Optional.of(onlyTemplate ? "" : parts[0].strip()).filter(part -> !part.isEmpty());
        Optional<String> template = Optional.of((onlyTemplate ? text : parts.length > 1 ? parts[1] : "").strip())
                .filter(part -> !part.isEmpty());
        Assignment old = lesson.review().assignment();
        lesson.review()
                .assign(new Assignment(
                        old.variant(),
                        old.setup(),
                        pegs.map(names -> PegNames.parse(
                                        names, lesson.puzzle().rules().pegs())
                                .names()),
                        template));
    }

    private void stepFile(int by) {
        List<Path> files =
                lesson.review().entries().stream().map(HandedIn::file).toList();
        if (!files.isEmpty()) {
            int current = lesson.review().file().map(files::indexOf).orElse(-1);
            lesson.review().open(List.of(files.get(Math.max(0, Math.min(files.size() - 1, current + by)))));
        }
    }
}
