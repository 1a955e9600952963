package hanoi.lesson;

import hanoi.lesson.words.Markdown;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.commonmark.node.Node;

/** Finds where each slide's title, words and notes lie among the characters of a lesson's file. */
final class SlideCutter {
    private static final Pattern LINE = Pattern.compile("[^\r\n]*+(\r\n?|\n|\\z)");

    private record Range(int start, int end) {
        static Range emptyAt(int place) {
            return new Range(place, place);
        }
    }

    /** @param end where the heading or the rule ends, which is past the title if that is underlined */
    private record Head(Range title, int end) {}

    private final String file;
    private final SortedLines lines;
    private final List<MatchResult> places;

    private SlideCutter(String file) {
        this.file = file;
        lines = new SortedLines(LessonParser.linesOf(file));
        places = LINE.matcher(file).results().toList();
    }

    /** Cuts {@code file} into its opening and its slides. */
    static List<SlideText> cut(String file) {
        SlideCutter cutter = new SlideCutter(file);
        return Section.cut(cutter.lines).stream().map(cutter::textOf).toList();
    }

    private SlideText textOf(Section section) {
        Head head = head(section);
        Range title = head.title();
        int shownEnd = endOfWordsAndOptions(section, head);
        Range words = words(section, head, shownEnd);
        Range notes = notes(section, words, shownEnd);
        return new SlideText(
                section.heading().isPresent(),
                file.substring(startOf(section.first()), title.start()),
                file.substring(title.start(), title.end()),
                file.substring(title.end(), words.start()),
                file.substring(words.start(), words.end()),
                file.substring(words.end(), notes.start()),
                file.substring(notes.start(), notes.end()),
                file.substring(notes.end(), startOf(section.end())));
    }

    private Head head(Section section) {
        if (section.heading().isPresent()) {
            int first = Markdown.firstLine(section.heading().get());
            int last = Markdown.lastLine(section.heading().get());
            String line = places.get(first).group();
            int mark = line.length()
                    - line.replaceFirst("^\uFEFF?( {0,3}#+(\\h|$))?", "").length();
            return new Head(new Range(startOf(first) + mark, endOf(Math.max(first, last - 1))), endOf(last));
        }
        // A slide without a title begins with a rule. The opening begins after any front matter or byte order mark.
        int place = section.first() > 0
                ? endOf(section.first())
                : Math.max(startOf(lines.frontMatterLines), file.startsWith("\uFEFF") ? 1 : 0);
        return new Head(Range.emptyAt(place), place);
    }

    private int endOfWordsAndOptions(Section section, Head head) {
        int optionsEnd = section.options(lines).stream()
                .mapToInt(block -> endOf(block.last()))
                .max()
                .orElse(head.end());
        return Math.max(optionsEnd, section.body().isEmpty() ? head.end() : endOf(section.body()));
    }

    /** Notes above the last words go with them. */
    private Range words(Section section, Head head, int shownEnd) {
        if (section.body().isEmpty()) {
            return Range.emptyAt(shownEnd);
        }
        int start =
                Math.max(head.end(), startOf(Markdown.firstLine(section.body().get(0))));
        int end = endOf(section.body());
        for (SortedLines.Note note : section.notes(lines)) {
            int noteStart = startOf(note.first());
            if (noteStart > head.end() && noteStart < Math.min(end, shownEnd)) {
                start = Math.min(start, noteStart);
                end = Math.max(end, endOf(note.last()));
            }
        }
        return new Range(start, end);
    }

    private Range notes(Section section, Range words, int shownEnd) {
        List<SortedLines.Note> last = section.notes(lines).stream()
                .filter(note -> startOf(note.first()) >= shownEnd)
                .toList();
        if (last.isEmpty()) {
            return Range.emptyAt(Math.max(shownEnd, words.end()));
        }
        return new Range(
                Math.max(startOf(last.get(0).first()), words.end()),
                Math.max(endOf(last.get(last.size() - 1).last()), words.end()));
    }

    private int startOf(int line) {
        return line < places.size() ? places.get(line).start() : file.length();
    }

    /** Before the line's ending. */
    private int endOf(int line) {
        return places.get(line).start(1);
    }

    private int endOf(List<Node> blocks) {
        return endOf(Markdown.lastLine(blocks.get(blocks.size() - 1)));
    }
}
