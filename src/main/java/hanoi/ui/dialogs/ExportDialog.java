package hanoi.ui.dialogs;

import hanoi.export.ExportOptions;
import hanoi.export.Exporter;
import hanoi.export.FileType;
import hanoi.export.PixelSize;
import hanoi.picture.page.Handout;
import hanoi.support.BadInputException;
import hanoi.support.NumberParser;
import hanoi.text.LargeNumbers;
import hanoi.text.MoveFormat;
import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Asks what to export and how. It shows only the choices that mean something for the kind of file. */
public final class ExportDialog extends StackPane {
    private static final BigInteger DEFAULT_RANGE = BigInteger.valueOf(15);

    private final Controls controls;
    private final WindowState state;
    private final ExportActions exports;
    private final GridPane grid = new GridPane();
    private final List<Runnable> rows = new ArrayList<>();
    private final TextField first = new TextField();
    private final TextField last = new TextField();
    private final TextField size =
            new TextField(PixelSize.defaultFor(FileType.PNG).toString());
    private FileType kind = FileType.PNG;
    private boolean ranged;
    private boolean withPanel;
    private boolean worksheet;
    private Handout.Paper paper = Handout.Paper.A4;
    private MoveFormat format = MoveFormat.TEXT;

    public ExportDialog(Controls controls, ExportActions exports) {
        this.controls = controls;
        this.exports = exports;
        state = controls.state();
        setId("export-sheet");
        setVisible(false);
        setOnMouseClicked(event -> setVisible(!equals(event.getTarget())));
        controls.on(Action.EXPORT, this::open);
        state.onChange(() -> rows.forEach(Runnable::run));
    }

    private void open() {
        if (rows.isEmpty()) {
            build();
        }
        BigInteger total = state.player().timeline().length();
        boolean whole = total.compareTo(BigInteger.valueOf(Exporter.MAX_MOVES)) <= 0;
        BigInteger skip =
                whole ? BigInteger.ZERO : state.player().moment().moves().min(total.subtract(DEFAULT_RANGE));
        first.setText(LargeNumbers.inFull(skip.add(BigInteger.ONE)));
        last.setText(LargeNumbers.inFull(whole ? total : skip.add(DEFAULT_RANGE)));
        setVisible(true);
        lookup("#export-kind-" + kind.id()).requestFocus();
    }

    private void build() {
        List<Boolean> both = List.of(false, true);
        choice("export.kind.", List.of(FileType.values()), FileType::id, () -> kind, this::choose, () -> true);
        choice("export.range.", both, String::valueOf, () -> ranged, wanted -> ranged = wanted, () -> kind.isStill());
        HBox range = new HBox(field(first, "export.first"), new Label("–"), field(last, "export.last"));
        range.getStyleClass().add("group");
        row("export.moves", range, () -> ranged || !kind.isStill());
        row("export.size", new HBox(field(size, "export.size")), this::isDrawn);
        choice("export.panel.", both, String::valueOf, () -> withPanel, wanted -> withPanel = wanted, this::isDrawn);
        choice(
                "export.paper.",
                List.of(Handout.Paper.values()),
                Handout.Paper::id,
                () -> paper,
                wanted -> paper = wanted,
                () -> kind == FileType.PDF);
        choice(
                "export.worksheet.",
                both,
                String::valueOf,
                () -> worksheet,
                wanted -> worksheet = wanted,
                () -> kind == FileType.PDF);
        choice(
                "export.format.",
                List.of(MoveFormat.values()),
                MoveFormat::id,
                () -> format,
                wanted -> format = wanted,
                () -> kind == FileType.LIST);

        Button save = controls.textButton(Action.SAVE);
        save.setId("export-save");
        save.getStyleClass().add("accent");
        controls.describe(save, Action.EXPORT, "action.export")
                .setOnAction(event -> state.update(() -> save(save), save));
        HBox buttons = new HBox(Controls.spacer(), controls.textButton(Action.LEAVE), save);
        buttons.getStyleClass().add("group");
        Label title = controls.label("export.title");
        title.getStyleClass().add("heading");
        VBox sheet = new VBox(title, grid, buttons);
        VBox.setVgrow(grid, Priority.ALWAYS);
        sheet.getStyleClass().add("form");
        sheet.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getChildren().add(sheet);
    }

    private boolean isDrawn() {
        return kind.isStill() || kind == FileType.GIF;
    }

    /** A size that the user has not changed follows the kind. */
    private void choose(FileType wanted) {
        if (size.getText().equals(PixelSize.defaultFor(kind).toString())) {
            size.setText(PixelSize.defaultFor(wanted).toString());
        }
        kind = wanted;
    }

    private <T> void choice(
            String prefix,
            List<T> choices,
            Function<T, String> id,
            Supplier<T> chosen,
            Consumer<T> choose,
            BooleanSupplier relevant) {
        SegmentedButtons<T> segments =
                new SegmentedButtons<>(controls, Action.EXPORT, choices, each -> prefix + id.apply(each), choose);
        row(prefix + "label", new HBox(segments), relevant);
        rows.add(() -> segments.select(chosen.get()));
    }

    private TextField field(TextField field, String key) {
        field.setId(key.replace('.', '-'));
        return controls.describe(field, Action.EXPORT, key);
    }

    private void row(String key, Node control, BooleanSupplier relevant) {
        Label label = controls.label(key);
        control.getStyleClass().add("entry");
        grid.addRow(grid.getRowCount(), label, control);
        rows.add(() -> Stream.of(label, control).forEach(node -> Controls.setShown(node, relevant.getAsBoolean())));
    }

    private void save(Node owner) {
        ExportOptions options = exports.options(
                isDrawn() ? PixelSize.parse(size.getText()) : PixelSize.defaultFor(kind), paper, worksheet, format);
        Consumer<Path> write = file -> exports.moment(options, withPanel, file);
        if (ranged || !kind.isStill()) {
            BigInteger total = state.player().timeline().length();
            BigInteger skip = NumberParser.move(first.getText(), total)
                    .subtract(BigInteger.ONE)
                    .max(BigInteger.ZERO);
            BigInteger count = NumberParser.move(last.getText(), total).subtract(skip);
            if (count.signum() <= 0) {
                throw new BadInputException("error.export.none");
            }
            Exporter.requireWithinLimit(kind, count);
            write = file -> exports.range(options, withPanel && isDrawn(), skip, count, file);
        }
        String ending = kind.endings().contains(format.id())
                ? format.id()
                : kind.endings().get(0);
        Optional<Path> chosen = state.files().toSave(owner, "hanoi." + ending);
        if (chosen.isPresent()) {
            Path file = chosen.get();
            if (FileType.of(file) != kind) {
                throw new BadInputException("error.export.mismatch", file, "." + ending);
            }
            write.accept(file);
            setVisible(false);
        }
    }
}
