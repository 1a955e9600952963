package hanoi.ui;

import hanoi.export.Export;
import hanoi.export.Kind;
import hanoi.export.Order;
import hanoi.export.Raster;
import hanoi.export.Size;
import hanoi.lesson.Errands;
import hanoi.lesson.Opening;
import hanoi.model.BadInput;
import hanoi.model.Progress;
import hanoi.picture.Handout;
import hanoi.picture.Picture;
import hanoi.text.Invocation;
import hanoi.text.MoveFormat;
import java.io.File;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;

/** Takes what the window shows to files and to the clipboard. Files are written beside the lesson, which plays on. */
final class Exports {
    private final Desk desk;
    private final SidePanel side;

    Exports(Controls controls, SidePanel side) {
        this.side = side;
        desk = controls.desk();
        controls.on(Action.COPY_PICTURE, this::copyPicture);
        controls.on(Action.COPY_COMMAND, this::copyCommand);
    }

    Order order(Size size, boolean withPanel, Handout.Paper paper, boolean worksheet, MoveFormat format) {
        return new Order(
                desk.look(),
                size,
                Optional.of(side.panel().id()).filter(id -> withPanel),
                side.dialect(),
                paper,
                worksheet,
                format);
    }

    /** Exactly what is on the board, in any mode and even in mid-air. */
    void moment(Order order, Path file) {
        Picture picture = order.slide(desk.lesson()).draw(desk.lesson());
        start(progress -> {
            Export.still(picture, order.size(), file);
            return List.of(file);
        });
    }

    /** Of the moves on the transport, whoever made them. */
    void range(Order order, BigInteger skip, BigInteger count, Path file) {
        Export export = new Export(desk.lesson().shownSetup(), order);
        start(progress -> export.range(skip, count, file, progress));
    }

    private void start(Function<Progress, List<Path>> work) {
        Errands errands = desk.lesson().errands();
        if (errands.running().stream().anyMatch(errand -> errand.kind() == Errands.Kind.EXPORT)) {
            throw new BadInput("error.export.busy");
        }
        errands.start(
                Errands.Kind.EXPORT,
                work,
                files -> desk.notice()
                        .tell(
                                desk.words()
                                        .say(
                                                files.size() == 1 ? "file.saved" : "export.saved",
                                                files.get(0),
                                                files.size()),
                                null));
    }

    private void copyPicture() {
        Size size = Size.usualFor(Kind.PNG);
        Order order = order(size, side.isOpen(), Handout.Paper.A4, false, MoveFormat.TEXT);
        int[] opaque = Arrays.stream(Raster.of(order.slide(desk.lesson()).draw(desk.lesson()), size)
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
        desk.notice().tell(desk.words().say("export.copied"), null);
    }

    private void copyCommand() {
        String command = launcher() + " "
                + Invocation.moment(desk.lesson(), side.isOpen() ? side.panel().id() : Opening.NO_PANEL) + " --theme "
                + desk.look().palette().id() + " --lang "
                + desk.words().language().code();
        Controls.copy(command);
        desk.notice().tell(desk.words().say("export.command"), null);
    }

    /** However this copy of Hanoi was started. */
    private static String launcher() {
        String classPath = System.getProperty("java.class.path", "");
        String packaged = System.getProperty("jpackage.app-path");
        if (packaged != null) {
            return Invocation.quoted(packaged);
        }
        return classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator)
                ? "java -jar " + Invocation.quoted(new File(classPath).getAbsolutePath())
                : "hanoi";
    }
}
