package hanoi.export;

import hanoi.mode.Bookmark;
import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.model.PegNames;
import hanoi.picture.draw.Picture;
import hanoi.picture.page.BoardWithPanel;
import hanoi.picture.page.Handout;
import hanoi.picture.page.Handout.Part;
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
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Writes one position or a range of moves to files. It plays the moves in a workspace of its own, so it can run on any
 * thread.
 */
public final class Exporter {
    public static final int MAX_MOVES = 1000;

    private final ExportOptions options;
    private final Workspace workspace;
    private final BoardWithPanel layout;

    /** The bookmark gives the solution to export, and may name a panel to draw beside the board. */
    public Exporter(Bookmark bookmark, ExportOptions options) {
        this.options = options;
        PanelId panel = bookmark.panel().orElse(PanelId.NONE);
        workspace = new Workspace(bookmark.withPanel(panel), new BackgroundTasks());
        layout = options.layout(panel);
    }

    /** Writes a picture that has already been drawn as a PNG or an SVG. */
    public static void writePicture(Picture picture, PixelSize size, Path file) {
        AtomicFiles.write(file, stillContent(FileType.of(file), () -> picture, size));
    }

    /** Writes the position after {@code move} moves as a PNG or an SVG. By default it is the start, or a program's fault. */
    public void writePosition(Optional<BigInteger> move, Path file) {
        move.ifPresent(workspace.player()::seek);
        writePicture(layout.draw(workspace), options.size(), file);
    }

    /**
     * Writes the {@code count} moves that follow the first {@code skip}, and returns the files written. PNG and SVG
     * produce one file per move.
     */
    public List<Path> writeRange(BigInteger skip, BigInteger count, Path file, ProgressListener progress) {
        FileType fileType = FileType.of(file);
        requireWithinLimit(fileType, count);
        Map<Path, AtomicFiles.Content> files = switch (fileType) {
            case PNG, SVG -> numberedFiles(fileType, skip, count.intValue(), file, progress);
            case GIF ->
                Map.of(
                        file,
                        out -> new AnimationRecorder(workspace, layout).record(skip, count.intValue(), out, progress));
            case PDF ->
                Map.of(
                        file,
                        pdf(
                                options.worksheet() ? List.of(Part.QUESTIONS, Part.ANSWERS) : List.of(Part.STEPS),
                                skip,
                                count,
                                progress));
            case HTML -> throw new IllegalArgumentException("a web page is written by a Deck");
            case LIST ->
                Map.of(
                        file,
                        out -> writeMoveList(
                                new MoveListWriter(workspace.player().timeline(), skip, count), out, progress));
        };
        AtomicFiles.writeAll(files);
        return List.copyOf(files.keySet());
    }

    /** Writes a worksheet to {@code file} and its answers to {@code answers}, both or neither. Returns the two files. */
    public List<Path> writeWorksheet(
            BigInteger skip, BigInteger count, Path file, Path answers, ProgressListener progress) {
        requireWithinLimit(FileType.PDF, count);
        requireSeparatePdf(file, answers);
        Map<Path, AtomicFiles.Content> files = new LinkedHashMap<>();
        files.put(file, pdf(List.of(Part.QUESTIONS), skip, count, done -> progress.report(done / 2)));
        files.put(answers, pdf(List.of(Part.ANSWERS), skip, count, done -> progress.report((1 + done) / 2)));
        AtomicFiles.writeAll(files);
        return List.of(file, answers);
    }

    /** Throws {@link BadInputException} unless {@code answers} names a PDF other than the worksheet {@code file}. */
    public static void requireSeparatePdf(Path file, Path answers) {
        if (!FileType.PDF.extensions().contains(FileType.extension(answers))) {
            throw new BadInputException("error.export.mismatch", answers, ".pdf");
        }
        // Windows and macOS take names that differ only in letter case for the same file.
        if (AtomicFiles.realPath(file)
                .toString()
                .equalsIgnoreCase(AtomicFiles.realPath(answers).toString())) {
            throw new BadInputException("error.export.same", answers);
        }
    }

    private AtomicFiles.Content pdf(List<Part> parts, BigInteger skip, BigInteger count, ProgressListener progress) {
        Handout handout = new Handout(
                workspace.setup(),
                workspace.player().timeline(),
                skip,
                count.intValue(),
                options.appearance().about(workspace).messages(),
                options.paper(),
                parts);
        return out -> PdfWriter.write(handout, out, progress);
    }

    private void writeMoveList(MoveListWriter moves, OutputStream out, ProgressListener progress) throws IOException {
        PegNames pegs =
                workspace.notation().pegs().forPegs(workspace.puzzle().rules().pegs());
        MoveListStyle style = options.format().style(options.appearance().messages(), pegs);
        moves.write(style, new OutputStreamWriter(out, StandardCharsets.UTF_8), progress);
    }

    /** Throws {@link BadInputException} if {@code count} is more moves than this type of file allows. */
    public static void requireWithinLimit(FileType fileType, BigInteger count) {
        BigInteger limit = fileType == FileType.LIST ? MoveListWriter.MAX_WITHOUT_LIMIT : BigInteger.valueOf(MAX_MOVES);
        if (count.compareTo(limit) > 0) {
            throw new BadInputException("error.export.moves", count, limit);
        }
    }

    /** A name for the picture of each move. Its number is padded with zeros, so that the names sort. */
    public static List<Path> numberedNames(BigInteger skip, int count, Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        int digits = skip.add(BigInteger.valueOf(count)).toString().length();
        return IntStream.rangeClosed(1, count)
                .mapToObj(step -> skip.add(BigInteger.valueOf(step)).toString())
                .map(move -> file.resolveSibling(
                        name.substring(0, dot) + "-" + "0".repeat(digits - move.length()) + move + name.substring(dot)))
                .toList();
    }

    private Map<Path, AtomicFiles.Content> numberedFiles(
            FileType fileType, BigInteger skip, int count, Path file, ProgressListener progress) {
        if (count == 0) {
            throw new BadInputException("error.export.none");
        }
        Map<Path, AtomicFiles.Content> files = new LinkedHashMap<>();
        for (Path numbered : numberedNames(skip, count, file)) {
            int done = files.size();
            files.put(
                    numbered,
                    stillContent(
                            fileType,
                            () -> {
                                progress.report((double) done / count);
                                return pictureAt(skip.add(BigInteger.valueOf(done + 1L)));
                            },
                            options.size()));
        }
        return files;
    }

    private Picture pictureAt(BigInteger move) {
        workspace.player().seek(move);
        return layout.draw(workspace);
    }

    private static AtomicFiles.Content stillContent(FileType fileType, Supplier<Picture> picture, PixelSize size) {
        return fileType == FileType.SVG
                ? out -> SvgWriter.write(picture.get(), size, out)
                : out -> ImageRenderer.of(picture.get(), size).writePng(out);
    }
}
