package hanoi.picture.panel;

import hanoi.mode.Workspace;
import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.model.Rules;
import hanoi.picture.board.MiniBoard;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.support.Message;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The panel that draws every position as a point and every legal move as a line, and highlights the route played so
 * far.
 */
public final class MapPanel extends Panel {
    private @Nullable StateGraph graph;
    private @Nullable GraphRoute route;
    private @Nullable Point pointer;

    @Override
    public boolean hover(@Nullable Point at) {
        pointer = at;
        return true;
    }

    @Override
    void draw(PictureBuilder picture, Workspace workspace, Box area) {
        double unit = picture.unit;
        Timeline timeline = workspace.player().timeline();
        if (graph == null || !graph.puzzle().equals(workspace.puzzle())) {
            graph = new StateGraph(workspace.puzzle());
        }
        if (route == null || !route.timeline().equals(timeline)) {
            route = GraphRoute.of(timeline, graph);
        }
        StateGraph map = graph;
        double top = picture.paragraph(
                picture.messages.get(legend(map)), area, picture.style(Typeface.REGULAR, 14, picture.palette.muted()));
        double side = Math.min(
                area.width() - 28 * unit,
                (area.bottom() - top - 165 * unit) / map.corner(Peg.B).y());
        Point origin = new Point(area.centre().x() - side / 2, top + 32 * unit);
        UnaryOperator<Point> scaled = point -> origin.plus(point.x() * side, point.y() * side);
        List<Point> points = map.nodes().stream().map(scaled).toList();
        double gap = side / ((1 << map.depth()) - 1);

        drawGraph(picture, map, points, gap);
        drawPegNames(picture, map, scaled, area);
        Moment moment = workspace.player().moment();
        drawRoute(picture, route, moment.moves(), points, gap);
        drawDirections(picture, map, points, gap);
        drawRing(picture, points.get(map.nodeOf(workspace.puzzle().goal())), picture.palette.good());
        picture.dot(points.get(map.nodeOf(moment.position())), 8.5 * unit, picture.palette.panel());
        picture.dot(points.get(map.nodeOf(moment.position())), 7 * unit, picture.palette.bad());

        OptionalInt hovered = nodeNearPointer(points, Math.max(gap / 2, 10 * unit));
        if (hovered.isPresent()) {
            drawHover(picture, route, hovered.getAsInt(), points);
        }
        double bottom = scaled.apply(map.corner(Peg.B)).y() + 38 * unit;
        Box card = new Box(area.x(), bottom, area.width(), Math.min(area.bottom() - bottom, 170 * unit));
        MiniBoard.drawCard(
                picture,
                card,
                picture.messages.get(hovered.isPresent() ? "map.pointed" : "map.here"),
                false,
                workspace.puzzle(),
                hovered.isPresent() ? map.position(hovered.getAsInt()) : moment.position());
    }

    private static Message legend(StateGraph graph) {
        Rules rules = graph.puzzle().rules();
        Message points = Message.of(
                graph.depth() == graph.puzzle().sizes() ? "map.exact" : "map.coarse",
                graph.nodes().size(),
                graph.depth());
        List<Message> oneWay = rules.links().stream()
                .filter(rules::isOneWay)
                .map(link -> Message.of("map.link", link.from(), link.to()))
                .toList();
        return oneWay.isEmpty() ? points : Message.of("map.one-way", points, oneWay);
    }

    /** Names the corners. A long name moves inwards to stay on the panel. */
    private static void drawPegNames(PictureBuilder picture, StateGraph graph, UnaryOperator<Point> scaled, Box area) {
        TextStyle style = picture.style(Typeface.BOLD, 16, picture.palette.text());
        PegNames names = picture.pegNamesWithin(0.45 * area.width(), style);
        for (Peg peg : graph.puzzle().start().pegs()) {
            Point corner = scaled.apply(graph.corner(peg));
            double half = style.width(names.of(peg)) / 2;
            double x = Math.max(area.x() + half, Math.min(area.right() - half, corner.x()));
            double y = corner.y() + (graph.corner(peg).y() == 0 ? -21 : 21) * picture.unit;
            picture.centredText(names.of(peg), new Point(x, y), style);
        }
    }

    /** Puts an arrowhead on each one-way move, unless the lines are too short to carry one. */
    private static void drawDirections(PictureBuilder picture, StateGraph graph, List<Point> points, double gap) {
        double size = Math.min(9 * picture.unit, gap / 3.5);
        for (StateGraph.Edge edge : graph.edges()) {
            if (edge.isOneWay() && gap > 8) {
                Point from = points.get(edge.from());
                Point tip = from.towards(points.get(edge.to()), 0.5 + size / gap / 2);
                picture.arrowhead(from, tip, size, Math.max(0.8, size / 4.5), picture.palette.text());
            }
        }
    }

    private static void drawGraph(PictureBuilder picture, StateGraph graph, List<Point> points, double gap) {
        double thickness = Math.max(0.6, Math.min(2 * picture.unit, gap / 7));
        for (StateGraph.Edge edge : graph.edges()) {
            picture.line(thickness, picture.palette.peg(), points.get(edge.from()), points.get(edge.to()));
        }
        if (gap > 8) {
            points.forEach(node -> picture.dot(node, Math.min(4 * picture.unit, gap / 6), picture.palette.base()));
        }
    }

    private static void drawRoute(
            PictureBuilder picture, GraphRoute route, BigInteger moves, List<Point> points, double gap) {
        double thickness = Math.max(1.3, Math.min(5 * picture.unit, gap / 2.8));
        List<GraphRoute.Visit> visits = route.visits();
        for (int i = 1; i < visits.size() && visits.get(i).move().compareTo(moves) <= 0; i++) {
            picture.line(
                    thickness,
                    picture.palette.accent(),
                    points.get(visits.get(i - 1).node()),
                    points.get(visits.get(i).node()));
        }
    }

    private static void drawRing(PictureBuilder picture, Point centre, Rgb colour) {
        picture.line(
                2.2 * picture.unit,
                0,
                colour,
                IntStream.rangeClosed(0, 24)
                        .mapToObj(i -> centre.plus(
                                10 * picture.unit * Math.cos(i * Math.PI / 12),
                                10 * picture.unit * Math.sin(i * Math.PI / 12)))
                        .toList());
    }

    /** Marks the node under the pointer. If the timeline passes through it, a click jumps to that move. */
    private static void drawHover(PictureBuilder picture, GraphRoute route, int node, List<Point> points) {
        drawRing(picture, points.get(node), picture.palette.text());
        route.visits().stream()
                .filter(visit -> visit.node() == node)
                .findFirst()
                .ifPresent(visit -> picture.hotspot(
                        new Box(0, 0, picture.width, picture.height),
                        () -> picture.messages.get("caption.move", visit.move()),
                        workspace -> workspace.player().seek(visit.move())));
    }

    private OptionalInt nodeNearPointer(List<Point> points, double maxDistance) {
        Point at = pointer;
        return at == null
                ? OptionalInt.empty()
                : IntStream.range(0, points.size())
                        .filter(node -> points.get(node).distanceTo(at) <= maxDistance)
                        .reduce((one, other) -> points.get(one).distanceTo(at)
                                        <= points.get(other).distanceTo(at)
                                ? one
                                : other);
    }
}
