package hanoi.ui.dialogs;

import hanoi.export.Deck;
import hanoi.export.ExportOptions;
import hanoi.export.Exporter;
import hanoi.export.FileType;
import hanoi.export.PixelSize;
import hanoi.mode.ModeId;
import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.picture.page.Handout;
import hanoi.support.BadInputException;
import hanoi.support.NumberParser;
import hanoi.text.LargeNumbers;
import hanoi.text.MoveFormat;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.SlideShow;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** Asks what to export and how. It shows only the choices that apply to the selected type of file. */
public final class ExportDialog extends FormDialog {
    private static final BigInteger DEFAULT_RANGE = BigInteger.valueOf(15);

    private final Saving saving;
    private final SlideShow slideShow;
    private final Workspace workspace;
    private final ExportActions exports;

    private final TextField first = new TextField();
    private final TextField last = new TextField();
    private final TextField size =
            new TextField(PixelSize.defaultFor(FileType.PNG).toString());
    private FileType fileType = FileType.PNG;
    private boolean ranged;
    private boolean slides;
    private boolean hasOfferedLesson;
    private boolean wholeLesson = true;
    private StepSize stepSize = StepSize.MOVE;
    private boolean withPanel;
    private boolean worksheet;
    private boolean separateAnswers;
    private Handout.Paper paper = Handout.Paper.A4;
    private MoveFormat format = MoveFormat.TEXT;

    public ExportDialog(
            Controls controls, Workspace workspace, SlideShow slideShow, Saving saving, ExportActions exports) {
        super(controls, Action.EXPORT, "export-dialog");
        this.saving = saving;
        this.slideShow = slideShow;
        this.workspace = workspace;
        this.exports = exports;
    }

    @Override
    void onOpen() {
        // With a lesson open, it is the likeliest thing to export.
        if (slideShow.presentation().isPresent() && !hasOfferedLesson) {
            hasOfferedLesson = true;
            slides = true;
            chooseFileType(FileType.HTML);
        }
        BigInteger total = workspace.player().timeline().length();
        boolean whole = total.compareTo(BigInteger.valueOf(Exporter.MAX_MOVES)) <= 0;
        BigInteger skip =
                whole ? BigInteger.ZERO : workspace.player().moment().moves().min(total.subtract(DEFAULT_RANGE));
        first.setText(LargeNumbers.inFull(skip.add(BigInteger.ONE)));
        last.setText(LargeNumbers.inFull(whole ? total : skip.add(DEFAULT_RANGE)));

        stepSize = workspace.stepping().size();
        lookup("#export-kind-" + fileType.id()).requestFocus();
    }

    @Override
    void build() {
        List<Boolean> both = List.of(false, true);
        addChoiceRow(
                "export.kind.",
                List.of(FileType.values()),
                FileType::id,
                () -> fileType,
                this::chooseFileType,
                () -> true);
        addChoiceRow(
                "export.range.",
                both,
                String::valueOf,
                () -> ranged,
                wanted -> ranged = wanted,
                () -> fileType.isStillImage());
        addChoiceRow(
                "export.slides.",
                both,
                String::valueOf,
                () -> slides,
                wanted -> slides = wanted,
                () -> fileType == FileType.PDF);
        addChoiceRow(
                "export.lesson.",
                List.of(true, false),
                String::valueOf,
                () -> wholeLesson,
                wanted -> wholeLesson = wanted,
                () -> isDeck() && slideShow.presentation().isPresent());
        HBox range = new HBox(field(first, "export.first"), new Label("–"), field(last, "export.last"));
        range.getStyleClass().add("group");
        addRow("export.moves", range, () -> fileType.isStillImage() ? ranged : !isLesson());
        addChoiceRow(
                "export.step.",
                List.of(StepSize.values()),
                StepSize::id,
                () -> stepSize,
                wanted -> stepSize = wanted,
                this::hasStepSize);
        addRow("export.size", new HBox(field(size, "export.size")), this::isDrawn);
        addChoiceRow(
                "export.panel.",
                both,
                String::valueOf,
                () -> withPanel,
                wanted -> withPanel = wanted,
                () -> isDrawn() || (isDeck() && !isLesson()));
        addChoiceRow(
                "export.paper.",
                List.of(Handout.Paper.values()),
                Handout.Paper::id,
                () -> paper,
                wanted -> paper = wanted,
                this::isHandout);
        addChoiceRow(
                "export.worksheet.",
                both,
                String::valueOf,
                () -> worksheet,
                wanted -> worksheet = wanted,
                this::isHandout);
        addChoiceRow(
                "export.answers.",
                both,
                String::valueOf,
                () -> separateAnswers,
                wanted -> separateAnswers = wanted,
                this::isWorksheet);
        addChoiceRow(
                "export.format.",
                List.of(MoveFormat.values()),
                MoveFormat::id,
                () -> format,
                wanted -> format = wanted,
                () -> fileType == FileType.LIST);

        Button save = controls.textButton(Action.SAVE);
        save.setId("export-save");
        save.getStyleClass().add("accent");
        controls.describe(save, Action.EXPORT, "action.export").setOnAction(event -> controls.update(this::save, save));
        assemble("export.title", grid, Controls.spacer(), controls.textButton(Action.LEAVE), save);
    }

    private boolean isHandout() {
        return fileType == FileType.PDF && !slides;
    }

    private boolean isWorksheet() {
        return isHandout() && worksheet;
    }

    private boolean isDeck() {
        return fileType == FileType.HTML || (fileType == FileType.PDF && slides);
    }

    private boolean isLesson() {
        return isDeck() && wholeLesson && slideShow.presentation().isPresent();
    }

    private boolean hasStepSize() {
        return isDeck() && !isLesson() && workspace.mode().showsCalls();
    }

    private boolean isDrawn() {
        return fileType.isStillImage() || fileType == FileType.GIF;
    }

    /** Selects a type of file. The size changes to that type's default, unless the user has edited it. */
    private void chooseFileType(FileType wanted) {
        if (size.getText().equals(PixelSize.defaultFor(fileType).toString())) {
            size.setText(PixelSize.defaultFor(wanted).toString());
        }
        fileType = wanted;
    }

    private void save() {
        ExportOptions options = exports.options(
                isDrawn() ? PixelSize.parse(size.getText()) : PixelSize.defaultFor(fileType), paper, worksheet, format);
        if (isLesson()) {
            saveDeck(exports.lessonDeck(slideShow.presentation().orElseThrow().lesson()));
        } else if (!ranged && fileType.isStillImage()) {
            chooseFile("hanoi", file -> {
                exports.exportCurrentPicture(options, withPanel, file);
                setVisible(false);
            });
        } else {
            saveRange(options);
        }
    }

    private void saveRange(ExportOptions options) {
        BigInteger total = workspace.player().timeline().length();
        BigInteger skip = NumberParser.parseMove(first.getText(), total.max(BigInteger.ONE))
                .subtract(BigInteger.ONE)
                .max(BigInteger.ZERO);
        BigInteger count = NumberParser.parseMove(last.getText(), total).subtract(skip);
        // A text whose very first move is refused has no moves, but still has its mistake to show.
        boolean hasLines = isDeck() && workspace.mode().id() == ModeId.PROGRAM && total.signum() == 0;
        if (count.signum() <= 0
                && !hasLines
                && workspace
                        .mode()
                        .suggestion()
                        .filter(shown -> total.signum() == 0)
                        .isEmpty()) {
            throw new BadInputException("error.export.none");
        }
        if (isDeck()) {
            saveDeck(exports.rangeDeck(withPanel, hasStepSize() ? stepSize : StepSize.MOVE, skip, count));
            return;
        }
        Exporter.requireWithinLimit(fileType, count);
        chooseFile("hanoi", file -> {
            if (isWorksheet() && separateAnswers) {
                String name = String.valueOf(file.getFileName());
                chooseFile(
                        controls.messages().get("export.answers.file", name.substring(0, name.lastIndexOf('.'))),
                        answers -> {
                            exports.exportWorksheet(options, skip, count, file, answers);
                            setVisible(false);
                        });
                return;
            }
            List<Path> numbered =
                    fileType.isStillImage() ? Exporter.numberedNames(skip, count.intValue(), file) : List.of();
            saving.question().askBeforeReplacing(numbered, () -> {
                exports.exportRange(options, withPanel && isDrawn(), skip, count, file);
                setVisible(false);
            });
        });
    }

    private void saveDeck(Deck deck) {
        chooseFile("hanoi", file -> {
            exports.exportDeck(deck, file);
            setVisible(false);
        });
    }

    /** Asks where to save, and suggests {@code name} with the right ending. */
    private void chooseFile(String name, Consumer<Path> save) {
        String extension = fileType.extensions().contains(format.id())
                ? format.id()
                : fileType.extensions().get(0);
        saving.askWhere(name + "." + extension, file -> {
            if (FileType.of(file) != fileType) {
                throw new BadInputException("error.export.mismatch", file, "." + extension);
            }
            save.accept(file);
        });
    }
}
