package hanoi.picture.panel;

import hanoi.mode.ModeId;
import hanoi.mode.PredictMode;
import hanoi.mode.Workspace;
import hanoi.mode.explain.Narrator;
import hanoi.model.Peg;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.solver.listing.Listing;
import hanoi.solver.listing.NamedArguments;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import hanoi.text.LargeNumbers;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Frame;
import hanoi.timeline.FrameState;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws one call as a card: its arguments and variables, its task or the line at which it will go on, and its range of
 * moves. Clicking the card highlights the call on the board.
 */
final class FrameCard {
    private static final BigInteger LONG_NUMBER = BigInteger.valueOf(1000);
    private static final double CALL_SIZE = 15.5;
    private static final double SMALLEST_CALL_SIZE = 13;
    private static final double CALL_ROW_HEIGHT = 19;
    private static final int MAX_CALL_ROWS = 3;

    private final PictureBuilder picture;
    private final Workspace workspace;
    private final Notation notation;
    private final double room;
    private final int callRows;

    FrameCard(PictureBuilder picture, Workspace workspace, double width) {
        this.picture = picture;
        this.workspace = workspace;
        int pegs = workspace.puzzle().rules().pegs();
        notation = workspace.notation().forPegs(pegs);
        room = width - 24 * picture.unit;
        // All cards have room for a call that takes every peg, so that they keep their height as the stack changes.
        String name = workspace
                .player()
                .timeline()
                .root()
                .map(root -> root.signature().name())
                .orElse("");
        List<String> longest = parts(new CallSignature(name, workspace.puzzle().sizes(), Peg.firstPegs(pegs)));
        callRows = workspace.mode().id() == ModeId.PROGRAM
                ? 2
                : rows(longest, MAX_CALL_ROWS).size();
    }

    PictureBuilder picture() {
        return picture;
    }

    /** The card is taller when names or move numbers are long, because they then get further rows. */
    double height() {
        return ((hasLongNumbers() ? 47 : 30) + CALL_ROW_HEIGHT * callRows) * picture.unit;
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
        FrameState state =
                FrameState.of(workspace.player().timeline(), workspace.player().moment(), frame);
        drawCall(frame, state, new Point(x, box.y() + 16 * unit), highlighted);

        TextStyle style = picture.style(Typeface.REGULAR, 13.5, palette.muted());
        String status = picture.messages.capitalised(status(frame, state));
        String range = range(frame, style);
        List<String> lines = hasLongNumbers() ? List.of(status, range) : List.of(status + " · " + range);
        for (int i = 0; i < lines.size(); i++) {
            String line = style.withSize(0.8 * style.size()).clip(lines.get(i), room);
            picture.text(
                    line,
                    x,
                    box.y() + (16 + CALL_ROW_HEIGHT * callRows + 17 * i) * unit,
                    style.shrunkToFit(line, room));
        }
        picture.hotspot(
                box,
                () -> tip(frame),
                clicked -> clicked.stepping().selection().pick(clicked.player().moment(), frame));
    }

    private void drawCall(Frame frame, FrameState state, Point start, boolean highlighted) {
        List<String> parts = parts(frame.signature());
        state.variables()
                .forEach(
                        (name, value) -> parts.add(" " + name + "=" + smallest().lastDigits(value, room / 3)));
        List<String> rows = rows(parts, callRows).stream()
                .map(row -> smallest().withSize(10 * picture.unit).clip(row, room))
                .toList();
        TextStyle style =
                picture.style(highlighted ? Typeface.BOLD_CODE : Typeface.CODE, CALL_SIZE, picture.palette.text());
        for (String row : rows) {
            style = style.shrunkToFit(row, room);
        }
        for (int i = 0; i < rows.size(); i++) {
            picture.text(rows.get(i), start.x(), start.y() + i * CALL_ROW_HEIGHT * picture.unit, style);
        }
    }

    /** A call in the pieces between which a row may end, such as "hanoi(n=4,", "a=x,", "b=z," and "c=y)". */
    private List<String> parts(CallSignature signature) {
        List<String> parts = new ArrayList<>();
        int last = notation.arguments(signature).size() - 1;
        notation.arguments(signature)
                .forEach((name, value) -> parts.add((parts.isEmpty() ? signature.name() + "(" : "") + name + "="
                        + smallest().clip(value, room / 2) + (parts.size() == last ? ")" : ",")));
        if (parts.isEmpty()) {
            parts.add(signature.name());
        }
        return parts;
    }

    private List<String> rows(List<String> parts, int maxRows) {
        List<String> rows = new ArrayList<>(parts.subList(0, 1));
        for (String part : parts.subList(1, parts.size())) {
            String longer = rows.get(rows.size() - 1) + " " + part;
            if (rows.size() == maxRows || smallest().width(longer) <= room) {
                rows.set(rows.size() - 1, longer);
            } else {
                rows.add("  " + part);
            }
        }
        return rows;
    }

    private TextStyle smallest() {
        return picture.style(Typeface.CODE, SMALLEST_CALL_SIZE, picture.palette.text());
    }

    /** The running call says what it is doing, and a waiting one where it will go on. */
    private Message status(Frame frame, FrameState state) {
        List<Frame> stack = workspace.player().moment().stack();
        int depth = stack.indexOf(frame);
        if (depth < 0 || depth == stack.size() - 1) {
            return Narrator.task(frame.signature(), workspace.puzzle());
        }
        // Predict asks where a caller goes on.
        if (workspace.mode() instanceof PredictMode predicting && predicting.isByLine() && !predicting.showsAnswer()) {
            return Message.of("stack.waits");
        }
        List<Listing.Line> lines =
                workspace.setup().listing(notation).lines(frame.signature().name(), notation, Message::key);
        return Message.of(
                state.nextTag().isPresent() ? "stack.goes-on" : "stack.ends",
                Listing.numberOf(state.nextTag().orElse(state.tag()), lines));
    }

    private String range(Frame frame, TextStyle style) {
        double numbersWidth = room - 4.5 * style.size();
        // The first move number is the shorter, so the last one gets whatever width it leaves.
        double firstWidth = frame.firstMove().equals(frame.lastMove())
                ? 0
                : Math.min(numbersWidth / 2, style.width(LargeNumbers.inFull(frame.firstMove())));
        return picture.messages.get(Narrator.range(
                frame,
                move -> style.lastDigits(
                        move, move.equals(frame.lastMove()) ? numbersWidth - firstWidth : numbersWidth / 2)));
    }

    String tip(Frame frame) {
        return frame.signature().name() + "(" + new NamedArguments(frame.signature()).in(notation) + ")\n"
                + picture.messages.capitalised(Narrator.task(frame.signature(), workspace.puzzle())) + "\n"
                + picture.messages.capitalised(Narrator.range(frame, LargeNumbers::inFull));
    }
}
