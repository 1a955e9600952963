package hanoi.cli;

import hanoi.export.ExportOptions;
import hanoi.export.Exporter;
import hanoi.export.FileType;
import hanoi.export.PixelSize;
import hanoi.mode.Bookmark;
import hanoi.mode.PanelId;
import hanoi.options.NotationOptions;
import hanoi.options.PuzzleOptions;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.page.Handout;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import hanoi.support.Choices;
import hanoi.support.NumberParser;
import hanoi.support.ProgressListener;
import hanoi.text.Messages;
import hanoi.text.MoveFormat;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hanoi export}: writes pictures, an animation, a handout or a move list, chosen by the file's extension. */
@Command(name = "export")
final class ExportCommand implements CliCommand {
    @Mixin
    private PuzzleOptions puzzle;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE")
    private @Nullable String output;

    @Option(names = "--at", paramLabel = "K")
    private @Nullable String at;

    @Option(names = "--skip", paramLabel = "K")
    private @Nullable String skip;

    @Option(names = "--limit", paramLabel = "M|all")
    private @Nullable String limit;

    @Option(names = "--size", paramLabel = "WxH")
    private @Nullable String size;

    @Option(names = "--with", paramLabel = "PANEL")
    private @Nullable String panel;

    @Mixin
    private NotationOptions notation;

    @Option(names = "--theme", paramLabel = "light|dark")
    private String theme = Palette.LIGHT.id();

    @Option(names = "--paper", paramLabel = "a4|letter")
    private String paper = Handout.Paper.A4.id();

    @Option(names = "--compare")
    private boolean compare;

    @Option(names = "--worksheet")
    private boolean worksheet;

    @Option(names = "--answers", paramLabel = "FILE")
    private @Nullable String answers;

    @Option(names = "--format", paramLabel = "NAME")
    private @Nullable String format;

    @Mixin
    CommonOptions common;

    @Override
    public void run(Terminal terminal) throws IOException {
        Path file = file();
        FileType fileType = FileType.of(file);
        boolean ranged = skip != null || limit != null;
        if (at != null && ranged) {
            throw new BadInputException("error.export.both");
        }
        Bookmark bookmark = Bookmark.of(puzzle.setup())
                .withNotation(notation.notation(puzzle).changesFrom(Notation.DEFAULT))
                .withPanel(
                        panel == null
                                ? PanelId.NONE
                                : Choices.parse(PanelId.values(), PanelId::id, panel, "error.panel"));
        if (compare) {
            if (!fileType.isStillImage() && fileType != FileType.GIF) {
                throw new BadInputException("error.export.option", "--compare", "." + FileType.extension(file));
            }
            bookmark = bookmark.comparing();
        }
        Exporter exporter = new Exporter(bookmark, options(fileType, file, terminal.messages()));
        BigInteger total = bookmark.setup().timeline().length();
        BigInteger moveNumber = NumberParser.parseMove(Objects.requireNonNullElse(at, "0"), total);
        List<Path> written = List.of(file);
        if (fileType.isStillImage() && !ranged) {
            exporter.writePosition(moveNumber, file);
        } else if (at != null) {
            BigInteger one = moveNumber.min(BigInteger.ONE);
            written = writeRange(exporter, moveNumber.subtract(one), one, file);
        } else {
            BigInteger skipped = NumberParser.parseMove(Objects.requireNonNullElse(skip, "0"), total);
            written = writeRange(exporter, skipped, NumberParser.parseLimit(limit, total.subtract(skipped)), file);
        }
        terminal.print(written.stream().map(Path::toString).toList());
    }

    private List<Path> writeRange(Exporter exporter, BigInteger skipped, BigInteger count, Path file) {
        return answers == null
                ? exporter.writeRange(skipped, count, file, ProgressListener.NONE)
                : exporter.writeWorksheet(skipped, count, file, path(answers), ProgressListener.NONE);
    }

    private Path file() {
        if (output == null) {
            throw new BadInputException("error.export.file");
        }
        return path(output);
    }

    private static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException("error.file.write", name, e.getReason());
        }
    }

    private ExportOptions options(FileType fileType, Path file, Messages messages) {
        boolean drawn = fileType.isStillImage() || fileType == FileType.GIF;
        refuseUnless(drawn || size == null, "--size", file);
        refuseUnless(drawn || panel == null, "--with", file);
        refuseUnless(fileType == FileType.PDF || !worksheet, "--worksheet", file);
        refuseUnless(fileType == FileType.PDF || answers == null, "--answers", file);
        if (answers != null && !worksheet) {
            throw new BadInputException("error.export.answers");
        }
        refuseUnless(fileType == FileType.LIST || format == null, "--format", file);
        return new ExportOptions(
                new Appearance(Choices.parse(Palette.values(), Palette::id, theme, "error.theme"), messages),
                size == null ? PixelSize.defaultFor(fileType) : PixelSize.parse(size),
                Choices.parse(Handout.Paper.values(), Handout.Paper::id, paper, "error.export.paper"),
                worksheet,
                MoveFormat.named(
                        format != null
                                ? format
                                : MoveFormat.ids().contains(FileType.extension(file))
                                        ? FileType.extension(file)
                                        : MoveFormat.TEXT.id()));
    }

    private static void refuseUnless(boolean applies, String option, Path file) {
        if (!applies) {
            throw new BadInputException("error.export.option", option, "." + FileType.extension(file));
        }
    }
}
