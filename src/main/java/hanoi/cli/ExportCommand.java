package hanoi.cli;

import hanoi.export.Deck;
import hanoi.export.ExportOptions;
import hanoi.export.Exporter;
import hanoi.export.FileType;
import hanoi.export.LessonDeck;
import hanoi.export.PixelSize;
import hanoi.export.RangeDeck;
import hanoi.lesson.LessonFiles;
import hanoi.lesson.LessonParser;
import hanoi.mode.Bookmark;
import hanoi.mode.PanelId;
import hanoi.mode.StepSize;
import hanoi.options.NotationOptions;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.page.Handout;
import hanoi.solver.PuzzleOptions;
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
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code hanoi export}: writes pictures, an animation, a handout, slides, a web page or a move list, chosen by the file's extension. */
@Command(name = "export")
final class ExportCommand implements CliCommand {
    /** A lesson's slides choose their own puzzles, moves and panels. */
    private static final List<String> NOT_FOR_LESSONS = List.of(
            "--puzzle",
            "--disks",
            "--solver",
            "--start",
            "--goal",
            "--at",
            "--skip",
            "--limit",
            "--with",
            "--step",
            "--compare",
            "--run",
            "--example");

    private static final List<String> NOT_FOR_DECKS =
            List.of("--size", "--paper", "--worksheet", "--answers", "--format");

    private record Range(BigInteger skip, BigInteger count) {}

    @Spec
    private CommandSpec spec;

    @Option(names = "--lesson", paramLabel = "NAME|FILE")
    private @Nullable String lesson;

    @Mixin
    private PuzzleOptions puzzle;

    @Mixin
    private ProgramOptions program;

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

    @Option(names = "--step", paramLabel = "NAME")
    private @Nullable String step;

    @Option(names = "--slides")
    private boolean slides;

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
        if (at != null && isRanged()) {
            throw new BadInputException("error.export.both");
        }
        refuseUnless(fileType == FileType.PDF || !slides, "--slides", file);
        boolean wantsSlides = slides || panel != null || step != null;
        List<Path> written = List.of(file);
        if (lesson != null || fileType == FileType.HTML || (fileType == FileType.PDF && wantsSlides)) {
            writeDeck(file, terminal);
        } else {
            written = writeMoves(file, fileType, terminal.messages());
        }
        terminal.print(written.stream().map(Path::toString).toList());
    }

    private void writeDeck(Path file, Terminal terminal) {
        Messages messages = terminal.messages();
        refuseAny(NOT_FOR_DECKS, "error.export.option.deck");
        Deck deck;
        if (lesson != null) {
            refuseAny(NOT_FOR_LESSONS, "error.export.option.lesson");
            deck = new LessonDeck(
                    LessonParser.parseToShow(
                            LessonFiles.read(lesson, messages.language().code()), LessonFiles.folderOf(lesson)),
                    Notation.DEFAULT.with(notation.settings(puzzle)));
        } else {
            Bookmark bookmark = bookmark();
            Range range = range(bookmark);
            deck = new RangeDeck(bookmark, range.skip(), range.count());
        }
        deck.write(file, appearance(messages), ProgressListener.NONE);
        if (deck instanceof LessonDeck written) {
            written.warnings().forEach(warning -> terminal.printError(warning.message()));
        }
    }

    private List<Path> writeMoves(Path file, FileType fileType, Messages messages) {
        refuseUnless(fileType.isStillImage() || fileType == FileType.GIF || !compare, "--compare", file);
        refuseUnless(step == null, "--step", file);
        Bookmark bookmark = bookmark();
        Exporter exporter = new Exporter(bookmark, options(fileType, file, messages));
        Range range = range(bookmark);
        if (fileType.isStillImage() && !isRanged()) {
            exporter.writePosition(
                    Optional.ofNullable(at).map(given -> range.skip().add(range.count())), file);
            return List.of(file);
        }
        return answers == null
                ? exporter.writeRange(range.skip(), range.count(), file, ProgressListener.NONE)
                : exporter.writeWorksheet(range.skip(), range.count(), file, path(answers), ProgressListener.NONE);
    }

    private Bookmark bookmark() {
        StepSize stepSize =
                step == null ? StepSize.MOVE : Choices.parse(StepSize.values(), StepSize::id, step, "error.step");
        // Most lines move no disk, so without the code there would be nothing to see.
        PanelId usual = (stepSize == StepSize.LINE && !compare) || program.isGiven() ? PanelId.CODE : PanelId.NONE;
        if (program.isGiven()) {
            refuseAny(List.of("--compare", "--solver"), "error.export.option.program");
        }
        Bookmark bookmark = (program.isGiven() ? program.replay(puzzle, notation.pegs) : Bookmark.of(puzzle.setup()))
                .withNotation(notation.notation(program.isGiven() ? puzzle.withoutAnyTarget() : puzzle)
                        .changesFrom(Notation.DEFAULT))
                .withStepSize(stepSize)
                .withPanel(panel == null ? usual : Choices.parse(PanelId.values(), PanelId::id, panel, "error.panel"));
        return compare ? bookmark.comparing() : bookmark;
    }

    private boolean isRanged() {
        return skip != null || limit != null;
    }

    private Range range(Bookmark bookmark) {
        BigInteger total = bookmark.setup().timeline().length();
        if (at != null) {
            BigInteger move = NumberParser.parseMove(at, total);
            BigInteger one = move.min(BigInteger.ONE);
            return new Range(move.subtract(one), one);
        }
        BigInteger skipped = NumberParser.parseMove(Objects.requireNonNullElse(skip, "0"), total);
        return new Range(skipped, NumberParser.parseLimit(limit, total.subtract(skipped)));
    }

    private Appearance appearance(Messages messages) {
        return new Appearance(Choices.parse(Palette.values(), Palette::id, theme, "error.theme"), messages);
    }

    private void refuseAny(List<String> options, String key) {
        for (String option : options) {
            if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new BadInputException(key, option);
            }
        }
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
                appearance(messages),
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
