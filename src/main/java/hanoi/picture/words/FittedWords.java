package hanoi.picture.words;

import hanoi.lesson.words.Block;
import hanoi.lesson.words.Span;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.support.Cache;
import java.util.ArrayList;
import java.util.List;

/**
 * Words laid out as large as fits a given room. If they do not fit even when small, their end is cut.
 *
 * <pre>{@code
 * FittedWords words = FittedWords.of(slide.words(), 1100, 500, 40, Palette.LIGHT);
 * words.shapes(0, new Point(72, 170));    // those before the first pause, where they will stay
 * }</pre>
 */
public final class FittedWords {
    /** Each size that is tried is this fraction of the one before. */
    private static final double SHRINKING = 0.95;

    private static final int SIZES = 22;

    /** The share of the height that text leaves to the pictures. They also get whatever it does not need. */
    private static final double FIGURE_SHARE = 0.5;

    /** The words are asked for on every frame, and seldom change. */
    private static final Cache<Request, FittedWords> RECENT = new Cache<>(24, FittedWords::new);

    private record Request(List<Block> blocks, double width, double height, double largest, Palette palette) {}

    private final Request request;
    private final Drawing whole = new Drawing();
    private final BlockLayout layout;

    /** For each pause, how many shapes come before it. */
    private final List<Integer> pauses = new ArrayList<>();

    private FittedWords(Request request) {
        this.request = request;
        List<Block> blocks = whole.firstOf(request.blocks());
        layout = largestLayout(blocks, request);
        List<Drawing> placed = layout.placed(blocks, request.width());
        for (int i = 0; i < blocks.size(); i++) {
            if (blocks.get(i) instanceof Block.Pause) {
                pauses.add(whole.shapes().size());
            }
            whole.place(placed.get(i), 0, 0);
        }
    }

    /** @param largest the font size to use if there is room for it */
    public static FittedWords of(List<Block> blocks, double width, double height, double largest, Palette palette) {
        return RECENT.get(new Request(blocks, width, height, largest, palette));
    }

    /** A title, in bold. */
    public static FittedWords title(List<Span> spans, double width, double height, double largest, Palette palette) {
        return of(List.of(new Block.Paragraph(SpanLayout.bold(spans))), width, height, largest, palette);
    }

    private static BlockLayout largestLayout(List<Block> blocks, Request room) {
        double figures = Math.max(1, countFigures(blocks));
        double figureHeight = FIGURE_SHARE * room.height() / figures;
        double size = room.largest();
        double spare = 0;
        for (int tried = 0; tried < SIZES; tried++) {
            size = room.largest() * Math.pow(SHRINKING, tried);
            Drawing trial = new Drawing();
            new BlockLayout(size, figureHeight, room.palette())
                    .placed(blocks, room.width())
                    .forEach(part -> trial.place(part, 0, 0));
            if (fits(trial, room) && !trial.isCut()) {
                spare = room.height() - trial.height();
                break;
            }
        }
        return new BlockLayout(size, figureHeight + spare / figures, room.palette());
    }

    private static int countFigures(List<Block> blocks) {
        int count = 0;
        for (Block block : blocks) {
            if (block instanceof Block.Items list) {
                count += list.items().stream()
                        .mapToInt(FittedWords::countFigures)
                        .sum();
            } else if (block instanceof Block.Figure figure && figure.bitmap().isPresent()) {
                count++;
            }
        }
        return count;
    }

    /** Half a pixel is allowed for rounding. */
    private static boolean fits(Drawing drawing, Request room) {
        return drawing.width() <= room.width() + 0.5 && drawing.height() <= room.height() + 0.5;
    }

    /** The font size of a plain paragraph. */
    public double size() {
        return layout.size();
    }

    /** The most that a picture may take. */
    public double figureHeight() {
        return layout.figureHeight();
    }

    public double height() {
        return Math.min(whole.height(), request.height());
    }

    /** Whether every word is shown, in a font of at least {@code size}. */
    public boolean isWholeAt(double size) {
        return fits(whole, request) && !whole.isCut() && whole.smallestText() >= size;
    }

    /** What is shown after {@code revealed} pauses, with its top left at {@code corner}. */
    public List<Shape> shapes(int revealed, Point corner) {
        List<Shape> shown = revealed < pauses.size() ? whole.shapes().subList(0, pauses.get(revealed)) : whole.shapes();
        return (fits(whole, request) ? shown : cut(shown))
                .stream().map(shape -> shape.moved(corner.x(), corner.y())).toList();
    }

    /** The shapes that lie inside the room, and an ellipsis if any do not. */
    private List<Shape> cut(List<Shape> shapes) {
        double bottom = request.height() - size();
        List<Shape> kept = new ArrayList<>(shapes.stream()
                .filter(shape ->
                        shape.bounds().bottom() <= bottom && shape.bounds().right() <= request.width() + size())
                .toList());
        if (kept.size() < shapes.size()) {
            TextStyle style =
                    new TextStyle(Typeface.REGULAR, size(), request.palette().text());
            kept.add(new Shape.Text("…", new Point(0, bottom + size() / 2), Shape.Align.LEFT, style));
        }
        return kept;
    }
}
