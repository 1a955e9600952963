package hanoi.picture.panel;

import hanoi.mode.Workspace;
import hanoi.model.PegNames;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The panel that draws the call tree. Calls that are done are grey, the running one is blue, its waiting callers are pale
 * blue, and those not called yet are hollow. A click jumps to the start of a call.
 */
public final class TreePanel extends Panel {
    /** A tree with more leaves than this is too crowded for a panel of the usual width. */
    private static final int MAX_LEAVES_AT_USUAL_WIDTH = 16;

    private static final double WIDE_SHARE = 0.5;

    /** A narrow leaf writes its pegs downwards, and so hangs this fraction of a level lower than other nodes. */
    private static final double LEAF_OVERHANG = 0.5;

    private enum State {
        DONE,
        RUNNING,
        WAITING,
        UNCALLED
    }

    /** A subtree after layout: the centre of its top node, and the width ({@code room}) that it may take. */
    private record PlacedNode(VisibleSubtree subtree, Point centre, double room, List<PlacedNode> children) {}

    /** The share of the whole width that the tree needs, which is at least the {@code usual} one. */
    public static double widthShare(Workspace workspace, double usual) {
        Timeline timeline = workspace.player().timeline();
        int leaves = timeline.root()
                .map(root -> VisibleSubtree.around(timeline, root, List.of()).leaves())
                .orElse(0);
        return leaves > MAX_LEAVES_AT_USUAL_WIDTH ? Math.max(usual, WIDE_SHARE) : usual;
    }

    @Override
    void draw(PictureBuilder picture, Workspace workspace, Box area) {
        double unit = picture.unit;
        Timeline timeline = workspace.player().timeline();
        Moment moment = workspace.player().moment();
        Frame root = timeline.root().orElseThrow();
        VisibleSubtree top = VisibleSubtree.around(timeline, root, moment.stack());
        FrameCard card = new FrameCard(picture, workspace, area.width());
        Box cardBox = new Box(area.x(), area.bottom() - card.height(), area.width(), card.height());
        card.draw(moment.innermost().orElse(root), cardBox, moment.innermost().isPresent());
        drawLegend(picture, new Box(area.x(), cardBox.y() - 54 * unit, area.width(), 48 * unit));

        int hiddenCallers = Math.max(0, moment.stack().indexOf(top.frame()));
        picture.heading(
                picture.messages.get(
                        hiddenCallers > 0 ? "tree.above" : top.levels() == 1 ? "tree.alone" : "tree.title",
                        hiddenCallers),
                area.x(),
                area.y() + 6 * unit);
        Box room = new Box(area.x(), area.y() + 20 * unit, area.width(), cardBox.y() - area.y() - 80 * unit);
        double levels = top.levels() + (isNarrow(room.width() / top.leaves(), picture) ? LEAF_OVERHANG : 0);
        double levelHeight = Math.min(110 * unit, room.height() / levels);
        double y = room.centre().y() - levelHeight * (levels - 1) / 2;
        PlacedNode node = layOut(top, room.x(), room.width() / top.leaves(), y, levelHeight);
        drawEdges(picture, node, moment);
        drawNodes(
                card,
                node,
                moment,
                Math.min(levelHeight * 0.72, 44 * unit),
                top.towerFunctions().count() > 1);
    }

    private static PlacedNode layOut(
            VisibleSubtree subtree, double left, double leafWidth, double y, double levelHeight) {
        List<PlacedNode> children = new ArrayList<>();
        double next = left;
        for (VisibleSubtree child : subtree.children()) {
            children.add(layOut(child, next, leafWidth, y + levelHeight, levelHeight));
            next += child.leaves() * leafWidth;
        }
        double width = subtree.leaves() * leafWidth;
        return new PlacedNode(subtree, new Point(left + width / 2, y), width, children);
    }

    private static State state(Frame frame, Moment moment) {
        if (moment.lines().compareTo(frame.entryLine()) < 0) {
            return State.UNCALLED;
        }
        if (moment.innermost().filter(frame::equals).isPresent()) {
            return State.RUNNING;
        }
        return moment.stack().contains(frame) ? State.WAITING : State.DONE;
    }

    private static void drawEdges(PictureBuilder picture, PlacedNode node, Moment moment) {
        for (PlacedNode child : node.children()) {
            State state = state(child.subtree().frame(), moment);
            boolean onStack = state == State.RUNNING || state == State.WAITING;
            picture.line(
                    (onStack ? 3.5 : 1.4) * picture.unit,
                    state == State.UNCALLED ? 4 * picture.unit : 0,
                    onStack ? picture.palette.accent() : picture.palette.base(),
                    List.of(node.centre(), child.centre()));
            drawEdges(picture, child, moment);
        }
    }

    /** Whether {@code room} is too narrow for "A→C" on one line. */
    private static boolean isNarrow(double room, PictureBuilder picture) {
        return room < 38 * picture.unit;
    }

    /** Draws a node and all below it. They are {@code named} if their pegs alone would not tell their functions apart. */
    private static void drawNodes(FrameCard card, PlacedNode node, Moment moment, double height, boolean named) {
        PictureBuilder picture = card.picture();
        Frame frame = node.subtree().frame();
        State state = state(frame, moment);
        boolean narrowLeaf = node.children().isEmpty() && frame.signature().hasPegs() && isNarrow(node.room(), picture);
        Box box = narrowLeaf
                ? drawNarrowLeaf(picture, node, state, height)
                : drawNode(picture, node, state, height, named);
        if (node.subtree().folded()) {
            Point at = node.children().isEmpty()
                    ? new Point(node.centre().x(), box.bottom() + 7 * picture.unit)
                    : new Point(box.right() + 13 * picture.unit, node.centre().y());
            for (int dot = -1; dot <= 1; dot++) {
                picture.dot(at.plus(6 * dot * picture.unit, 0), 1.7 * picture.unit, picture.palette.muted());
            }
        }
        picture.hotspot(
                box.grown(node.room() * 0.02),
                () -> card.tip(frame),
                workspace ->
                        workspace.player().seek(workspace.player().timeline().at(StepUnit.LINE, frame.entryLine())));
        node.children().forEach(child -> drawNodes(card, child, moment, height, named));
    }

    /** Draws the call's size, with its pegs or its name below unless the levels are too close. Returns its box. */
    private static Box drawNode(PictureBuilder picture, PlacedNode node, State state, double height, boolean named) {
        CallSignature signature = node.subtree().frame().signature();
        boolean detailed = height >= 26 * picture.unit;
        double width = Math.min(
                node.room() * 0.94, detailed ? (signature.hasPegs() && !named ? 54 : 76) * picture.unit : height);
        Box box = Box.around(node.centre(), width, height);
        Rgb colour = drawNodeBody(picture, box, Math.min(9 * picture.unit, width / 5), state);
        boolean withName = named && detailed && width >= 48 * picture.unit;
        boolean sized = signature.hasPegs() || signature.written().isEmpty() || signature.sizes() != 0;
        String size = !sized
                ? "·"
                : withName ? signature.name() + "(" + signature.sizes() + ")" : Integer.toString(signature.sizes());
        picture.centredText(
                size,
                node.centre().plus(0, detailed ? -0.19 * height : 0),
                new TextStyle(Typeface.BOLD, height * (detailed ? 0.42 : 0.6), colour).shrunkToFit(size, width * 0.8));
        if (detailed) {
            TextStyle style = new TextStyle(Typeface.REGULAR, 0.34 * height, colour);
            PegNames names = picture.pegNamesWithin(0.4 * width, style);
            String detail = signature.hasPegs()
                    ? names.of(signature.source()) + "→" + names.of(signature.target())
                    : signature.name();
            picture.centredText(detail, node.centre().plus(0, 0.22 * height), style.shrunkToFit(detail, width * 0.92));
        }
        return box;
    }

    /** Draws the call's size, its source, an arrow and its target one below the other. Returns its box. */
    private static Box drawNarrowLeaf(PictureBuilder picture, PlacedNode node, State state, double height) {
        CallSignature signature = node.subtree().frame().signature();
        PegNames names = picture.messages.notation().pegs().shortened();
        List<String> labels = List.of(
                Integer.toString(signature.sizes()), names.of(signature.source()), "↓", names.of(signature.target()));
        double width = node.room() * 0.88;
        double rowHeight = 0.37 * height;
        Box box = new Box(
                node.centre().x() - width / 2,
                node.centre().y() - height / 2,
                width,
                (labels.size() + 0.5) * rowHeight);
        Rgb colour = drawNodeBody(picture, box, width / 4, state);
        for (int row = 0; row < labels.size(); row++) {
            TextStyle style = new TextStyle(
                    row == 0 ? Typeface.BOLD : Typeface.REGULAR, Math.min(rowHeight, 0.9 * width), colour);
            picture.centredText(
                    labels.get(row),
                    new Point(node.centre().x(), box.y() + (row + 0.75) * rowHeight),
                    style.shrunkToFit(labels.get(row), 0.9 * width));
        }
        return box;
    }

    /** Draws a node's background, and returns the colour for its label. */
    private static Rgb drawNodeBody(PictureBuilder picture, Box box, double radius, State state) {
        Palette palette = picture.palette;
        Rgb fill = switch (state) {
            case DONE -> palette.peg();
            case RUNNING -> palette.accent();
            case WAITING -> palette.highlight();
            case UNCALLED -> palette.background();
        };
        Rgb border = switch (state) {
            case DONE, RUNNING -> fill;
            case WAITING -> palette.accent();
            case UNCALLED -> palette.base();
        };
        picture.card(box, radius, fill, border, (state == State.WAITING ? 2.6 : 1.3) * picture.unit);
        return fill.textColour();
    }

    /** The four states, in two rows of two. */
    private static void drawLegend(PictureBuilder picture, Box area) {
        TextStyle style = picture.style(Typeface.REGULAR, 17, picture.palette.text());
        List<State> states = List.of(State.values());
        for (int i = 0; i < states.size(); i++) {
            State state = states.get(i);
            int row = i / 2;
            Point at = new Point(area.x() + i % 2 * 130 * picture.unit, area.y() + (row + 0.5) * area.height() / 2);
            String name = picture.messages.get("tree." + state.name().toLowerCase(Locale.ROOT));
            drawNodeBody(
                    picture,
                    Box.around(at.plus(9 * picture.unit, 0), 14 * picture.unit, 14 * picture.unit),
                    7 * picture.unit,
                    state);
            picture.text(name, at.x() + 22 * picture.unit, at.y(), style);
        }
    }
}
