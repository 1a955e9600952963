package hanoi.lesson;

import hanoi.lesson.words.Markdown;
import hanoi.lesson.words.Span;
import hanoi.options.SlideOptions;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.front.matter.YamlFrontMatterExtension;
import org.commonmark.ext.front.matter.YamlFrontMatterVisitor;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;

/**
 * Reads a lesson from Markdown. What a teacher wrote is shown as it was meant, or else gets a warning. A mistake in a
 * slide's options is a {@link BadInputException}. Both name their line.
 *
 * <pre>
 * ## The leap of faith
 *
 *     hanoi -n 5 --panel code --step call --steps 3
 *
 * Suppose that someone can move **four** disks.
 *
 * &gt; Click three times.
 * </pre>
 */
public final class LessonParser {
    private static final Parser FRONT_MATTER = Parser.builder()
            .extensions(List.of(YamlFrontMatterExtension.create()))
            .build();

    private final LessonPictures pictures;

    /** Opening the moments of 500 slides is too slow to do again for every letter that is typed. */
    private final Map<List<Object>, SlideOptions> knownOptions = new HashMap<>();

    /** Pictures are looked for in {@code folder}. */
    LessonParser(Optional<Path> folder) {
        pictures = new LessonPictures(folder);
    }

    /** A lesson may have no slides yet. */
    public static Lesson parse(String text, Optional<Path> folder) {
        return new LessonParser(folder).read(text);
    }

    /** Reads a lesson that has no folder, and so no pictures. */
    public static Lesson parse(String text) {
        return parse(text, Optional.empty());
    }

    /** Like {@link #parse}, for a lesson that is to be shown, and so needs a slide. */
    public static Lesson parseToShow(String text, Optional<Path> folder) {
        Lesson lesson = parse(text, folder);
        if (lesson.slides().isEmpty()) {
            throw new BadInputException("error.lesson.empty");
        }
        return lesson;
    }

    /** The files of the pictures that the lesson shows. */
    static List<Path> picturesIn(String text, Path folder) {
        LessonParser parser = new LessonParser(Optional.of(folder));
        parser.read(text);
        return parser.pictures.files();
    }

    static BadInputException mistake(long line, Message cause) {
        return new BadInputException("error.lesson.line", Long.toString(line), cause);
    }

    static List<String> linesOf(String text) {
        if (text.getBytes(StandardCharsets.UTF_8).length > LessonFiles.MAX_BYTES) {
            throw new BadInputException("error.lesson.large");
        }
        return text.replaceFirst("^\uFEFF", "").lines().toList();
    }

    Lesson read(String text) {
        List<String> raw = linesOf(text);
        SortedLines lines = new SortedLines(raw);
        List<Section> sections = Section.cut(lines);
        Section opening = sections.get(0);
        List<Section> shown = opening.body().isEmpty() ? sections.subList(1, sections.size()) : sections;
        if (shown.size() > Lesson.MAX_SLIDES) {
            throw mistake(
                    shown.get(Lesson.MAX_SLIDES).first() + 1L, Message.of("error.lesson.slides", Lesson.MAX_SLIDES));
        }
        Set<Lesson.Warning> warnings = new LinkedHashSet<>(lines.warnings);
        Markdown markdown =
                new Markdown(pictures::read, (line, cause) -> warnings.add(new Lesson.Warning(line + 1, cause)));
        Optional<String> stated = statedTitle(raw.subList(0, lines.frontMatterLines));
        List<Span> heading = opening.heading()
                .map(markdown::spans)
                .orElse(stated.map(Span::plain).stream().toList());
        List<String> shared = options(opening.options(lines), List.of())
                .map(SlideOptions::arguments)
                .orElse(List.of());

        List<Slide> slides = new ArrayList<>();
        for (Section section : shown) {
            boolean isTitleSlide = slides.isEmpty() && !opening.body().isEmpty();
            Optional<SlideOptions> options = isTitleSlide ? Optional.empty() : options(section.options(lines), shared);
            section.body().forEach(block -> lostCells(block, lines).forEach(warnings::add));
            slides.add(new Slide(
                    isTitleSlide
                            ? heading
                            : section.heading().map(markdown::spans).orElse(List.of()),
                    markdown.blocks(section.body()),
                    section.notes(lines).stream()
                            .flatMap(note -> Markdown.plain(note.text()).stream())
                            .toList(),
                    options.map(SlideOptions::moment),
                    options.map(SlideOptions::steps).orElse(OptionalInt.empty()),
                    0));
        }
        return new Lesson(
                stated.orElse(Span.textOf(heading)),
                List.copyOf(slides),
                shown.stream().map(section -> section.first() + 1).toList(),
                warnings.stream()
                        .sorted(Comparator.comparingInt(Lesson.Warning::line))
                        .toList());
    }

    private static Optional<String> statedTitle(List<String> frontMatter) {
        return YamlFrontMatterVisitor.readData(FRONT_MATTER.parse(String.join("\n", frontMatter)))
                .getOrDefault("title", List.of())
                .stream()
                .findFirst()
                .filter(title -> !title.isBlank());
    }

    /** Markdown drops the cells of a row that has more than the headings. */
    private static Stream<Lesson.Warning> lostCells(Node block, SortedLines lines) {
        int first = Markdown.firstLine(block);
        IntUnaryOperator cells = line -> lines.words
                .get(line)
                .strip()
                .replaceAll("\\\\\\||^\\||\\|$", "")
                .split("\\|", -1)
                .length;
        return IntStream.rangeClosed(first, Markdown.lastLine(block))
                .filter(line -> block instanceof TableBlock && cells.applyAsInt(line) > cells.applyAsInt(first + 1))
                .mapToObj(line -> new Lesson.Warning(line + 1, Message.of("warning.cells")));
    }

    private Optional<SlideOptions> options(List<SortedLines.Options> blocks, List<String> shared) {
        if (blocks.size() > 1) {
            throw mistake(blocks.get(1).first() + 1L, Message.of("error.lesson.blocks"));
        }
        return blocks.stream().findFirst().map(block -> {
            try {
                return knownOptions.computeIfAbsent(
                        List.of(shared, block.text()), key -> SlideOptions.parse(shared, block.text()));
            } catch (BadInputException e) {
                throw mistake(block.lineOfText() + 1L, e.message());
            }
        });
    }
}
