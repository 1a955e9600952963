package hanoi.picture.board;

import hanoi.lesson.Slide;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.text.Caption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws a slide's title and words: above the towers in place of the caption, or alone if the slide has no moment. */
record SlidePainter(PictureBuilder picture, Slide slide) {
    private static final double TITLE_HEIGHT = 58;
    private static final double CAPTION_HEIGHT = 58;
    private static final double LINE_SPACING = 1.3;
    private static final double MIN_SIZE = 11;

    /** Far more than fits at the smallest size. Cutting the words here spares wrapping a whole book for each frame. */
    private static final int MAX_CHARACTERS = 6000;

    /** Words broken into lines of one size. An empty line is half as high, and stands between two paragraphs. */
    private record Block(List<String> lines, TextStyle style) {
        double height() {
            return lines.stream().mapToDouble(this::heightOf).sum();
        }

        double heightOf(String line) {
            return (line.isEmpty() ? 0.5 : 1) * LINE_SPACING * style.size();
        }
    }

    /** The y under the title, the words and the caption. It is the same at every step, so the towers keep still. */
    double headerBottom() {
        return (TITLE_HEIGHT + CAPTION_HEIGHT) * picture.unit + headerWords().height();
    }

    /** Draws the title and the words and, in smaller type under them, what the board is doing. */
    void drawHeader(Optional<Caption> caption) {
        double unit = picture.unit;
        double left = Board.MARGIN * unit;
        drawLine(slide.title(), left, 34 * unit, picture.style(Typeface.BOLD, 33, picture.palette.text()));
        double y = draw(headerWords(), left, TITLE_HEIGHT * unit);
        caption.ifPresent(live -> {
            TextStyle idea =
                    picture.style(Typeface.BOLD, 20, picture.palette.accent()).shrunkToFit(live.idea(), textWidth());
            picture.text(live.idea(), left, y + 17 * unit, idea);
            TextStyle counter = picture.style(Typeface.REGULAR, 17, picture.palette.muted());
            double indent = idea.width(live.idea()) + 16 * unit;
            if (indent + counter.width(live.counter()) * 0.8 <= textWidth()) {
                picture.text(
                        live.counter(),
                        left + indent,
                        y + 18 * unit,
                        counter.shrunkToFit(live.counter(), textWidth() - indent));
            }
            drawLine(live.detail(), left, y + 43 * unit, picture.style(Typeface.REGULAR, 19, picture.palette.muted()));
        });
    }

    /** Draws a slide that has no board, a little above the middle. */
    void drawAlone() {
        double unit = picture.unit;
        double width = Math.min(0.8 * picture.width, 900 * unit);
        double left = (picture.width - width) / 2;
        Block words = fit(32, width, picture.height - 190 * unit, true);
        double top = 0.42 * (picture.height - words.height() - 100 * unit);
        TextStyle title = picture.style(Typeface.BOLD, 50, picture.palette.text());
        picture.text(slide.title(), left, top + 30 * unit, title.shrunkToFit(slide.title(), width));
        picture.roundRect(new Box(left, top + 70 * unit, 84 * unit, 6 * unit), 3 * unit, picture.palette.accent());
        draw(words, left, top + 100 * unit);
    }

    private Block headerWords() {
        return fit(23, textWidth(), 0.22 * picture.height, false);
    }

    /** The width beside the card of a goal, if the board has one. */
    private double textWidth() {
        double card = slide.start()
                .map(moment -> Board.goalCardWidth(moment.setup().puzzle()))
                .orElse(0.0);
        return picture.width - (2 * Board.MARGIN + card) * picture.unit;
    }

    /** Wraps the words at the largest size, up to {@code size}, at which they fit. If none does, their end is cut. */
    private Block fit(double size, double width, double height, boolean spaced) {
        String all = String.join(spaced ? "\n\n" : "\n", hanoi.lesson.words.Block.plain(slide.words()));
        List<String> paragraphs =
                all.substring(0, Math.min(all.length(), MAX_CHARACTERS)).lines().toList();
        TextStyle style = picture.style(Typeface.REGULAR, size, picture.palette.text());
        Block block = wrap(paragraphs, style, width);
        while (block.height() > height && block.style().size() > MIN_SIZE * picture.unit) {
            block = wrap(paragraphs, style.withSize(0.92 * block.style().size()), width);
        }
        if (block.height() <= height) {
            return block;
        }
        List<String> kept =
                new ArrayList<>(block.lines().subList(0, Math.max(0, (int) (height / block.heightOf("…")) - 1)));
        kept.add("…");
        return new Block(kept, block.style());
    }

    private static Block wrap(List<String> paragraphs, TextStyle style, double width) {
        return new Block(
                paragraphs.stream()
                        .flatMap(paragraph -> style.wrapEvenly(paragraph, width).stream())
                        .toList(),
                style);
    }

    /** Returns the y under the last line. */
    private double draw(Block block, double left, double top) {
        double y = top;
        for (String line : block.lines()) {
            picture.text(line, left, y + block.heightOf(line) / 2, block.style());
            y += block.heightOf(line);
        }
        return y;
    }

    private void drawLine(String text, double left, double y, TextStyle style) {
        picture.text(text, left, y, style.shrunkToFit(text, textWidth()));
    }
}
