package hanoi.picture;

import hanoi.lesson.Lesson;
import hanoi.timeline.Frame;
import hanoi.timeline.Grain;
import hanoi.timeline.Moment;
import hanoi.timeline.Task;
import hanoi.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The call tree. Done calls are grey, active ones blue and waiting ones hollow. A click goes to the start of a call. */
public final class TreePanel extends Panel {
    private enum State {
        DONE,
        ACTIVE,
        WAITING
    }

    /** A branch in its place, with the width that it may take. */
    private record Knot(Branch branch, Point centre, double room, List<Knot> children) {}

    @Override
    public String id() {
        return "tree";
    }

    @Override
    public boolean suits(Lesson lesson) {
        return lesson.player().timeline().root().isPresent();
    }

    @Override
    public boolean explainsCalls() {
        return true;
    }

    @Override
    void draw(Sheet sheet, Lesson lesson, Box area) {
        double unit = sheet.unit;
        Timeline timeline = lesson.player().timeline();
        Moment moment = lesson.player().moment();
        Frame root = timeline.root().orElseThrow();
        Branch top = Branch.around(timeline, root, moment.stack());
        FrameCard card = new FrameCard(sheet, lesson);
        Box below = new Box(area.x(), area.bottom() - card.height(), area.width(), card.height());
        card.draw(moment.innermost().orElse(root), below, moment.innermost().isPresent());
        legend(sheet, new Point(area.x(), below.y() - 18 * unit));

        int above = Math.max(0, moment.stack().indexOf(top.frame()));
        sheet.heading(
                sheet.words.say(above > 0 ? "tree.above" : top.levels() == 1 ? "tree.alone" : "tree.title", above),
                area.x(),
                area.y() + 6 * unit);
        Box room = new Box(area.x(), area.y() + 20 * unit, area.width(), below.y() - area.y() - 56 * unit);
        double pitch = Math.min(110 * unit, room.height() / top.levels());
        double y = room.centre().y() - pitch * (top.levels() - 1) / 2;
        Knot knot = place(top, room.x(), room.width() / top.leaves(), y, pitch);
        edges(sheet, knot, moment);
        nodes(card, knot, moment, Math.min(pitch * 0.72, 44 * unit));
    }

    private static Knot place(Branch branch, double left, double leafWidth, double y, double pitch) {
        List<Knot> children = new ArrayList<>();
        double next = left;
        for (Branch child : branch.children()) {
            children.add(place(child, next, leafWidth, y + pitch, pitch));
            next += child.leaves() * leafWidth;
        }
        double width = branch.leaves() * leafWidth;
        return new Knot(branch, new Point(left + width / 2, y), width, children);
    }

    private static State state(Frame frame, Moment moment) {
        if (moment.lines().compareTo(frame.entry()) < 0) {
            return State.WAITING;
        }
        return moment.lines().compareTo(frame.exit()) > 0 ? State.DONE : State.ACTIVE;
    }

    private static void edges(Sheet sheet, Knot knot, Moment moment) {
        for (Knot child : knot.children()) {
            State state = state(child.branch().frame(), moment);
            sheet.line(
                    (state == State.ACTIVE ? 3.5 : 1.4) * sheet.unit,
                    state == State.WAITING ? 4 * sheet.unit : 0,
                    state == State.ACTIVE ? sheet.palette.accent() : sheet.palette.base(),
                    List.of(knot.centre(), child.centre()));
            edges(sheet, child, moment);
        }
    }

    /** A node says as much as it has room for: size and pegs, its size, or nothing. */
    private static void nodes(FrameCard card, Knot knot, Moment moment, double tallest) {
        Sheet sheet = card.sheet();
        Frame frame = knot.branch().frame();
        Task task = frame.task();
        boolean full = knot.room() >= 38 * sheet.unit && tallest >= 34 * sheet.unit;
        double width = Math.min(
                knot.room() * 0.92,
                full ? (task.carries() ? 54 : 76) * sheet.unit : Math.min(tallest, 38 * sheet.unit));
        Box box = Box.around(knot.centre(), width, full ? tallest : width);
        Ink ink = node(sheet, box, full ? 9 * sheet.unit : width, state(frame, moment));
        String size = Integer.toString(task.sizes());
        Type type = new Type(Face.BOLD, box.height() * (full ? 0.4 : 0.6), ink).fitting(size, width * 0.8);
        if (type.size() >= 8) {
            sheet.centred(size, knot.centre().plus(0, full ? -0.19 * tallest : 0), type);
        }
        if (full) {
            String way = task.carries() ? task.source() + "→" + task.target() : task.name();
            sheet.centred(
                    way,
                    knot.centre().plus(0, 0.22 * tallest),
                    new Type(Face.REGULAR, 0.32 * tallest, ink).fitting(way, width * 0.9));
        }
        if (knot.branch().folded()) {
            Point at = knot.children().isEmpty()
                    ? new Point(knot.centre().x(), box.bottom() + 7 * sheet.unit)
                    : new Point(box.right() + 13 * sheet.unit, knot.centre().y());
            for (int dot = -1; dot <= 1; dot++) {
                sheet.dot(at.plus(6 * dot * sheet.unit, 0), 1.7 * sheet.unit, sheet.palette.muted());
            }
        }
        sheet.spot(
                box.grown(knot.room() * 0.02),
                () -> card.tip(frame),
                lesson -> lesson.player().seek(lesson.player().timeline().at(Grain.LINE, frame.entry())));
        knot.children().forEach(child -> nodes(card, child, moment, tallest));
    }

    /** Draws a node's body, and gives the colour for its lettering. */
    private static Ink node(Sheet sheet, Box box, double radius, State state) {
        Palette palette = sheet.palette;
        Ink fill = switch (state) {
            case DONE -> palette.peg();
            case ACTIVE -> palette.accent();
            case WAITING -> palette.paper();
        };
        sheet.card(box, radius, fill, state == State.WAITING ? palette.base() : fill, 1.3 * sheet.unit);
        return fill.lettering();
    }

    private static void legend(Sheet sheet, Point start) {
        Type type = sheet.type(Face.REGULAR, 14, sheet.palette.muted());
        Point at = start;
        for (State state : State.values()) {
            String name = sheet.words.say("tree." + state.name().toLowerCase(Locale.ROOT));
            node(
                    sheet,
                    Box.around(at.plus(9 * sheet.unit, 0), 14 * sheet.unit, 14 * sheet.unit),
                    7 * sheet.unit,
                    state);
            sheet.text(name, at.x() + 22 * sheet.unit, at.y(), type);
            at = at.plus(type.width(name) + 40 * sheet.unit, 0);
        }
    }
}
