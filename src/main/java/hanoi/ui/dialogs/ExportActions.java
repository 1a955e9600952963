package hanoi.ui.dialogs;

import hanoi.export.Deck;
import hanoi.export.ExportOptions;
import hanoi.export.Exporter;
import hanoi.export.FileType;
import hanoi.export.ImageRenderer;
import hanoi.export.LessonDeck;
import hanoi.export.PixelSize;
import hanoi.export.RangeDeck;
import hanoi.lesson.Lesson;
import hanoi.mode.Bookmark;
import hanoi.mode.PanelChoice;
import hanoi.mode.PanelId;
import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.options.BookmarkOptions;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Picture;
import hanoi.picture.page.Handout;
import hanoi.support.BackgroundTasks;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import hanoi.support.ShellWords;
import hanoi.text.MoveFormat;
import hanoi.ui.controls.Controls;
import java.io.File;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;

/**
 * Exports what the window shows to files or to the clipboard. Files are written in the background, so playback is not
 * interrupted.
 */
public final class ExportActions {
    private final Saving saving;
    private final Workspace workspace;
    private final Controls controls;

    public ExportActions(Controls controls, Workspace workspace, Saving saving) {
        this.saving = saving;
        this.workspace = workspace;
        this.controls = controls;
    }

    ExportOptions options(PixelSize size, Handout.Paper paper, boolean worksheet, MoveFormat format) {
        return new ExportOptions(controls.appearance(), size, paper, worksheet, format);
    }

    /** Exports a picture of exactly what is on the board, in any mode and even in the middle of a move. */
    void exportCurrentPicture(ExportOptions options, boolean withPanel, Path file) {
        Picture picture = options.layout(panel(withPanel)).draw(workspace);
        start(progress -> {
            Exporter.writePicture(picture, options.size(), file);
            return List.of(file);
        });
    }

    /** Exports a range of the current mode's moves, whether a solver, the user or a text made them. */
    void exportRange(ExportOptions options, boolean withPanel, BigInteger skip, BigInteger count, Path file) {
        Exporter exporter = new Exporter(replay(withPanel), options);
        start(progress -> exporter.writeRange(skip, count, file, progress));
    }

    /** Exports a range of the current mode's moves as a worksheet, with its answers in a file of their own. */
    void exportWorksheet(ExportOptions options, BigInteger skip, BigInteger count, Path file, Path answers) {
        Exporter.requireSeparatePdf(file, answers);
        Exporter exporter = new Exporter(workspace.replay().withPanel(PanelId.NONE), options);
        start(progress -> exporter.writeWorksheet(skip, count, file, answers, progress));
    }

    /** A range of the current mode's moves, for a web page or slides. */
    Deck rangeDeck(boolean withPanel, StepSize stepSize, BigInteger skip, BigInteger count) {
        return new RangeDeck(replay(withPanel).withStepSize(stepSize), skip, count);
    }

    Deck lessonDeck(Lesson lesson) {
        return new LessonDeck(lesson, workspace.ownNotation());
    }

    void exportDeck(Deck deck, Path file) {
        Appearance appearance = controls.appearance();
        saving.write(progress -> {
            deck.write(file, appearance, progress);
            int warnings = deck instanceof LessonDeck lesson ? lesson.warnings().size() : 0;
            return warnings == 0 ? Message.of("file.saved", file) : Message.of("export.warnings", file, warnings);
        });
    }

    /** The moves on the transport. A panel that they cannot have, such as a checked text, gives way to one that they can. */
    private Bookmark replay(boolean withPanel) {
        Bookmark replay = workspace.replay();
        PanelChoice panels = new Workspace(replay, new BackgroundTasks()).panels();
        panels.choose(panel(withPanel));
        return replay.withPanel(panels.visible());
    }

    private PanelId panel(boolean wanted) {
        return wanted ? workspace.panels().front() : PanelId.NONE;
    }

    private void start(Function<ProgressListener, List<Path>> work) {
        saving.write(work.andThen(
                files -> Message.of(files.size() == 1 ? "file.saved" : "export.saved", files.get(0), files.size())));
    }

    public void copyPicture() {
        PixelSize size = PixelSize.defaultFor(FileType.PNG);
        ExportOptions options = options(size, Handout.Paper.A4, false, MoveFormat.TEXT);
        int[] opaque = Arrays.stream(ImageRenderer.of(
                                options.layout(workspace.panels().visible()).draw(workspace), size)
                        .pixels())
                .map(rgb -> rgb | 0xff000000)
                .toArray();
        WritableImage image = new WritableImage(size.width(), size.height());
        image.getPixelWriter()
                .setPixels(
                        0, 0, size.width(), size.height(), PixelFormat.getIntArgbInstance(), opaque, 0, size.width());
        ClipboardContent content = new ClipboardContent();
        content.putImage(image);
        Clipboard.getSystemClipboard().setContent(content);
        controls.notice().showInfo(controls.messages().get("export.copied"), null);
    }

    public void copyCommand() {
        String command = launcher() + " "
                + BookmarkOptions.write(workspace.bookmark()) + " --theme "
                + controls.appearance().palette().id() + " --lang "
                + controls.messages().language().code();
        Controls.copy(command);
        controls.notice().showInfo(controls.messages().get("export.command"), null);
    }

    /** The command that starts this copy of Hanoi: the packaged app, {@code java -jar} or plain {@code hanoi}. */
    private static String launcher() {
        String classPath = System.getProperty("java.class.path", "");
        String packaged = System.getProperty("jpackage.app-path");
        if (packaged != null) {
            return ShellWords.quoted(packaged);
        }
        return classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator)
                ? "java -jar " + ShellWords.quoted(new File(classPath).getAbsolutePath())
                : "hanoi";
    }
}
