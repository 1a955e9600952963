package hanoi.picture.panel;

import hanoi.mode.checking.DisplayedText;
import hanoi.program.trace.SourceFile;
import hanoi.solver.listing.CodeLanguage;
import hanoi.solver.listing.Listing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The code that the Code panel shows, whether a listing or a student's source gave it.
 *
 * @param pages all the code that may be shown in this place, from which the size of the text is chosen
 * @param tag that of the current line, or empty if none is current
 * @param faultyTag that of the line that is wrong, or empty
 */
record CodeView(
        CodeLanguage language, List<Listing.Line> lines, List<List<Listing.Line>> pages, String tag, String faultyTag) {
    private static final int MAX_LINE_LENGTH = 300;
    private static final int MAX_DEPTH = 8;
    private static final int TAB_WIDTH = 4;

    /** Every line of {@code file}, tagged with its number. A number of 0 stands for no line. */
    static CodeView of(CodeLanguage language, SourceFile file, int current, int faulty) {
        List<String> texts = file.text()
                .stripTrailing()
                .lines()
                .map(line -> line.replace("\t", " ".repeat(TAB_WIDTH)))
                .toList();
        List<Listing.Line> lines = new ArrayList<>();
        // A level is any deeper indentation, whatever its width.
        Deque<Integer> levels = new ArrayDeque<>(List.of(0));
        for (String text : texts) {
            int indent = text.isBlank()
                    ? levels.element()
                    : text.length() - text.stripLeading().length();
            while (levels.element() > indent) {
                levels.pop();
            }
            if (levels.element() < indent) {
                levels.push(indent);
            }
            String code = DisplayedText.printable(text.strip());
            lines.add(new Listing.Line(
                    Math.min(levels.size() - 1, MAX_DEPTH),
                    code.length() > MAX_LINE_LENGTH ? code.substring(0, MAX_LINE_LENGTH) + "…" : code,
                    Integer.toString(lines.size() + 1),
                    false));
        }
        return new CodeView(
                language,
                lines,
                List.of(lines),
                current == 0 ? "" : Integer.toString(current),
                faulty == 0 ? "" : Integer.toString(faulty));
    }
}
