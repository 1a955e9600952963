package hanoi.picture;

import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.picture.Shape.Align;
import hanoi.text.StackText;
import hanoi.timeline.Timeline;
import hanoi.timeline.Turn;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Collectors;

/** The moves, each with the stacks after it. Only the rows in view are ever worked out, so any length will do. */
public final class MovesPanel extends Panel {
    private static final double STACK_SIZE = 14;
    private static final double STACK_LINE = 18;
    private static final double HEAD = 32;

    private final Scroll scroll = new Scroll();

    @Override
    public String id() {
        return "moves";
    }

    @Override
    public void scroll(int rows, Point at) {
        scroll.by(rows);
    }

    @Override
    void draw(Sheet sheet, Lesson lesson, Box area) {
        Timeline timeline = lesson.player().timeline();
        Puzzle puzzle = lesson.puzzle();
        int columns = (int) ((area.width() / sheet.unit - 20) / (STACK_SIZE * Face.CODE_WIDTH));
        boolean oneLine =
                puzzle.start().toString().length() + 3 * puzzle.rules().pegs() <= columns;
        double least = (HEAD + 6 + STACK_LINE * (oneLine ? 1 : puzzle.rules().pegs())) * sheet.unit;
        int visible = Math.max(1, (int) (area.height() / least));
        double height = area.height() / visible;

        BigInteger current = lesson.player().moment().moves();
        // The list must not answer the question that Predict asks.
        BigInteger rows = (lesson.mode() == Mode.PREDICT ? current : timeline.length()).add(BigInteger.ONE);
        BigInteger number = scroll.first(current, rows, visible);
        Position position = timeline.at(number).position();
        Optional<Turn> turn = timeline.at(number).turn();
        Iterator<Move> moves = timeline.movesAfter(number);
        for (int row = 0; row < visible; row++) {
            Box box = new Box(area.x(), area.y() + row * height, area.width(), height);
            frame(sheet, box, number, position, number.equals(current));
            head(sheet, box, number, turn, puzzle);
            stacks(sheet, box, position, oneLine, columns);
            if (number.add(BigInteger.ONE).equals(rows)) {
                break;
            }
            Move move = moves.next();
            turn = Optional.of(Turn.in(position, move));
            position = position.after(move);
            number = number.add(BigInteger.ONE);
        }
        scroll.drawThumb(sheet, area, rows, visible);
    }

    private static void frame(Sheet sheet, Box box, BigInteger number, Position position, boolean current) {
        Box card = new Box(box.x(), box.y() + 2 * sheet.unit, box.width(), box.height() - 4 * sheet.unit);
        Palette palette = sheet.palette;
        sheet.card(
                card,
                7 * sheet.unit,
                current ? palette.highlight() : palette.paper(),
                current ? palette.accent() : palette.border(),
                (current ? 2 : 1) * sheet.unit);
        sheet.spot(
                box,
                () -> sheet.words.say("caption.move", number) + "\n"
                        + position.pegs().stream()
                                .map(peg -> peg + ": " + position.tower(peg))
                                .collect(Collectors.joining("\n")),
                lesson -> lesson.player().seek(number));
    }

    private static void head(Sheet sheet, Box box, BigInteger number, Optional<Turn> turn, Puzzle puzzle) {
        double unit = sheet.unit;
        double x = box.x() + 10 * unit;
        double y = box.y() + 19 * unit;
        Type type = sheet.type(Face.BOLD, 16, sheet.palette.text());
        String move =
                turn.map(made -> made.move().from() + " → " + made.move().to()).orElse(sheet.words.say("moves.start"));
        if (turn.isPresent()) {
            Trays trays = new Trays(sheet, puzzle.sizes());
            double width = trays.chipWidth(turn.get().tray(), 19 * unit);
            trays.chip(turn.get().tray(), new Point(x + width / 2, y), 19 * unit);
            x += width + 9 * unit;
        }
        sheet.text(move, x, y, type);
        Type count = sheet.type(Face.REGULAR, 14, sheet.palette.muted());
        double room = box.right() - x - type.width(move) - 22 * unit;
        sheet.text(count.lastDigits(number, room), new Point(box.right() - 10 * unit, y), Align.RIGHT, count);
    }

    private static void stacks(Sheet sheet, Box box, Position position, boolean oneLine, int columns) {
        Type type = sheet.type(Face.CODE, STACK_SIZE, sheet.palette.text());
        Point at = new Point(box.x() + 10 * sheet.unit, box.y() + (HEAD + STACK_LINE / 2 - 1) * sheet.unit);
        for (Peg peg : position.pegs()) {
            String stack = StackText.of(position.tower(peg), columns - 2);
            sheet.text(peg.toString(), at.x(), at.y(), new Type(Face.BOLD_CODE, type.size(), sheet.palette.accent()));
            sheet.text(stack, at.x() + type.width("A "), at.y(), type);
            at = oneLine ? at.plus(type.width("A " + stack + "  "), 0) : at.plus(0, STACK_LINE * sheet.unit);
        }
    }
}
