package hanoi.cli;

import hanoi.export.Export;
import hanoi.export.Kind;
import hanoi.export.Order;
import hanoi.export.Size;
import hanoi.model.BadInput;
import hanoi.model.Progress;
import hanoi.model.TypedNumber;
import hanoi.picture.Handout;
import hanoi.picture.Look;
import hanoi.picture.Palette;
import hanoi.solver.Dialect;
import hanoi.solver.Setup;
import hanoi.text.MoveFormat;
import hanoi.text.Words;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hanoi export}: writes pictures, an animation, a handout or a move list. The file's ending says which. */
@Command(name = "export")
final class ExportCommand implements Action {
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

    @Option(names = "--language", paramLabel = "java|python|c")
    private String language = Dialect.PYTHON.id();

    @Option(names = "--theme", paramLabel = "light|dark")
    private String theme = Palette.LIGHT.id();

    @Option(names = "--paper", paramLabel = "a4|letter")
    private String paper = Handout.Paper.A4.id();

    @Option(names = "--worksheet")
    private boolean worksheet;

    @Option(names = "--format", paramLabel = "NAME")
    private @Nullable String format;

    @Mixin
    CommonOptions common;

    @Override
    public void run(Terminal terminal) throws IOException {
        Path file = file();
        Kind kind = Kind.of(file);
        boolean ranged = skip != null || limit != null;
        if (at != null && ranged) {
            throw new BadInput("error.export.both");
        }
        Setup setup = puzzle.setup(terminal);
        Export export = new Export(setup, order(kind, file, terminal.words()));
        BigInteger total = setup.timeline().length();
        BigInteger moment = TypedNumber.move(Objects.requireNonNullElse(at, "0"), total);
        List<Path> written = List.of(file);
        if (kind.isStill() && !ranged) {
            export.at(moment, file);
        } else if (at != null) {
            BigInteger one = moment.min(BigInteger.ONE);
            export.range(moment.subtract(one), one, file, Progress.IGNORED);
        } else {
            BigInteger skipped = TypedNumber.move(Objects.requireNonNullElse(skip, "0"), total);
            written = export.range(skipped, TypedNumber.limit(limit, total.subtract(skipped)), file, Progress.IGNORED);
        }
        terminal.print(written.stream().map(Path::toString).toList());
    }

    private Path file() {
        if (output == null) {
            throw new BadInput("error.export.file");
        }
        try {
            return Path.of(output);
        } catch (InvalidPathException e) {
            throw new BadInput("error.file.write", output, e.getReason());
        }
    }

    private Order order(Kind kind, Path file, Words words) {
        boolean drawn = kind.isStill() || kind == Kind.GIF;
        refuseUnless(drawn || size == null, "--size", file);
        refuseUnless(drawn || panel == null, "--with", file);
        refuseUnless(kind == Kind.PDF || !worksheet, "--worksheet", file);
        refuseUnless(kind == Kind.LIST || format == null, "--format", file);
        return new Order(
                new Look(Choices.among(Palette.values(), Palette::id, theme, "error.theme"), words),
                size == null ? Size.usualFor(kind) : Size.parse(size),
                Optional.ofNullable(panel),
                Choices.among(Dialect.values(), Dialect::id, language, "error.dialect"),
                Choices.among(Handout.Paper.values(), Handout.Paper::id, paper, "error.export.paper"),
                worksheet,
                MoveFormat.named(
                        format != null
                                ? format
                                : MoveFormat.ids().contains(Kind.ending(file))
                                        ? Kind.ending(file)
                                        : MoveFormat.TEXT.id()));
    }

    private static void refuseUnless(boolean fits, String option, Path file) {
        if (!fits) {
            throw new BadInput("error.export.option", option, "." + Kind.ending(file));
        }
    }
}
