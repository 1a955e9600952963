package hanoi.text;

import hanoi.lesson.Slide;
import hanoi.lesson.words.Block;
import hanoi.mode.Bookmark;
import hanoi.mode.PanelId;
import java.util.List;

/**
 * A slide's blocks, sorted by where they stand. Each list keeps the pauses among its blocks.
 *
 * @param words under the title, while the {@link Voice} is the teacher's
 * @param answer in their place after the last step; it begins with the first pause
 * @param beside the listings, tables and pictures that stand beside the board, in the panel's place
 */
public record SlideParts(List<Block> words, List<Block> answer, List<Block> beside) {
    private static final int LONG_LINE = 40;

    /** Sorts all of the words. {@code takesSteps} is what {@link Voice#changesOn} says. */
    public static SlideParts of(Slide slide, boolean takesSteps) {
        return sort(slide.words(), slide, takesSteps);
    }

    /** Like {@link #of}, without what a pause still hides. */
    static SlideParts shown(Slide slide, boolean takesSteps) {
        return sort(slide.shownWords(), slide, takesSteps);
    }

    private static SlideParts sort(List<Block> blocks, Slide slide, boolean takesSteps) {
        boolean hasSide = slide.start().isPresent()
                && !namesPanel(slide)
                && blocks.stream().anyMatch(SlideParts::isExhibit);
        List<Block> above =
                blocks.stream().filter(block -> !hasSide || !isExhibit(block)).toList();
        List<Block> beside = blocks.stream()
                .filter(block -> hasSide && (isExhibit(block) || block instanceof Block.Pause))
                .toList();
        int pause = above.indexOf(new Block.Pause());
        int end = takesSteps && pause >= 0 ? pause : above.size();
        return new SlideParts(above.subList(0, end), above.subList(end, above.size()), beside);
    }

    public static boolean namesPanel(Slide slide) {
        return slide.start()
                .flatMap(Bookmark::panel)
                .filter(panel -> panel != PanelId.NONE)
                .isPresent();
    }

    private static boolean isExhibit(Block block) {
        return block instanceof Block.CodeLines || block instanceof Block.Table || block instanceof Block.Figure;
    }

    /** The fraction of the width that {@code slide} takes from its board. */
    public static double besideShare(Slide slide) {
        List<Block> beside = of(slide, false).beside();
        boolean isWide = beside.stream()
                .filter(block -> !(block instanceof Block.Figure))
                .flatMap(block -> block.plain().stream())
                .anyMatch(line -> line.length() > LONG_LINE);
        return beside.isEmpty() ? 0 : isWide ? 0.5 : 0.4;
    }
}
