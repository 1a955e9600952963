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

/** One step of a plan as a card: the board after it, what it does, why, and how many moves it takes. */
record StepCard(PictureBuilder picture, Workspace workspace, Plan.Step step) {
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
        double boardWidth =
                Math.min(Math.max(0.3 * box.width(), box.height()), Math.min(0.42 * box.width(), 2 * box.height()));
        double boardHeight = Math.min(box.height() - 12 * unit, 0.75 * boardWidth);
        Box board = Box.around(
                new Point(box.x() + 7 * unit + boardWidth / 2, box.centre().y()), boardWidth, boardHeight);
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
        double pitch = Math.min(25 * unit, box.height() * 0.3);
        double y = box.centre().y();
        String action = picture.messages.capitalised(step.action());
        String reason = picture.messages.get(step.reason());
        picture.text(
                action,
                x,
                y - pitch,
                new TextStyle(Typeface.BOLD, Math.min(18.5 * unit, 0.95 * pitch), palette.text())
                        .shrunkToFit(action, width));
        TextStyle plain = new TextStyle(Typeface.REGULAR, Math.min(15.5 * unit, 0.84 * pitch), palette.text());
        picture.text(reason, x, y, plain.shrunkToFit(reason, width));
        TextStyle muted = plain.withSize(0.92 * plain.size()).withColour(palette.muted());
        picture.text(cost(picture.messages, step), x, y + pitch, muted);
        step.call()
                .filter(call -> picture.hasControls)
                .filter(workspace.stepping().planCursor()::opens)
                .ifPresent(call -> drawOpener(call, new Point(x + width, y + pitch), muted));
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
