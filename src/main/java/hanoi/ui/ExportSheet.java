package hanoi.ui;

import hanoi.export.Export;
import hanoi.export.Kind;
import hanoi.export.Order;
import hanoi.export.Size;
import hanoi.model.BadInput;
import hanoi.model.TypedNumber;
import hanoi.picture.Handout;
import hanoi.text.Magnitudes;
import hanoi.text.MoveFormat;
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
final class ExportSheet extends StackPane {
    private static final BigInteger USUAL_RANGE = BigInteger.valueOf(15);

    private final Controls controls;
    private final Desk desk;
    private final Exports exports;
    private final GridPane grid = new GridPane();
    private final List<Runnable> rows = new ArrayList<>();
    private final TextField first = new TextField();
    private final TextField last = new TextField();
    private final TextField size = new TextField(Size.usualFor(Kind.PNG).toString());
    private Kind kind = Kind.PNG;
    private boolean ranged;
    private boolean withPanel;
    private boolean worksheet;
    private Handout.Paper paper = Handout.Paper.A4;
    private MoveFormat format = MoveFormat.TEXT;

    ExportSheet(Controls controls, Exports exports) {
        this.controls = controls;
        this.exports = exports;
        desk = controls.desk();
        setId("export-sheet");
        setVisible(false);
        setOnMouseClicked(event -> setVisible(!equals(event.getTarget())));
        controls.on(Action.EXPORT, this::open);
        desk.watch(() -> rows.forEach(Runnable::run));
    }

    private void open() {
        if (rows.isEmpty()) {
            build();
        }
        BigInteger total = desk.player().timeline().length();
        boolean whole = total.compareTo(BigInteger.valueOf(Export.MOST_MOVES)) <= 0;
        BigInteger skip =
                whole ? BigInteger.ZERO : desk.player().moment().moves().min(total.subtract(USUAL_RANGE));
        first.setText(Magnitudes.inFull(skip.add(BigInteger.ONE)));
        last.setText(Magnitudes.inFull(whole ? total : skip.add(USUAL_RANGE)));
        setVisible(true);
        lookup("#export-kind-" + kind.id()).requestFocus();
    }

    private void build() {
        List<Boolean> both = List.of(false, true);
        choice("export.kind.", List.of(Kind.values()), Kind::id, () -> kind, this::choose, () -> true);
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
                () -> kind == Kind.PDF);
        choice(
                "export.worksheet.",
                both,
                String::valueOf,
                () -> worksheet,
                wanted -> worksheet = wanted,
                () -> kind == Kind.PDF);
        choice(
                "export.format.",
                List.of(MoveFormat.values()),
                MoveFormat::id,
                () -> format,
                wanted -> format = wanted,
                () -> kind == Kind.LIST);

        Button save = controls.textButton(Action.SAVE);
        save.setId("export-save");
        save.getStyleClass().add("accent");
        controls.describe(save, Action.EXPORT, "action.export").setOnAction(event -> desk.act(() -> save(save), save));
        HBox buttons = new HBox(Controls.spring(), controls.textButton(Action.LEAVE), save);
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
        return kind.isStill() || kind == Kind.GIF;
    }

    /** A size that the user has not changed follows the kind. */
    private void choose(Kind wanted) {
        if (size.getText().equals(Size.usualFor(kind).toString())) {
            size.setText(Size.usualFor(wanted).toString());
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
        Segments<T> segments =
                new Segments<>(controls, Action.EXPORT, choices, each -> prefix + id.apply(each), choose);
        row(prefix + "label", new HBox(segments), relevant);
        rows.add(() -> segments.show(chosen.get()));
    }

    private TextField field(TextField field, String key) {
        field.setId(key.replace('.', '-'));
        return controls.describe(field, Action.EXPORT, key);
    }

    private void row(String key, Node control, BooleanSupplier relevant) {
        Label label = controls.label(key);
        control.getStyleClass().add("entry");
        grid.addRow(grid.getRowCount(), label, control);
        rows.add(() -> Stream.of(label, control).forEach(node -> Controls.offer(node, relevant.getAsBoolean())));
    }

    private void save(Node owner) {
        Order order = exports.order(
                isDrawn() ? Size.parse(size.getText()) : Size.usualFor(kind),
                withPanel && isDrawn(),
                paper,
                worksheet,
                format);
        Consumer<Path> write = file -> exports.moment(order, file);
        if (ranged || !kind.isStill()) {
            BigInteger total = desk.player().timeline().length();
            BigInteger skip = TypedNumber.move(first.getText(), total)
                    .subtract(BigInteger.ONE)
                    .max(BigInteger.ZERO);
            BigInteger count = TypedNumber.move(last.getText(), total).subtract(skip);
            if (count.signum() <= 0) {
                throw new BadInput("error.export.none");
            }
            Export.requireWithinLimit(kind, count);
            write = file -> exports.range(order, skip, count, file);
        }
        String ending = kind.endings().contains(format.id())
                ? format.id()
                : kind.endings().get(0);
        Optional<Path> chosen = desk.files().toSave(owner, "hanoi." + ending);
        if (chosen.isPresent()) {
            Path file = chosen.get();
            if (Kind.of(file) != kind) {
                throw new BadInput("error.export.mismatch", file, "." + ending);
            }
            write.accept(file);
            setVisible(false);
        }
    }
}
