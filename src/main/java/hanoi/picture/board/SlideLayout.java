package hanoi.picture.board;

import hanoi.lesson.Slide;
import hanoi.lesson.words.Block;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.words.FittedWords;
import hanoi.solver.listing.Notation;
import hanoi.text.Caption;
import hanoi.text.SlideParts;
import hanoi.text.Voice;
import java.util.List;
import java.util.stream.Stream;

/**
 * Places a slide's title and words in a picture: alone, or above and beside the board. All of them are laid out
 * whatever is showing, so nothing jumps when the voice changes or a pause ends.
 */
public final class SlideLayout {
    /** Words are judged, and sized for a web page, on a screen of this size. */
    private static final double PROJECTOR_WIDTH = 1280;

    private static final double PROJECTOR_HEIGHT = 720;

    /** The smallest font that the back row can read on that screen. */
    private static final double READABLE_SIZE = 16;

    private static final double ALONE_MARGIN = 60;
    private static final double ALONE_TITLE_HEIGHT = 60;
    private static final double TITLE_HEIGHT = 42;
    private static final double VOICE_TOP = 56;

    private final Slide slide;
    private final SlideParts parts;
    private final Palette palette;
    private final double width;
    private final double height;
    private final double boardWidth;
    private final double unit;

    SlideLayout(Slide slide, Notation notation, Palette palette, double width, double height) {
        this.slide = slide;
        this.palette = palette;
        this.width = width;
        this.height = height;
        parts = SlideParts.of(slide, Voice.changesOn(slide, notation));
        boardWidth = width - Math.rint(width * SlideParts.besideShare(slide));
        unit = Board.unit(boardWidth, height);
    }

    /** The slide as a projector shows it, beside its panel if it names one. */
    public static SlideLayout onProjector(Slide slide, Notation notation, Palette palette) {
        double share = SlideParts.namesPanel(slide) ? 1 - Board.PANEL_SHARE : 1;
        return new SlideLayout(slide, notation, palette, share * PROJECTOR_WIDTH, PROJECTOR_HEIGHT);
    }

    public SlideParts parts() {
        return parts;
    }

    public FittedWords title() {
        return isAlone()
                ? FittedWords.title(slide.heading(), textWidth(), ALONE_TITLE_HEIGHT * unit, 45 * unit, palette)
                : FittedWords.title(slide.heading(), textWidth(), TITLE_HEIGHT * unit, 30 * unit, palette);
    }

    public FittedWords words() {
        return isAlone()
                ? FittedWords.of(parts.words(), textWidth(), height - 164 * unit, 34 * unit, palette)
                : aboveBoard(parts.words());
    }

    public FittedWords answer() {
        return aboveBoard(parts.answer());
    }

    public FittedWords beside() {
        Box box = besideBox();
        return FittedWords.of(parts.beside(), box.width(), box.height(), 32 * unit, palette);
    }

    /** Whether a projector shows every word, large enough to be read. */
    boolean isReadable() {
        return Stream.of(title(), words(), answer(), beside()).allMatch(part -> part.isWholeAt(READABLE_SIZE));
    }

    /** The width that is left for the board. */
    double boardWidth() {
        return boardWidth;
    }

    /** The y under the title and the tallest voice. It is the same at every step, so the towers keep still. */
    double headerBottom() {
        double words = Math.max(words().height(), answer().height()) + 6 * unit;
        return VOICE_TOP * unit + Math.max(CaptionPainter.STEP_HEIGHT * unit, words);
    }

    /** Draws a slide that has no board. A title with no words stands near the middle. */
    void drawAlone(PictureBuilder picture) {
        double left = ALONE_MARGIN * unit;
        double top = slide.words().isEmpty() ? 0.45 * height - 50 * unit : 36 * unit;
        drawTitle(picture, left, top + ALONE_TITLE_HEIGHT / 2 * unit);
        if (!slide.heading().isEmpty()) {
            picture.roundRect(new Box(left, top + 66 * unit, 80 * unit, 6 * unit), 3 * unit, palette.accent());
        }
        picture.add(words().shapes(slide.revealed(), new Point(left, top + 98 * unit)));
    }

    /** Draws the title, one voice under it, and whatever stands beside the board. */
    void drawAroundBoard(PictureBuilder picture, Voice voice, Caption caption) {
        Point corner = new Point(Board.MARGIN * unit, VOICE_TOP * unit);
        drawTitle(picture, corner.x(), 32 * unit);
        switch (voice) {
            case WORDS -> picture.add(words().shapes(slide.revealed(), corner));
            case STEP -> CaptionPainter.drawStep(picture, caption, corner, textWidth());
            case ANSWER -> picture.add(answer().shapes(slide.revealed(), corner));
        }
        Box box = besideBox();
        FittedWords beside = beside();
        picture.add(
                beside.shapes(slide.revealed(), new Point(box.x(), box.centre().y() - beside.height() / 2)));
    }

    private void drawTitle(PictureBuilder picture, double left, double middle) {
        FittedWords title = title();
        picture.add(title.shapes(0, new Point(left, middle - title.height() / 2)));
    }

    private boolean isAlone() {
        return slide.start().isEmpty();
    }

    /** Only blocks that are more than sentences may take much of the towers' room. */
    private FittedWords aboveBoard(List<Block> blocks) {
        boolean isProse =
                blocks.stream().allMatch(block -> block instanceof Block.Paragraph || block instanceof Block.Pause);
        return FittedWords.of(blocks, textWidth(), (isProse ? 0.22 : 0.3) * height, 26 * unit, palette);
    }

    private Box besideBox() {
        double margin = Board.MARGIN * unit;
        return new Box(boardWidth, margin, Math.max(0, width - boardWidth - margin), height - 2 * margin);
    }

    /** Above a board, this leaves room for the card of its goal. */
    private double textWidth() {
        double taken = slide.start()
                .map(start ->
                        2 * Board.MARGIN + Board.goalCardWidth(start.setup().puzzle()))
                .orElse(2 * ALONE_MARGIN);
        return boardWidth - taken * unit;
    }
}
