package hanoi.lesson;

import hanoi.support.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The Markdown of one {@link Section}, in seven pieces that together are every character of it. The editor's three fields
 * are three of them, so typing in one leaves the others exactly as they were written.
 *
 * @param hasHeading whether {@code beforeTitle} ends with a heading's mark, or the title is underlined
 * @param words from its first line of words to its last, with any notes above that
 * @param notes those after its last words
 */
record SlideText(
        boolean hasHeading,
        String beforeTitle,
        String title,
        String afterTitle,
        String words,
        String afterWords,
        String notes,
        String afterNotes) {
    private static final Pattern QUOTATION_MARK = Pattern.compile("^\\h*[>＞] ?");

    String text() {
        return beforeTitle + title + afterTitle + words + afterWords + notes + afterNotes;
    }

    /** A piece as a text field holds it. */
    static String shown(String piece) {
        return piece.replaceAll("\r\n?", "\n");
    }

    /** The notes without the marks of their quotations, which nobody should have to type. */
    String shownNotes() {
        return Arrays.stream(shown(notes).split("\n", -1))
                .map(SlideText::unmarked)
                .collect(Collectors.joining("\n"));
    }

    /** {@code mark} begins the heading if there is none yet. */
    SlideText withTitle(String typed, String mark, String newline) {
        String before = hasHeading
                ? beforeTitle.replaceFirst("#\\z", "# ")
                : beforeTitle + gapAfter(beforeTitle, newline) + mark + " ";
        String after = hasHeading
                ? afterTitle
                : gapBefore(afterTitle + words + afterWords + notes + afterNotes, newline) + afterTitle;
        return new SlideText(true, before, retyped(title, typed, newline), after, words, afterWords, notes, afterNotes);
    }

    SlideText withBeforeTitle(String other) {
        return new SlideText(hasHeading, other, title, afterTitle, words, afterWords, notes, afterNotes);
    }

    /** A code block or a note that is left open is closed, so that it cannot swallow the slides after it. */
    SlideText withWords(String typed, String newline) {
        String closed = typed
                + new SortedLines(typed.lines().toList())
                        .unclosed.stream().map(mark -> "\n" + mark).collect(Collectors.joining());
        String above = typed.isEmpty()
                ? afterTitle.stripTrailing()
                : words.isEmpty() ? afterTitle + gapAfter(beforeTitle + title + afterTitle, newline) : afterTitle;
        String below = words.isEmpty() ? gapBefore(afterWords + notes + afterNotes, newline) + afterWords : afterWords;
        return new SlideText(
                hasHeading, beforeTitle, title, above, retyped(words, closed, newline), below, notes, afterNotes);
    }

    SlideText withNotes(String typed, String newline) {
        String text = typed.isEmpty() ? "" : marked(List.of(typed.split("\n", -1)));
        String above = typed.isEmpty()
                ? afterWords.stripTrailing()
                : notes.isEmpty()
                        ? afterWords + gapAfter(beforeTitle + title + afterTitle + words + afterWords, newline)
                        : afterWords;
        String below = notes.isEmpty() ? gapBefore(afterNotes, newline) + afterNotes : afterNotes;
        return new SlideText(
                hasHeading, beforeTitle, title, afterTitle, words, above, retyped(notes, text, newline), below);
    }

    /** A line keeps the mark that it had, and a new one gets that of a quotation. So does any that the class would see. */
    private String marked(List<String> now) {
        List<String> old = notes.isEmpty() ? List.of() : List.of(shown(notes).split("\n", -1));
        int sameAtEnd = 0;
        while (sameAtEnd < Math.min(old.size(), now.size())
                && unmarked(old.get(old.size() - 1 - sameAtEnd)).equals(now.get(now.size() - 1 - sameAtEnd))) {
            sameAtEnd++;
        }
        List<String> marked = new ArrayList<>();
        for (int i = 0; i < now.size() - sameAtEnd; i++) {
            marked.add((i < old.size() - sameAtEnd ? markOf(old.get(i)) : "> ") + now.get(i));
        }
        marked.addAll(old.subList(old.size() - sameAtEnd, old.size()));
        return String.join(
                "\n",
                staysPrivate(marked)
                        ? marked
                        : now.stream().map(line -> "> " + line).toList());
    }

    private static String unmarked(String line) {
        return QUOTATION_MARK.matcher(line).replaceFirst("");
    }

    private static String markOf(String line) {
        return line.substring(0, line.length() - unmarked(line).length());
    }

    private static boolean staysPrivate(List<String> lines) {
        try {
            SortedLines sorted = new SortedLines(lines);
            return sorted.words.stream().allMatch(String::isBlank)
                    && sorted.options.isEmpty()
                    && sorted.unclosed.isEmpty();
        } catch (BadInputException strayLine) {
            return false;
        }
    }

    /** What must follow {@code text} for a blank line to come after it. */
    static String gapAfter(String text, String newline) {
        String plain = shown(text).replace("\uFEFF", "");
        return newline.repeat(plain.isEmpty() || plain.endsWith("\n\n") ? 0 : plain.endsWith("\n") ? 1 : 2);
    }

    /** What must precede {@code text} for a blank line to come before it. */
    static String gapBefore(String text, String newline) {
        String plain = shown(text);
        return newline.repeat(
                plain.startsWith("\n\n") || plain.equals("\n") ? 0 : plain.isEmpty() || plain.startsWith("\n") ? 1 : 2);
    }

    /** Replaces only the part of {@code piece} that differs from {@code typed}, so that every other line keeps its ending. */
    private static String retyped(String piece, String typed, String newline) {
        List<String> old = Pattern.compile("(?s)\r\n|.")
                .matcher(piece)
                .results()
                .map(MatchResult::group)
                .toList();
        List<String> now = typed.codePoints().mapToObj(Character::toString).toList();
        int most = Math.min(old.size(), now.size());
        int before = 0;
        while (before < most && shown(old.get(before)).equals(now.get(before))) {
            before++;
        }
        int after = 0;
        while (before + after < most
                && shown(old.get(old.size() - 1 - after)).equals(now.get(now.size() - 1 - after))) {
            after++;
        }
        return String.join("", old.subList(0, before))
                + String.join("", now.subList(before, now.size() - after)).replace("\n", newline)
                + String.join("", old.subList(old.size() - after, old.size()));
    }
}
