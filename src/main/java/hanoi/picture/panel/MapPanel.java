package hanoi.picture.panel;

import hanoi.mode.Workspace;
import hanoi.model.Peg;
import hanoi.picture.board.MiniBoard;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Typeface;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every position as a point and every legal move as a line, with the route so far. */
public final class MapPanel extends Panel {
    private @Nullable StateGraph graph;
    private @Nullable GraphRoute track;
    private @Nullable Point pointer;

    @Override
    public boolean point(@Nullable Point at) {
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
        if (track == null || !track.timeline().equals(timeline)) {
            track = GraphRoute.of(timeline, graph);
        }
        StateGraph map = graph;
        boolean exact = map.depth() == workspace.puzzle().sizes();
        double top = picture.paragraph(
                picture.messages.get(
                        exact ? "map.exact" : "map.coarse", map.nodes().size(), map.depth()),
                area,
                picture.style(Typeface.REGULAR, 14, picture.palette.muted()));
        double side = Math.min(
                area.width() - 28 * unit,
                (area.bottom() - top - 165 * unit) / map.corner(Peg.B).y());
        Point origin = new Point(area.centre().x() - side / 2, top + 32 * unit);
        UnaryOperator<Point> scaled = point -> origin.plus(point.x() * side, point.y() * side);
        List<Point> places = map.nodes().stream().map(scaled).toList();
        double gap = side / ((1 << map.depth()) - 1);

        graph(picture, map, places, gap);
        for (Peg peg : workspace.puzzle().start().pegs()) {
            Point corner = map.corner(peg);
            picture.centred(
                    peg.toString(),
                    scaled.apply(corner).plus(0, (corner.y() == 0 ? -21 : 21) * unit),
                    picture.style(Typeface.BOLD, 16, picture.palette.text()));
        }
        Moment moment = workspace.player().moment();
        route(picture, track, moment.moves(), places, gap);
        ring(picture, places.get(map.nodeOf(workspace.puzzle().goal())), picture.palette.good());
        picture.dot(places.get(map.nodeOf(moment.position())), 8.5 * unit, picture.palette.panel());
        picture.dot(places.get(map.nodeOf(moment.position())), 7 * unit, picture.palette.bad());

        OptionalInt pointed = nearest(places, Math.max(gap / 2, 10 * unit));
        if (pointed.isPresent()) {
            offer(picture, track, pointed.getAsInt(), places);
        }
        double bottom = scaled.apply(map.corner(Peg.B)).y() + 38 * unit;
        Box card = new Box(area.x(), bottom, area.width(), Math.min(area.bottom() - bottom, 170 * unit));
        MiniBoard.card(
                picture,
                card,
                picture.messages.get(pointed.isPresent() ? "map.pointed" : "map.here"),
                false,
                workspace.puzzle(),
                pointed.isPresent() ? map.position(pointed.getAsInt()) : moment.position());
    }

    private static void graph(PictureBuilder picture, StateGraph graph, List<Point> places, double gap) {
        double thickness = Math.max(0.6, Math.min(2 * picture.unit, gap / 7));
        for (StateGraph.Edge road : graph.edges()) {
            picture.line(thickness, picture.palette.peg(), places.get(road.from()), places.get(road.to()));
        }
        if (gap > 8) {
            places.forEach(place -> picture.dot(place, Math.min(4 * picture.unit, gap / 6), picture.palette.base()));
        }
    }

    private static void route(
            PictureBuilder picture, GraphRoute track, BigInteger moves, List<Point> places, double gap) {
        double thickness = Math.max(1.3, Math.min(5 * picture.unit, gap / 2.8));
        List<GraphRoute.Visit> stops = track.visits();
        for (int i = 1; i < stops.size() && stops.get(i).move().compareTo(moves) <= 0; i++) {
            picture.line(
                    thickness,
                    picture.palette.accent(),
                    places.get(stops.get(i - 1).node()),
                    places.get(stops.get(i).node()));
        }
    }

    private static void ring(PictureBuilder picture, Point centre, Rgb colour) {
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

    /** Marks the place under the pointer. If the timeline comes by there, a click goes to it. */
    private static void offer(PictureBuilder picture, GraphRoute track, int place, List<Point> places) {
        ring(picture, places.get(place), picture.palette.text());
        track.visits().stream()
                .filter(stop -> stop.node() == place)
                .findFirst()
                .ifPresent(stop -> picture.hotspot(
                        new Box(0, 0, picture.width, picture.height),
                        () -> picture.messages.get("caption.move", stop.move()),
                        workspace -> workspace.player().seek(stop.move())));
    }

    private OptionalInt nearest(List<Point> places, double reach) {
        Point at = pointer;
        return at == null
                ? OptionalInt.empty()
                : IntStream.range(0, places.size())
                        .filter(place -> places.get(place).distanceTo(at) <= reach)
                        .reduce((one, other) -> places.get(one).distanceTo(at)
                                        <= places.get(other).distanceTo(at)
                                ? one
                                : other);
    }
}
