package hanoi.lesson;

import hanoi.lesson.Markdown.Role;
import hanoi.options.SlideOptions;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.commonmark.node.Node;

/**
 * Reads a lesson from Markdown. Every mistake is a {@link BadInputException} that names its line.
 *
 * <pre>
 * ## The leap of faith
 *
 *     hanoi -n 5 --panel code --step call --steps 3
 *
 * Suppose that someone can move four disks.
 *
 * &gt; Click three times.
 * </pre>
 */
public final class LessonParser {
    /** Lines that Markdown takes for words, though they were meant as options or as a heading. */
    private static final Pattern STRAY_OPTIONS = Pattern.compile("\\h*hanoi\\h+[-–—－]{1,2}[a-z].*");

    private static final Pattern STRAY_HEADING = Pattern.compile("(##[^#\\s]|＃＃).*");

    private final List<String> lines;
    private List<String> sharedOptions = List.of();

    private LessonParser(String text) {
        lines = text.lines().toList();
    }

    /** A lesson may have no slides yet. */
    public static Lesson parse(String text) {
        if (text.getBytes(StandardCharsets.UTF_8).length > LessonFiles.MAX_BYTES) {
            throw new BadInputException("error.lesson.large");
        }
        String markdown = text.replaceFirst("^\uFEFF", "");
        return new LessonParser(markdown).lesson(sections(Markdown.blocks(markdown)));
    }

    /** Like {@link #parse}, for a lesson that is to be shown, and so needs a slide. */
    public static Lesson parseToShow(String text) {
        Lesson lesson = parse(text);
        if (lesson.slides().isEmpty()) {
            throw new BadInputException("error.lesson.empty");
        }
        return lesson;
    }

    /** The blocks before the first slide, and then those of each slide. */
    static List<List<Node>> sections(List<Node> blocks) {
        List<List<Node>> sections = new ArrayList<>(List.of(new ArrayList<>()));
        for (Node block : blocks) {
            if (Markdown.role(block) == Role.SLIDE_TITLE) {
                sections.add(new ArrayList<>());
            }
            sections.get(sections.size() - 1).add(block);
        }
        return sections;
    }

    static BadInputException mistake(long line, Message cause) {
        return new BadInputException("error.lesson.line", Long.toString(line), cause);
    }

    private Lesson lesson(List<List<Node>> sections) {
        if (sections.size() - 1 > Lesson.MAX_SLIDES) {
            throw mistake(
                    Markdown.firstLine(sections.get(Lesson.MAX_SLIDES + 1).get(0)) + 1L,
                    Message.of("error.lesson.slides", Lesson.MAX_SLIDES));
        }
        sections.forEach(blocks -> withRole(blocks, Role.WORDS, Role.NOTES).forEach(this::refuseStrayLines));
        List<Node> opening = sections.get(0);
        sharedOptions = options(opening).map(SlideOptions::arguments).orElse(List.of());
        return new Lesson(
                text(opening, Role.LESSON_TITLE).stream().findFirst().orElse(""),
                sections.stream().skip(1).map(this::slide).toList());
    }

    private Slide slide(List<Node> blocks) {
        Optional<SlideOptions> options = options(blocks);
        return new Slide(
                String.join(" ", text(blocks, Role.SLIDE_TITLE)),
                text(blocks, Role.WORDS),
                blocks.stream()
                        .flatMap(block -> Markdown.quotations(block).stream())
                        .toList(),
                options.map(SlideOptions::moment),
                options.map(SlideOptions::steps).orElse(OptionalInt.empty()));
    }

    private Optional<SlideOptions> options(List<Node> blocks) {
        List<Node> code = withRole(blocks, Role.OPTIONS);
        if (code.size() > 1) {
            throw mistake(Markdown.firstLine(code.get(1)) + 1L, Message.of("error.lesson.blocks"));
        }
        return code.stream().findFirst().map(block -> {
            try {
                return SlideOptions.parse(sharedOptions, String.join(" ", Markdown.paragraphs(block)));
            } catch (BadInputException e) {
                boolean fenced = lines.get(Markdown.firstLine(block)).strip().matches("(```|~~~).*");
                throw mistake(Markdown.firstLine(block) + (fenced ? 2L : 1L), e.message());
            }
        });
    }

    static boolean isStray(String line) {
        return STRAY_OPTIONS.matcher(line).matches()
                || STRAY_HEADING.matcher(line).matches();
    }

    private void refuseStrayLines(Node block) {
        for (int index = Markdown.firstLine(block); index <= Markdown.lastLine(block); index++) {
            if (STRAY_OPTIONS.matcher(lines.get(index)).matches()) {
                throw mistake(index + 1L, Message.of("error.lesson.indent"));
            }
            if (STRAY_HEADING.matcher(lines.get(index)).matches()) {
                throw mistake(index + 1L, Message.of("error.lesson.heading"));
            }
        }
    }

    private static List<String> text(List<Node> blocks, Role role) {
        return withRole(blocks, role).stream()
                .flatMap(block -> Markdown.paragraphs(block).stream())
                .toList();
    }

    static List<Node> withRole(List<Node> blocks, Role... roles) {
        return blocks.stream()
                .filter(block -> List.of(roles).contains(Markdown.role(block)))
                .toList();
    }
}
