package hanoi.picture.panel;

import hanoi.mode.Workspace;
import hanoi.picture.board.MiniBoard;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.support.Message;
import hanoi.text.LargeNumbers;
import hanoi.text.Messages;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.Plan;
import java.math.BigInteger;
import java.util.List;

/** One step of a plan as a card: the board after it, what it does, why, and how many moves it takes. */
record StepCard(PictureBuilder picture, Workspace workspace, Plan.Step step) {
    /** A card at least this tall has a row of its own for the cost. */
    private static final double TALL = 100;

    static String cost(Messages messages, Plan.Part part) {
        return messages.get("plan.moves", LargeNumbers.abbreviated(part.length()), part.length());
    }

    static String range(Messages messages, Plan.Part part) {
        return messages.capitalised(Message.of(
                part.length().equals(BigInteger.ONE) ? "range.one" : "range.many", part.firstMove(), part.lastMove()));
    }

    void draw(Box box, boolean current) {
        double unit = picture.unit;
        Palette palette = picture.palette;
        picture.card(
                box,
                8 * unit,
                current ? palette.highlight() : palette.background(),
                current ? palette.accent() : palette.border(),
                (current ? 2 : 1) * unit);
        Moment end = step.end(workspace.player().timeline());
        // What the step does has the card's whole width, over the board and the reason.
        double titleHeight = Math.min(32 * unit, 0.37 * box.height());
        Box title = new Box(box.x() + 9 * unit, box.y() + 2 * unit, box.width() - 17 * unit, titleHeight);
        Box body = new Box(title.x(), title.bottom(), title.width(), box.bottom() - title.bottom() - 4 * unit);
        double boardWidth = Math.min(0.4 * body.width(), 1.7 * body.height());
        Box board = Box.around(
                new Point(body.x() + boardWidth / 2, body.centre().y()),
                boardWidth,
                Math.min(body.height(), 0.75 * boardWidth));
        MiniBoard.drawTowers(
                picture,
                workspace.puzzle(),
                end.position(),
                board,
                workspace.puzzle().disks());
        picture.hotspot(
                box,
                () -> picture.messages.capitalised(step.reason().form("long")) + "\n" + range(picture.messages, step),
                clicked -> clicked.player().seek(end));

        double x = board.right() + 10 * unit;
        double width = box.right() - x - 8 * unit;
        boolean hasFooter = box.height() >= TALL * unit
                || step.call().filter(workspace.stepping().planCursor()::opens).isPresent();
        double footerHeight = hasFooter ? Math.min(24 * unit, 0.45 * body.height()) : 0;
        double costY =
                hasFooter ? body.bottom() - footerHeight / 2 : title.centre().y();
        String cost = cost(picture.messages, step);
        TextStyle muted = new TextStyle(Typeface.REGULAR, Math.min(15 * unit, 0.62 * titleHeight), palette.muted())
                .shrunkToFit(cost, hasFooter ? 0.68 * width : 0.4 * title.width());
        picture.text(cost, hasFooter ? x : title.right() - muted.width(cost), costY, muted);
        String action = picture.messages.capitalised(step.action());
        picture.text(
                action,
                title.x(),
                title.centre().y(),
                new TextStyle(Typeface.BOLD, Math.min(23 * unit, 0.8 * titleHeight), palette.text())
                        .shrunkToFit(action, title.width() - (hasFooter ? 0 : muted.width(cost) + 6 * unit)));
        drawReason(new Box(x, body.y(), width, body.height() - footerHeight), Math.min(19 * unit, 0.7 * titleHeight));
        step.call()
                .filter(call -> picture.hasControls)
                .filter(workspace.stepping().planCursor()::opens)
                .ifPresent(call -> drawOpener(call, new Point(x + width, costY), muted));
    }

    /** As large as fits in {@code room}, up to {@code size}, on as many lines as that takes. */
    private void drawReason(Box room, double size) {
        String reason = picture.messages.get(step.reason());
        TextStyle style = new TextStyle(Typeface.REGULAR, size, picture.palette.text());
        while (style.size() > 1 && style.wrap(reason, room.width()).size() * 1.15 * style.size() > room.height()) {
            style = style.withSize(0.96 * style.size());
        }
        List<String> lines = style.wrapEvenly(reason, room.width());
        for (int i = 0; i < lines.size(); i++) {
            double y = room.centre().y() + (i - (lines.size() - 1) / 2.0) * 1.15 * style.size();
            picture.text(lines.get(i), room.x(), y, style);
        }
    }

    /** A link that opens the step's call into its own steps. */
    private void drawOpener(Frame call, Point right, TextStyle style) {
        String text = picture.messages.get("plan.open");
        picture.text(
                text, right, Shape.Align.RIGHT, new TextStyle(Typeface.BOLD, style.size(), picture.palette.accent()));
        picture.hotspot(
                Box.around(
                        right.plus(-style.width(text) / 2, 0), style.width(text) + 2 * style.size(), 2 * style.size()),
                () -> picture.messages.get("plan.open.tip"),
                clicked -> clicked.stepping().planCursor().open(call));
    }
}
