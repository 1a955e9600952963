package hanoi.picture.panel;

import hanoi.mode.Narrator;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.text.LargeNumbers;
import hanoi.timeline.Frame;
import java.math.BigInteger;
import java.util.List;

/**
 * Draws one call as a card, with its arguments, its task in plain words and its range of moves. Clicking the card
 * highlights the call on the board.
 */
record FrameCard(PictureBuilder picture, Workspace workspace) {
    private static final BigInteger LONG_NUMBER = BigInteger.valueOf(1000);

    /** The card is taller when the move numbers are long, because they then get a line of their own. */
    double height() {
        return (hasLongNumbers() ? 66 : 49) * picture.unit;
    }

    private boolean hasLongNumbers() {
        return workspace.player().timeline().length().compareTo(LONG_NUMBER) >= 0;
    }

    void draw(Frame frame, Box area, boolean highlighted) {
        double unit = picture.unit;
        Palette palette = picture.palette;
        Box box = new Box(area.x(), area.y(), area.width(), height());
        picture.card(
                box,
                7 * unit,
                palette.background(),
                highlighted ? palette.accent() : palette.border(),
                (highlighted ? 2 : 1) * unit);
        double x = box.x() + 12 * unit;
        double room = box.width() - 24 * unit;
        String call = frame.signature().toString();
        picture.text(
                call,
                x,
                box.y() + 16 * unit,
                picture.style(highlighted ? Typeface.BOLD_CODE : Typeface.CODE, 15.5, palette.text())
                        .shrunkToFit(call, room));

        TextStyle style = picture.style(Typeface.REGULAR, 13.5, palette.muted());
        String task = picture.messages.capitalised(Narrator.task(frame.signature(), workspace.puzzle()));
        double numbersWidth = room - 4.5 * style.size();
        // The first move number is the shorter, so the last one gets whatever width it leaves.
        double firstWidth = frame.firstMove().equals(frame.lastMove())
                ? 0
                : Math.min(numbersWidth / 2, style.width(LargeNumbers.inFull(frame.firstMove())));
        String range = picture.messages.get(Narrator.range(
                frame,
                move -> style.lastDigits(
                        move, move.equals(frame.lastMove()) ? numbersWidth - firstWidth : numbersWidth / 2)));
        List<String> lines = hasLongNumbers() ? List.of(task, range) : List.of(task + " · " + range);
        for (int i = 0; i < lines.size(); i++) {
            picture.text(lines.get(i), x, box.y() + (35 + 17 * i) * unit, style.shrunkToFit(lines.get(i), room));
        }
        picture.hotspot(
                box,
                () -> tip(frame),
                clicked -> clicked.watchMode().selection().pick(clicked.player().moment(), frame));
    }

    String tip(Frame frame) {
        return frame.signature() + "\n"
                + picture.messages.capitalised(Narrator.task(frame.signature(), workspace.puzzle())) + "\n"
                + picture.messages.capitalised(Narrator.range(frame, LargeNumbers::inFull));
    }
}
