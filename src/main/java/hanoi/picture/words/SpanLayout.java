package hanoi.picture.words;

import hanoi.lesson.words.Span;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Breaks styled text into lines. */
record SpanLayout(double size, Rgb colour) {
    static final double LINE_HEIGHT = 1.3;

    /** Far more than a slide holds. Cutting the text here spares wrapping a whole book. */
    private static final int MAX_CHARACTERS = 6000;

    /** Text of one style that is never broken. Its baseline is {@code rise} above that of the line. */
    private record Piece(String text, TextStyle style, double rise) {
        double width() {
            return style.width(text);
        }

        boolean looksLike(Piece other) {
            return style.equals(other.style) && rise == other.rise && isChinese() == other.isChinese();
        }

        boolean isChinese() {
            return Typeface.needsChineseFont(text);
        }

        Piece withText(String other) {
            return new Piece(other, style, rise);
        }
    }

    static List<Span> bold(List<Span> spans) {
        return spans.stream()
                .map(span -> new Span(span.text(), Span.with(span.styles(), Span.Style.BOLD), span.link()))
                .toList();
    }

    /** The spans in lines no wider than {@code width}. */
    Drawing wrap(List<Span> spans, double width) {
        Drawing drawing = new Drawing();
        if (spans.stream().mapToInt(span -> span.text().length()).sum() > MAX_CHARACTERS) {
            drawing.noteCut();
        }
        List<Piece> line = new ArrayList<>();
        double used = 0;
        for (List<Piece> word : words(spans)) {
            for (List<Piece> part : inkWidth(word) > width ? letters(word) : List.of(word)) {
                if (!line.isEmpty() && (endsLine(line) || used + inkWidth(part) > width)) {
                    drawLine(line, drawing);
                    line.clear();
                    used = 0;
                }
                line.addAll(part);
                used += part.stream().mapToDouble(Piece::width).sum();
            }
        }
        if (!line.isEmpty()) {
            drawLine(line, drawing);
        }
        return drawing;
    }

    /** The text, cut wherever a line may end: after a space, or between Chinese characters but not before a comma. */
    private List<List<Piece>> words(List<Span> spans) {
        String all = spans.stream().map(Span::text).collect(Collectors.joining());
        String text = all.substring(0, Math.min(all.length(), MAX_CHARACTERS));
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(text);
        List<List<Piece>> words = new ArrayList<>();
        int nextBreak = breaks.first();
        int at = 0;
        for (Span span : spans) {
            int spanEnd = Math.min(text.length(), at + span.text().length());
            while (at < spanEnd) {
                if (at == nextBreak) {
                    nextBreak = breaks.next();
                    if (words.isEmpty() || !isScript(span)) {
                        words.add(new ArrayList<>());
                    }
                }
                int end = Math.min(spanEnd, nextBreak);
                words.get(words.size() - 1).add(piece(text.substring(at, end), span));
                at = end;
            }
        }
        return words;
    }

    private static boolean isScript(Span span) {
        return span.styles().contains(Span.Style.POWER) || span.styles().contains(Span.Style.INDEX);
    }

    private Piece piece(String text, Span span) {
        Set<Span.Style> styles = span.styles();
        boolean isBold = styles.contains(Span.Style.BOLD);
        Typeface typeface = isBold ? Typeface.BOLD : Typeface.REGULAR;
        if (styles.contains(Span.Style.CODE)) {
            typeface = isBold ? Typeface.BOLD_CODE : Typeface.CODE;
        } else if (styles.contains(Span.Style.ITALIC)) {
            typeface = isBold ? Typeface.BOLD_ITALIC : Typeface.ITALIC;
        }
        double rise = styles.contains(Span.Style.POWER) ? 0.38 : styles.contains(Span.Style.INDEX) ? -0.18 : 0;
        return new Piece(text, new TextStyle(typeface, isScript(span) ? 0.7 * size : size, colour), rise * size);
    }

    /** A word that is wider than a whole line may break after any letter. */
    private static List<List<Piece>> letters(List<Piece> word) {
        return word.stream()
                .flatMap(piece ->
                        piece.text().codePoints().mapToObj(c -> List.of(piece.withText(Character.toString(c)))))
                .toList();
    }

    private static boolean endsLine(List<Piece> line) {
        return line.get(line.size() - 1).text().endsWith("\n");
    }

    /** The width without the spaces at the end. */
    private static double inkWidth(List<Piece> pieces) {
        Piece last = pieces.get(pieces.size() - 1);
        return pieces.stream().mapToDouble(Piece::width).sum()
                - last.width()
                + last.withText(last.text().stripTrailing()).width();
    }

    private void drawLine(List<Piece> line, Drawing drawing) {
        double top = drawing.height();
        double x = 0;
        for (Piece piece : joined(line)) {
            // The anchor is half way up the capitals, so smaller text has a lower one on the same baseline.
            double y =
                    top + LINE_HEIGHT * size / 2 + 0.36 * (size - piece.style().size()) - piece.rise();
            if (!piece.text().isBlank()) {
                drawing.add(
                        new Shape.Text(piece.text().stripTrailing(), new Point(x, y), Shape.Align.LEFT, piece.style()));
            }
            x += piece.width();
        }
        drawing.growTo(inkWidth(line), top + LINE_HEIGHT * size);
        drawing.noteTextSize(size);
    }

    /**
     * Joins pieces into as few texts as is safe. Widths are estimates, so where styles meet, words are placed one by
     * one: a long text would leave its whole error as a gap before the next. Chinese characters have exact widths.
     */
    private static List<Piece> joined(List<Piece> line) {
        boolean isUniform = line.stream().allMatch(line.get(0)::looksLike);
        List<Piece> joined = new ArrayList<>(line.subList(0, 1));
        for (Piece piece : line.subList(1, line.size())) {
            Piece last = joined.get(joined.size() - 1);
            if (piece.looksLike(last) && (isUniform || !last.text().endsWith(" "))) {
                joined.set(joined.size() - 1, last.withText(last.text() + piece.text()));
            } else {
                joined.add(piece);
            }
        }
        return joined;
    }
}
