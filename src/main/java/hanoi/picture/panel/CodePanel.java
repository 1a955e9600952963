package hanoi.picture.panel;

import hanoi.mode.Workspace;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Typeface;
import hanoi.solver.listing.Listing;
import hanoi.solver.route.RouteFinder;
import hanoi.timeline.Frame;
import hanoi.timeline.FrameState;
import hanoi.timeline.Moment;
import java.math.BigInteger;
import java.util.List;

/** Shows the code of the running function with its current line highlighted, and the call stack below it. */
public final class CodePanel extends Panel {

    /** The code may always use this fraction of the height, however deep the stack is. */
    private static final double MIN_CODE_SHARE = 0.58;

    /** Enough rows for a class to see the next few steps coming. */
    private static final int ROWS_AROUND_STEP = 9;

    private final ScrollPosition codeScroll = new ScrollPosition(ROWS_AROUND_STEP);
    private final ScrollPosition stackScroll = new ScrollPosition();

    private double stackTop;

    @Override
    public void scroll(int rows, Point at) {
        (at.y() < stackTop ? codeScroll : stackScroll).scrollBy(rows);
    }

    @Override
    void draw(PictureBuilder picture, Workspace workspace, Box area) {
        if (workspace.setup().algorithm().isEmpty()) {
            picture.heading(picture.messages.get("code.none"), area.x(), area.y() + 6 * picture.unit);
            picture.paragraph(
                    picture.messages.get(RouteFinder.to(workspace.puzzle()).explanation()),
                    area.below(area.y() + 22 * picture.unit),
                    picture.style(Typeface.REGULAR, 19, picture.palette.text()));
            return;
        }
        Moment moment = workspace.player().moment();
        Frame frame = workspace
                .stepping()
                .selection()
                .at(moment)
                .or(workspace.player().timeline()::root)
                .orElseThrow();
        List<Listing.Line> lines = workspace
                .setup()
                .listing(workspace.notation())
                .lines(frame.signature().name(), workspace.boardNotation(), picture.messages::get);

        double padding = 7 * picture.unit;
        CodePainter painter = new CodePainter(picture, workspace.notation().language(), area.width() - 3 * padding);
        double rowHeight = painter.rowHeight();
        List<CodePainter.Row> rows = painter.rows(lines);
        double stackNeeds = 36 * picture.unit
                + Math.max(1, moment.stack().size())
                        * (new FrameCard(picture, workspace, area.width()).height() + 5 * picture.unit);
        double room = Math.max(area.height() * MIN_CODE_SHARE, area.height() - stackNeeds);
        int visible = Math.max(1, Math.min(rows.size(), (int) ((room - 2 * padding) / rowHeight)));
        Box box = new Box(area.x(), area.y(), area.width(), visible * rowHeight + 2 * padding);
        picture.card(box, 7 * picture.unit, picture.palette.background(), picture.palette.border(), picture.unit);

        String tag = FrameState.of(workspace.player().timeline(), moment, frame).tag();

        int first = codeScroll.first(tag.isEmpty() ? 0 : middleOfStep(rows, tag), rows.size(), visible);
        for (int i = first; i < Math.min(rows.size(), first + visible); i++) {
            Box line = new Box(
                    box.x() + picture.unit,
                    box.y() + padding + (i - first) * rowHeight,
                    box.width() - 2 * picture.unit,
                    rowHeight);
            if (!tag.isEmpty() && rows.get(i).line().tag().equals(tag)) {
                picture.highlightedRow(line, picture.palette.highlight(), picture.palette.accent());
            }
            painter.draw(
                    rows.get(i),
                    new Point(box.x() + 1.7 * padding, line.centre().y()));
        }
        codeScroll.drawThumb(picture, box, BigInteger.valueOf(rows.size()), visible);
        stackTop = box.bottom();
        drawStack(picture, workspace, new Box(area.x(), stackTop, area.width(), area.bottom() - stackTop));
    }

    /**
     * The middle row of the code tagged {@code tag} and the comment above it. Scrolling keeps the rows in view on each
     * side of this one, and so the whole step.
     */
    private static int middleOfStep(List<CodePainter.Row> rows, String tag) {
        List<String> tags = rows.stream().map(row -> row.line().tag()).toList();
        int top = tags.indexOf(tag);
        while (top > 0 && rows.get(top - 1).line().isComment()) {
            top--;
        }
        return (top + tags.lastIndexOf(tag)) / 2;
    }

    /** Draws the call stack with the innermost call on top. A deep stack scrolls rather than shrinks. */
    private void drawStack(PictureBuilder picture, Workspace workspace, Box area) {
        double unit = picture.unit;
        Moment moment = workspace.player().moment();
        List<Frame> frames = moment.stack();
        picture.heading(picture.messages.get("stack.title", frames.size()), area.x(), area.y() + 19 * unit);
        Box list = new Box(area.x(), area.y() + 32 * unit, area.width(), area.height() - 32 * unit);
        if (frames.isEmpty()) {
            picture.paragraph(
                    picture.messages.get("stack.empty"),
                    list,
                    picture.style(Typeface.REGULAR, 15, picture.palette.muted()));
            return;
        }
        FrameCard card = new FrameCard(picture, workspace, area.width());
        double cardSpacing = card.height() + 5 * unit;
        int visible = Math.max(1, (int) ((list.height() + (MARGIN + 4) * unit) / cardSpacing));
        int focus = frames.size()
                - 1
                - frames.indexOf(workspace.stepping().selection().at(moment).orElseThrow());
        stackScroll.resetIfChanged(moment.lines());
        int first = stackScroll.first(focus, frames.size(), visible);
        for (int i = first; i < Math.min(frames.size(), first + visible); i++) {
            card.draw(
                    frames.get(frames.size() - 1 - i),
                    new Box(list.x(), list.y() + (i - first) * cardSpacing, list.width(), cardSpacing),
                    i == focus);
        }
        stackScroll.drawThumb(picture, list, BigInteger.valueOf(frames.size()), visible);
    }
}
