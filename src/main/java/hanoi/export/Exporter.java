package hanoi.export;

import hanoi.mode.Bookmark;
import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.model.PegNames;
import hanoi.picture.draw.Picture;
import hanoi.picture.page.BoardWithPanel;
import hanoi.picture.page.Handout;
import hanoi.support.BackgroundTasks;
import hanoi.support.BadInputException;
import hanoi.support.ProgressListener;
import hanoi.text.MoveListStyle;
import hanoi.text.MoveListWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Writes a moment or a range of moves to files. It plays the moves in a workspace of its own, so it can run on any thread. */
public final class Exporter {
    public static final int MAX_MOVES = 1000;

    private final ExportOptions options;
    private final Workspace workspace;
    private final BoardWithPanel layout;

    /** The bookmark gives the solution, and the panel to draw beside it if it names one. */
    public Exporter(Bookmark bookmark, ExportOptions options) {
        this.options = options;
        PanelId panel = bookmark.panel().orElse(PanelId.NONE);
        workspace = new Workspace(bookmark.withPanel(panel), new BackgroundTasks());
        layout = options.layout(panel);
    }

    /** A PNG or an SVG of a picture that has been drawn already. */
    public static void still(Picture picture, PixelSize size, Path file) {
        AtomicFiles.write(file, stillContent(FileType.of(file), () -> picture, size));
    }

    /** A PNG or an SVG of the position after {@code move} moves. */
    public void at(BigInteger move, Path file) {
        still(pictureAt(move), options.size(), file);
    }

    /** The {@code count} moves that follow the first {@code skip}. Gives the files written, which may be one for each. */
    public List<Path> range(BigInteger skip, BigInteger count, Path file, ProgressListener progress) {
        FileType kind = FileType.of(file);
        requireWithinLimit(kind, count);
        Map<Path, AtomicFiles.Content> files = switch (kind) {
            case PNG, SVG -> numbered(kind, skip, count.intValue(), file, progress);
            case GIF ->
                Map.of(
                        file,
                        out -> new AnimationRecorder(workspace, layout).record(skip, count.intValue(), out, progress));
            case PDF -> Map.of(file, out -> PdfWriter.write(handout(skip, count.intValue()), out, progress));
            case LIST ->
                Map.of(
                        file,
                        out -> list(
                                new MoveListWriter(
                                        workspace.watchMode().player().timeline(), skip, count),
                                out,
                                progress));
        };
        AtomicFiles.writeAll(files);
        return List.copyOf(files.keySet());
    }

    private Handout handout(BigInteger skip, int count) {
        return new Handout(
                workspace.puzzle(),
                workspace.watchMode().player().timeline(),
                skip,
                count,
                options.appearance().messages(),
                options.paper(),
                options.worksheet());
    }

    private void list(MoveListWriter moves, OutputStream out, ProgressListener progress) throws IOException {
        PegNames pegs = PegNames.letters(workspace.puzzle().rules().pegs());
        MoveListStyle style = options.format().style(options.appearance().messages(), pegs);
        moves.write(style, new OutputStreamWriter(out, StandardCharsets.UTF_8), progress);
    }

    /** Too many moves are {@link BadInputException}. */
    public static void requireWithinLimit(FileType kind, BigInteger count) {
        BigInteger most = kind == FileType.LIST ? MoveListWriter.MAX_WITHOUT_LIMIT : BigInteger.valueOf(MAX_MOVES);
        if (count.compareTo(most) > 0) {
            throw new BadInputException("error.export.moves", count, most);
        }
    }

    /** Named after the move, and padded so that the names sort. */
    private Map<Path, AtomicFiles.Content> numbered(
            FileType kind, BigInteger skip, int count, Path file, ProgressListener progress) {
        if (count == 0) {
            throw new BadInputException("error.export.none");
        }
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        int digits = skip.add(BigInteger.valueOf(count)).toString().length();
        Map<Path, AtomicFiles.Content> files = new LinkedHashMap<>();
        for (int step = 1; step <= count; step++) {
            BigInteger move = skip.add(BigInteger.valueOf(step));
            double share = (step - 1.0) / count;
            files.put(
                    file.resolveSibling(name.substring(0, dot) + "-"
                            + "0".repeat(digits - move.toString().length()) + move + name.substring(dot)),
                    stillContent(
                            kind,
                            () -> {
                                progress.report(share);
                                return pictureAt(move);
                            },
                            options.size()));
        }
        return files;
    }

    private Picture pictureAt(BigInteger move) {
        workspace.player().seek(move);
        return layout.draw(workspace);
    }

    private static AtomicFiles.Content stillContent(FileType kind, Supplier<Picture> picture, PixelSize size) {
        return kind == FileType.SVG
                ? out -> SvgWriter.write(picture.get(), size, out)
                : out -> ImageRenderer.of(picture.get(), size).writePng(out);
    }
}
