package hanoi.picture.words;

import hanoi.lesson.words.Block;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.ColouredCode;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import java.util.List;

/** Lays out a listing on a card, with numbered lines. Lines are never wrapped: the type shrinks, and at worst they are cut. */
record ListingLayout(double size, Palette palette) {
    private static final double LINE_HEIGHT = 1.45;
    private static final double PADDING = 0.7;

    /** How small the code may become, beside the words around it. */
    private static final double MIN_SCALE = 0.4;

    Drawing layOut(Block.CodeLines code, double width) {
        Drawing drawing = new Drawing();
        List<String> lines = drawing.firstOf(code.lines());
        // These three widths are at font size 1.
        double numbers = Typeface.CODE.width(Integer.toString(lines.size()));
        double margins = numbers + 3 * PADDING;
        double longest = lines.stream().mapToDouble(Typeface.CODE::width).max().orElse(0);

        double em = Math.max(MIN_SCALE * size, Math.min(0.85 * size, width / (margins + longest)));
        TextStyle style = new TextStyle(Typeface.CODE, em, palette.text());
        Box card =
                new Box(0, 0, Math.min(width, (margins + longest) * em), (lines.size() * LINE_HEIGHT + PADDING) * em);
        drawing.add(new Shape.RoundRect(card, 0.35 * em, palette.border()));
        drawing.add(new Shape.RoundRect(card.grown(-0.05 * em), 0.3 * em, palette.panel()));
        for (int i = 0; i < lines.size(); i++) {
            Point numberEnd = new Point((PADDING + numbers) * em, (PADDING / 2 + (i + 0.5) * LINE_HEIGHT) * em);
            TextStyle numberStyle = new TextStyle(Typeface.CODE, 0.8 * em, palette.muted());
            drawing.add(new Shape.Text(Integer.toString(i + 1), numberEnd, Shape.Align.RIGHT, numberStyle));
            // The slack keeps a line that fits exactly from being cut by a rounding error.
            String shown = style.clip(lines.get(i), card.width() - (margins - 0.1) * em);
            if (!shown.equals(lines.get(i))) {
                drawing.noteCut();
            }
            ColouredCode.of(shown, code.language(), palette)
                    .shapes(numberEnd.plus(PADDING * em, 0), style)
                    .forEach(drawing::add);
        }
        drawing.growTo(card.width(), card.height());
        drawing.noteTextSize(em);
        return drawing;
    }
}
