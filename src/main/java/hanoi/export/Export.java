package hanoi.export;

import hanoi.lesson.Lesson;
import hanoi.model.BadInput;
import hanoi.model.Progress;
import hanoi.picture.Handout;
import hanoi.picture.Panel;
import hanoi.picture.Picture;
import hanoi.picture.Slide;
import hanoi.solver.Setup;
import hanoi.text.MoveList;
import hanoi.text.Notation;
import hanoi.text.PegNames;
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

/** Writes a moment or a range of moves to files. It plays the moves on a lesson of its own, so it can run on any thread. */
public final class Export {
    public static final int MOST_MOVES = 1000;

    private final Order order;
    private final Lesson lesson;
    private final Slide slide;

    public Export(Setup setup, Order order) {
        this.order = order;
        lesson = new Lesson(setup);
        slide = order.slide(lesson);
        lesson.focus().setShown(slide.panel().filter(Panel::explainsCalls).isPresent());
    }

    /** A PNG or an SVG of a picture that has been drawn already. */
    public static void still(Picture picture, Size size, Path file) {
        WholeFile.write(file, stillContent(Kind.of(file), () -> picture, size));
    }

    /** A PNG or an SVG of the position after {@code move} moves. */
    public void at(BigInteger move, Path file) {
        still(pictureAt(move), order.size(), file);
    }

    /** The {@code count} moves that follow the first {@code skip}. Gives the files written, which may be one for each. */
    public List<Path> range(BigInteger skip, BigInteger count, Path file, Progress progress) {
        Kind kind = Kind.of(file);
        requireWithinLimit(kind, count);
        Map<Path, WholeFile.Content> files = switch (kind) {
            case PNG, SVG -> numbered(kind, skip, count.intValue(), file, progress);
            case GIF -> Map.of(file, out -> new Film(lesson, slide).shoot(skip, count.intValue(), out, progress));
            case PDF -> Map.of(file, out -> PdfFile.write(handout(skip, count.intValue()), out, progress));
            case LIST -> Map.of(file, out -> list(new MoveList(lesson.solution(), skip, count), out, progress));
        };
        WholeFile.writeAll(files);
        return List.copyOf(files.keySet());
    }

    private Handout handout(BigInteger skip, int count) {
        return new Handout(
                lesson.puzzle(),
                lesson.solution(),
                skip,
                count,
                order.look().words(),
                order.paper(),
                order.worksheet());
    }

    private void list(MoveList moves, OutputStream out, Progress progress) throws IOException {
        PegNames pegs = PegNames.letters(lesson.puzzle().rules().pegs());
        Notation notation = order.format().notation(order.look().words(), pegs);
        moves.write(notation, new OutputStreamWriter(out, StandardCharsets.UTF_8), progress);
    }

    /** Too many moves are {@link BadInput}. */
    public static void requireWithinLimit(Kind kind, BigInteger count) {
        BigInteger most = kind == Kind.LIST ? MoveList.MOST_UNASKED : BigInteger.valueOf(MOST_MOVES);
        if (count.compareTo(most) > 0) {
            throw new BadInput("error.export.moves", count, most);
        }
    }

    /** Named after the move, and padded so that the names sort. */
    private Map<Path, WholeFile.Content> numbered(Kind kind, BigInteger skip, int count, Path file, Progress progress) {
        if (count == 0) {
            throw new BadInput("error.export.none");
        }
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        int digits = skip.add(BigInteger.valueOf(count)).toString().length();
        Map<Path, WholeFile.Content> files = new LinkedHashMap<>();
        for (int step = 1; step <= count; step++) {
            BigInteger move = skip.add(BigInteger.valueOf(step));
            double share = (step - 1.0) / count;
            files.put(
                    file.resolveSibling(name.substring(0, dot) + "-"
                            + "0".repeat(digits - move.toString().length()) + move + name.substring(dot)),
                    stillContent(
                            kind,
                            () -> {
                                progress.reached(share);
                                return pictureAt(move);
                            },
                            order.size()));
        }
        return files;
    }

    private Picture pictureAt(BigInteger move) {
        lesson.player().seek(move);
        return slide.draw(lesson);
    }

    private static WholeFile.Content stillContent(Kind kind, Supplier<Picture> picture, Size size) {
        return kind == Kind.SVG
                ? out -> SvgFile.write(picture.get(), size, out)
                : out -> Raster.of(picture.get(), size).writePng(out);
    }
}
