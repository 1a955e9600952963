package hanoi.lesson;

import hanoi.lesson.Markdown.Role;
import hanoi.mode.Bookmark;
import hanoi.options.SlideOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.node.Node;

/**
 * A lesson's Markdown, cut into its slides. An edit gives a new text in which only the lines that it concerns have
 * changed, so that whatever else was written by hand stays.
 *
 * <pre>{@code
 * LessonText text = LessonText.of("# Mine\n").withSlide(0, "Start", Optional.of(workspace.bookmark()));
 * text.withWords(0, "How many moves?").lesson().slides().get(0).words();    // [How many moves?]
 * }</pre>
 *
 * @param opening the text before the first slide
 * @param slides the text of each slide, from its heading up to the next one
 */
public record LessonText(String opening, List<String> slides, boolean hasByteOrderMark, String lineEnding) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    public static LessonText of(String file) {
        boolean marked = file.startsWith(BYTE_ORDER_MARK);
        List<String> lines = file.substring(marked ? 1 : 0).lines().toList();
        List<List<Node>> sections = LessonParser.sections(Markdown.blocks(String.join("\n", lines)));
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int next = 1; next <= sections.size(); next++) {
            int end = next < sections.size()
                    ? Markdown.firstLine(sections.get(next).get(0))
                    : lines.size();
            parts.add(joined(lines.subList(start, end)));
            start = end;
        }
        return new LessonText(
                parts.get(0),
                List.copyOf(parts.subList(1, parts.size())),
                marked,
                file.contains("\r\n") ? "\r\n" : "\n");
    }

    /** The whole file. */
    public String text() {
        return (hasByteOrderMark ? BYTE_ORDER_MARK : "")
                + (opening + String.join("", slides)).replace("\n", lineEnding);
    }

    /** Throws {@link BadInputException} if the text has a mistake. */
    public Lesson lesson() {
        return LessonParser.parse(text());
    }

    public LessonText withLessonTitle(String title) {
        String heading = "# " + Markdown.escaped(title);
        boolean hasTitle = !LessonParser.withRole(Markdown.blocks(opening), Role.LESSON_TITLE)
                .isEmpty();
        return new LessonText(
                hasTitle ? replaced(opening, Role.LESSON_TITLE, heading) : heading + "\n\n" + opening,
                slides,
                hasByteOrderMark,
                lineEnding);
    }

    /** Inserts a slide, which becomes number {@code index}, counting from 0. */
    public LessonText withSlide(int index, String title, Optional<Bookmark> moment) {
        List<String> changed = new ArrayList<>(slides);
        changed.add(index, heading(title) + "\n");
        LessonText added = rearranged(changed);
        return moment.map(bookmark -> added.withMoment(index, bookmark)).orElse(added);
    }

    public LessonText withoutSlide(int index) {
        List<String> changed = new ArrayList<>(slides);
        changed.remove(index);
        return rearranged(changed);
    }

    public LessonText withSlideMoved(int from, int to) {
        List<String> changed = new ArrayList<>(slides);
        changed.add(to, changed.remove(from));
        return rearranged(changed);
    }

    public LessonText withTitle(int index, String title) {
        return edited(index, Role.SLIDE_TITLE, heading(title));
    }

    /** Each line of {@code words} is a paragraph, and is shown exactly as it is typed. */
    public LessonText withWords(int index, String words) {
        return edited(index, Role.WORDS, paragraphs(words).collect(Collectors.joining("\n\n")));
    }

    public LessonText withNotes(int index, String notes) {
        return edited(
                index, Role.NOTES, paragraphs(notes).map(note -> "> " + note).collect(Collectors.joining("\n>\n")));
    }

    /** Makes the slide open at {@code moment}, and run to the end from there. */
    public LessonText withMoment(int index, Bookmark moment) {
        return edited(index, Role.OPTIONS, "    " + SlideOptions.write(moment));
    }

    /** Sets how many clicks the slide takes, or lets it run to the end. A slide of words alone stays as it is. */
    public LessonText withSteps(int index, OptionalInt steps) {
        return LessonParser.withRole(Markdown.blocks(slides.get(index)), Role.OPTIONS).stream()
                .findFirst()
                .map(block ->
                        String.join(" ", Markdown.paragraphs(block)).replaceAll("\\h*[-–—－]{1,2}steps[\\h=]+\\S+", ""))
                .map(line -> edited(
                        index, Role.OPTIONS, "    " + line + (steps.isPresent() ? " --steps " + steps.getAsInt() : "")))
                .orElse(this);
    }

    private LessonText edited(int index, Role role, String markdown) {
        List<String> changed = new ArrayList<>(slides);
        changed.set(index, replaced(slides.get(index), role, markdown));
        return new LessonText(opening, List.copyOf(changed), hasByteOrderMark, lineEnding);
    }

    /** Puts a blank line before each heading, which would otherwise join the paragraph above if it is underlined. */
    private LessonText rearranged(List<String> changed) {
        UnaryOperator<String> spaced = part -> part.isEmpty() || part.endsWith("\n\n") ? part : part + "\n";
        List<String> parts = IntStream.range(0, changed.size())
                .mapToObj(i -> i < changed.size() - 1 ? spaced.apply(changed.get(i)) : changed.get(i))
                .toList();
        return new LessonText(spaced.apply(opening), parts, hasByteOrderMark, lineEnding);
    }

    /** Replaces the blocks that have {@code role}. If there are none, the new one follows those of the roles before it. */
    private static String replaced(String section, Role role, String markdown) {
        List<String> lines = new ArrayList<>(section.lines().toList());
        List<Node> blocks = Markdown.blocks(section);
        List<Node> old = LessonParser.withRole(blocks, role);
        int place = !old.isEmpty()
                ? Markdown.firstLine(old.get(0))
                : blocks.stream()
                        .filter(block -> Markdown.role(block).compareTo(role) < 0)
                        .mapToInt(block -> Markdown.lastLine(block) + 1)
                        .max()
                        .orElse(0);
        for (int i = old.size() - 1; i >= 0; i--) {
            int first = Markdown.firstLine(old.get(i));
            lines.subList(first, Markdown.lastLine(old.get(i)) + 1).clear();
            if ((i > 0 || markdown.isEmpty())
                    && lines.get(first - 1).isBlank()
                    && (first == lines.size() || lines.get(first).isBlank())) {
                lines.remove(first - 1);
            }
        }
        if (!markdown.isEmpty()) {
            boolean crowdedBelow = place < lines.size() && !lines.get(place).isBlank();
            boolean crowdedAbove = place > 0 && !lines.get(place - 1).isBlank();
            lines.add(place, (crowdedAbove ? "\n" : "") + markdown + (crowdedBelow ? "\n" : ""));
        }
        return joined(lines);
    }

    /** A last {@code #} would be taken for the heading's closing sign. */
    private static String heading(String title) {
        return ("## " + Markdown.escaped(title).replaceFirst("(?<= )#+$", "\\\\$0")).strip();
    }

    private static Stream<String> paragraphs(String text) {
        return text.lines()
                .filter(line -> !line.isBlank())
                .map(Markdown::escaped)
                .map(LessonText::unmistakable);
    }

    /** Words such as "hanoi -n 3" would be refused as options that lack their indent, so they begin with an entity. */
    private static String unmistakable(String line) {
        return LessonParser.isStray(line) ? "&#" + (int) line.charAt(0) + ";" + line.substring(1) : line;
    }

    private static String joined(List<String> lines) {
        return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
    }
}
