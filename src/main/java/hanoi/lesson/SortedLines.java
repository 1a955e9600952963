package hanoi.lesson;

import hanoi.lesson.words.Markdown;
import hanoi.options.SlideOptions;
import hanoi.support.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sorts the lines of a lesson into words, notes and options, before any Markdown is read. So a note is taken out wherever
 * it stands, and nothing that Markdown makes of the rest can bring it before the class. Lines count from 0.
 */
final class SortedLines {
    private static final Pattern QUOTATION =
            Pattern.compile("\\h*+(?:(?:[-*+]|\\d+[.)])\\h++)*+(?:<[^<>!]*+>\\h*+)*+[>＞][>＞\\h]*+(.*)");
    private static final Pattern FENCE =
            Pattern.compile("\\h*+(?:(?:[-*+]|\\d+[.)])\\h++)?(`{3,}+(?!.*`)|~{3,}+)\\h*(.*)");
    private static final Pattern NOTES_BLOCK =
            Pattern.compile("(?i)\\h*+(:{3,}\\h*\\{?\\.?notes?}?\\h*|<aside class=.?notes.?>)(.*)");
    private static final Pattern SLIDE_HEADING = Pattern.compile(" {0,3}##?(\\h.*)?");
    private static final Pattern LIST_ITEM = Pattern.compile(" {0,3}([-*+]|\\d+[.)])\\h.*");
    private static final Pattern PAUSE = Pattern.compile(" {0,3}\\.\\h\\.\\h\\.\\h*");
    private static final Pattern RULE = Pattern.compile(" {0,3}([-*_]\\h*){3,}+");
    private static final Pattern CODE_OR_COMMENT = Pattern.compile("\\\\.|(`++).+?\\1|<!--");

    /** Lines that Markdown takes for words, though they were meant as options or as a heading. */
    private static final Pattern STRAY_OPTIONS = Pattern.compile("\\h*hanoi\\h+[-–—－]{1,2}[a-z].*");

    private static final Pattern STRAY_HEADING = Pattern.compile("(##[^#\\s]|＃＃).*");

    /** A block of options, from its first line to its last. */
    record Options(int first, int last, int lineOfText, String text) {}

    /** A note as it was written, without its marks. */
    record Note(int first, int last, String text) {}

    /** What is left of each line for the class to see. */
    final List<String> words;

    final List<Options> options = new ArrayList<>();
    final List<Note> notes = new ArrayList<>();
    final List<Lesson.Warning> warnings = new ArrayList<>();
    final int frontMatterLines;

    /** The marks that would close what the lines leave open. */
    final List<String> unclosed = new ArrayList<>();

    private final List<String> lines;
    private boolean isInList;
    private boolean slideHasOptions;

    SortedLines(List<String> lines) {
        this.lines = lines;
        words = new ArrayList<>(lines);
        boolean hasFrontMatter = lines.size() > 2
                && lines.get(0).strip().equals("---")
                && lines.get(1).matches("[\\w-]+:.*");
        frontMatterLines =
                hasFrontMatter ? (find(1, line -> line.matches("(---|\\.\\.\\.)\\h*")) + 1) % (lines.size() + 1) : 0;
        clear(0, frontMatterLines - 1);
        for (int index = frontMatterLines; index < lines.size(); ) {
            index = sortFrom(index);
        }
    }

    /** Sorts the line {@code index} with any that belong to it, and returns the next to sort. */
    private int sortFrom(int index) {
        String line = words.get(index);
        Matcher quotation = QUOTATION.matcher(line);
        Matcher fence = FENCE.matcher(line);
        Matcher notesBlock = NOTES_BLOCK.matcher(line);
        boolean mayBeCode = isIndented(line)
                && (index == 0
                        || words.get(index - 1).isBlank()
                        || words.get(index - 1).startsWith("#"));
        if (mayBeCode && (isInList ? STRAY_OPTIONS.matcher(line).matches() : !isNote(line))) {
            return sortIndented(index);
        }
        if (quotation.matches()) {
            return sortQuotation(index);
        }
        if (fence.matches()) {
            return sortFenced(index, fence.group(1), fence.group(2).strip());
        }
        if (notesBlock.matches()) {
            return takeNote(index, 0, notesBlock.start(2), notesBlock.group(1).startsWith(":") ? ":::" : "</aside>");
        }
        Matcher found = CODE_OR_COMMENT.matcher(line);
        while (found.find()) {
            if (found.group().equals("<!--")) {
                return takeNote(index, found.start(), found.end(), "-->");
            }
        }
        sortWords(index);
        return index + 1;
    }

    /** Python's prompt is code, and no quotation. */
    private static boolean isNote(String line) {
        return (QUOTATION.matcher(line).matches() && !line.strip().startsWith(">>>"))
                || line.strip().startsWith("<!--")
                || NOTES_BLOCK.matcher(line).matches();
    }

    private static boolean isIndented(String line) {
        return !line.isBlank() && line.matches("( {4}| {0,3}\t).*");
    }

    private void sortWords(int index) {
        String line = words.get(index);
        if (STRAY_OPTIONS.matcher(line).matches() || STRAY_HEADING.matcher(line).matches()) {
            throw LessonParser.mistake(
                    index + 1L,
                    Message.of(STRAY_OPTIONS.matcher(line).matches() ? "error.lesson.indent" : "error.lesson.heading"));
        }
        OtherMarkup.in(line).ifPresent(cause -> warn(index, cause));
        if (PAUSE.matcher(line).matches()) {
            words.set(index, Markdown.PAUSE);
        }
        slideHasOptions &=
                !SLIDE_HEADING.matcher(line).matches() && !RULE.matcher(line).matches();
        if (LIST_ITEM.matcher(line).matches()) {
            isInList = true;
        } else if (line.matches("\\S.*")
                && (index == 0
                        || words.get(index - 1).isBlank()
                        || words.get(index).startsWith("#"))) {
            isInList = false;
        }
    }

    private int sortIndented(int first) {
        if (!SlideOptions.looksLike(lines.get(first), "")) {
            return find(first + 1, line -> (!line.isBlank() && !isIndented(line)) || isNote(line));
        }
        int last = first;
        // After a blank line, only another option goes on with them.
        for (int next = first + 1; next < lines.size(); next++) {
            String line = lines.get(next);
            if (isIndented(line) && !isNote(line) && (next == last + 1 || line.matches("\\h*[-–—－]{1,2}[a-z].*"))) {
                last = next;
            } else if (!line.isBlank()) {
                break;
            }
        }
        addOptions(new Options(first, last, first, joined(first, last + 1)));
        return last + 1;
    }

    private int sortFenced(int first, String fence, String label) {
        int end = find(first + 1, line -> line.strip().matches(fence.charAt(0) + "{" + fence.length() + ",}"));
        if (end == lines.size()) {
            warn(first, Message.of("warning.unclosed.code", fence));
            unclosed.add(fence);
            // It ends at the blank line above the next slide or note, neither of which may be shown as code.
            end = IntStream.range(first + 1, lines.size() - 1)
                    .filter(index -> lines.get(index).isBlank()
                            && (lines.get(index + 1).startsWith("## ") || isNote(lines.get(index + 1))))
                    .findFirst()
                    .orElse(end);
            if (end < lines.size()) {
                words.set(end, fence);
            }
        }
        String text = joined(first + 1, end);
        boolean isSecond = slideHasOptions && !label.isEmpty();
        boolean isInItem = isInList && !lines.get(first).startsWith(fence);
        if (!isSecond && !isInItem && SlideOptions.looksLike(text, label)) {
            addOptions(new Options(first, Math.min(end, lines.size() - 1), first + 1, text));
        }
        return end + 1;
    }

    private void addOptions(Options block) {
        options.add(block);
        clear(block.first(), block.last());
        slideHasOptions = true;
        isInList = false;
    }

    /** As in Markdown, a line without the mark goes on with the paragraph of the line above. */
    private int sortQuotation(int first) {
        List<String> text = new ArrayList<>();
        int end = first;
        for (; end < lines.size(); end++) {
            String line = words.get(end);
            Matcher quotation = QUOTATION.matcher(line);
            if (quotation.matches()) {
                text.add(quotation.group(1));
            } else if (text.get(text.size() - 1).isBlank() || beginsBlock(line)) {
                break;
            } else {
                text.add(line);
            }
        }
        notes.add(new Note(first, end - 1, String.join("\n", text)));
        clear(first, end - 1);
        return end;
    }

    private static boolean beginsBlock(String line) {
        return line.isBlank()
                || line.matches(" {0,3}(#{1,6}(\\h.*)?|<!--.*)")
                || Stream.of(LIST_ITEM, FENCE, RULE, PAUSE, NOTES_BLOCK, STRAY_OPTIONS, STRAY_HEADING)
                        .anyMatch(kind -> kind.matcher(line).matches());
    }

    /**
     * Takes out a note whose opening mark lies between two columns. One that is never closed ends with its slide. Returns
     * the line on which it ended, since more may follow there.
     */
    private int takeNote(int first, int from, int to, String closing) {
        String before = words.get(first).substring(0, from);
        words.set(first, words.get(first).substring(to));
        int last = find(first, line -> line.contains(closing));
        int heading = find(first + 1, SLIDE_HEADING.asMatchPredicate());
        // The mark of a later slide's note does not close this one.
        boolean isAnothers = last >= heading
                && find(
                                heading,
                                line -> line.contains("<!--")
                                        || NOTES_BLOCK.matcher(line).matches())
                        <= last;
        String after = "";
        if (last == lines.size() || isAnothers) {
            warn(first, Message.of("warning.unclosed.note", closing));
            unclosed.add(closing);
            last = heading - 1;
        } else {
            int end = words.get(last).indexOf(closing);
            after = words.get(last)
                    .substring(end + closing.length())
                    .replaceFirst(closing.equals(":::") ? "^:+" : "^", "");
            words.set(last, words.get(last).substring(0, end));
        }
        if (last >= heading) {
            warn(heading, Message.of("warning.hidden", first + 1));
        }
        notes.add(new Note(
                first,
                last,
                words.subList(first, last + 1).stream().map(String::strip).collect(Collectors.joining("\n"))));
        clear(first, last);
        if (first == last) {
            words.set(first, before.isBlank() ? before + after.stripLeading() : before + after);
            return first;
        }
        words.set(first, before);
        words.set(last, after.stripLeading());
        return last;
    }

    /** The first line from {@code from} on that passes the test, or the number of lines. */
    private int find(int from, Predicate<String> test) {
        return IntStream.range(from, words.size())
                .filter(index -> test.test(words.get(index)))
                .findFirst()
                .orElse(words.size());
    }

    private String joined(int from, int to) {
        return String.join(" ", lines.subList(Math.min(from, to), to))
                .replaceAll("[\\p{Cc} ]+", " ")
                .strip();
    }

    private void clear(int first, int last) {
        Collections.fill(words.subList(first, last + 1), "");
    }

    private void warn(int index, Message cause) {
        warnings.add(new Lesson.Warning(index + 1, cause));
    }
}
