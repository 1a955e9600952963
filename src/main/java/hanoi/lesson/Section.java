package hanoi.lesson;

import hanoi.lesson.words.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.commonmark.node.Heading;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.Node;
import org.commonmark.node.ThematicBreak;

/**
 * The lines of a lesson's file that make one slide, or that come before the first. Lines count from 0.
 *
 * @param end the line after its last
 * @param heading the heading that is its title
 * @param body the blocks of its words
 */
record Section(int first, int end, Optional<Node> heading, List<Node> body) {
    /** Cuts a lesson into its opening, which may be empty, and then its slides. */
    static List<Section> cut(SortedLines lines) {
        List<Node> blocks = Markdown.parse(String.join("\n", lines.words));
        List<Section> sections = new ArrayList<>();
        Section open = new Section(0, lines.words.size(), Optional.empty(), new ArrayList<>());
        for (int i = 0; i < blocks.size(); i++) {
            Node block = blocks.get(i);
            int line = Markdown.firstLine(block);
            boolean isLessonTitle =
                    level(block) == 1 && sections.isEmpty() && open.heading.isEmpty() && open.body.isEmpty();
            boolean followsRule = i > 0
                    && blocks.get(i - 1) instanceof ThematicBreak
                    && open.first == Markdown.firstLine(blocks.get(i - 1));
            if (isLessonTitle
                    || (level(block) > 2
                            && followsRule
                            && !lines.words.get(line).equals(Markdown.PAUSE))) {
                open = new Section(open.first, open.end, Optional.of(block), open.body);
            } else if (isSlideHeading(block)
                    || (block instanceof ThematicBreak && beginsSlide(blocks, i, open, lines))) {
                sections.add(new Section(open.first, line, open.heading, open.body));
                open = new Section(
                        line, open.end, Optional.of(block).filter(Heading.class::isInstance), new ArrayList<>());
            } else if (!(block instanceof ThematicBreak || block instanceof LinkReferenceDefinition)) {
                open.body.add(block);
            }
        }
        sections.add(open);
        return sections;
    }

    /** A rule begins a slide if words follow it that no heading begins. It does not part a slide from its options. */
    private static boolean beginsSlide(List<Node> blocks, int rule, Section open, SortedLines lines) {
        if (rule + 1 == blocks.size()
                || isSlideHeading(blocks.get(rule + 1))
                || blocks.get(rule + 1) instanceof ThematicBreak) {
            return false;
        }
        int line = Markdown.firstLine(blocks.get(rule));
        int end = blocks.subList(rule + 1, blocks.size()).stream()
                .filter(block -> isSlideHeading(block) || block instanceof ThematicBreak)
                .mapToInt(Markdown::firstLine)
                .findFirst()
                .orElse(open.end);
        boolean takesOptions = optionsBetween(open.first, line, lines).isEmpty()
                && !optionsBetween(line, end, lines).isEmpty();
        return !takesOptions
                || level(blocks.get(rule + 1)) > 0
                || open.heading.filter(title -> level(title) == 2).isEmpty();
    }

    private static boolean isSlideHeading(Node block) {
        return level(block) == 1 || level(block) == 2;
    }

    private static int level(Node block) {
        return block instanceof Heading heading ? heading.getLevel() : 0;
    }

    List<SortedLines.Options> options(SortedLines lines) {
        return optionsBetween(first, end, lines);
    }

    private static List<SortedLines.Options> optionsBetween(int first, int end, SortedLines lines) {
        return lines.options.stream()
                .filter(block -> block.first() >= first && block.first() < end)
                .toList();
    }

    List<SortedLines.Note> notes(SortedLines lines) {
        return lines.notes.stream()
                .filter(note -> note.first() >= first && note.first() < end)
                .toList();
    }
}
