package hanoi.picture;

import hanoi.lesson.Lesson;
import hanoi.model.Peg;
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
    private @Nullable Atlas atlas;
    private @Nullable Track track;
    private @Nullable Point pointer;

    @Override
    public String id() {
        return "map";
    }

    @Override
    public boolean suits(Lesson lesson) {
        return Atlas.covers(lesson.puzzle());
    }

    @Override
    public boolean point(@Nullable Point at) {
        pointer = at;
        return true;
    }

    @Override
    void draw(Sheet sheet, Lesson lesson, Box area) {
        double unit = sheet.unit;
        Timeline timeline = lesson.player().timeline();
        if (atlas == null || !atlas.puzzle().equals(lesson.puzzle())) {
            atlas = new Atlas(lesson.puzzle());
        }
        if (track == null || !track.timeline().equals(timeline)) {
            track = Track.of(timeline, atlas);
        }
        Atlas map = atlas;
        boolean exact = map.depth() == lesson.puzzle().sizes();
        double top = sheet.paragraph(
                sheet.words.say(exact ? "map.exact" : "map.coarse", map.places().size(), map.depth()),
                area,
                sheet.type(Face.REGULAR, 14, sheet.palette.muted()));
        double side = Math.min(
                area.width() - 28 * unit,
                (area.bottom() - top - 165 * unit) / map.corner(Peg.B).y());
        Point origin = new Point(area.centre().x() - side / 2, top + 32 * unit);
        UnaryOperator<Point> scaled = point -> origin.plus(point.x() * side, point.y() * side);
        List<Point> places = map.places().stream().map(scaled).toList();
        double gap = side / ((1 << map.depth()) - 1);

        graph(sheet, map, places, gap);
        for (Peg peg : lesson.puzzle().start().pegs()) {
            Point corner = map.corner(peg);
            sheet.centred(
                    peg.toString(),
                    scaled.apply(corner).plus(0, (corner.y() == 0 ? -21 : 21) * unit),
                    sheet.type(Face.BOLD, 16, sheet.palette.text()));
        }
        Moment moment = lesson.player().moment();
        route(sheet, track, moment.moves(), places, gap);
        ring(sheet, places.get(map.placeOf(lesson.puzzle().goal())), sheet.palette.good());
        sheet.dot(places.get(map.placeOf(moment.position())), 8.5 * unit, sheet.palette.panel());
        sheet.dot(places.get(map.placeOf(moment.position())), 7 * unit, sheet.palette.bad());

        OptionalInt pointed = nearest(places, Math.max(gap / 2, 10 * unit));
        if (pointed.isPresent()) {
            offer(sheet, track, pointed.getAsInt(), places);
        }
        double bottom = scaled.apply(map.corner(Peg.B)).y() + 38 * unit;
        Box card = new Box(area.x(), bottom, area.width(), Math.min(area.bottom() - bottom, 170 * unit));
        Miniature.card(
                sheet,
                card,
                sheet.words.say(pointed.isPresent() ? "map.pointed" : "map.here"),
                false,
                lesson.puzzle(),
                pointed.isPresent() ? map.position(pointed.getAsInt()) : moment.position());
    }

    private static void graph(Sheet sheet, Atlas atlas, List<Point> places, double gap) {
        double thickness = Math.max(0.6, Math.min(2 * sheet.unit, gap / 7));
        for (Atlas.Road road : atlas.roads()) {
            sheet.line(thickness, sheet.palette.peg(), places.get(road.from()), places.get(road.to()));
        }
        if (gap > 8) {
            places.forEach(place -> sheet.dot(place, Math.min(4 * sheet.unit, gap / 6), sheet.palette.base()));
        }
    }

    private static void route(Sheet sheet, Track track, BigInteger moves, List<Point> places, double gap) {
        double thickness = Math.max(1.3, Math.min(5 * sheet.unit, gap / 2.8));
        List<Track.Stop> stops = track.stops();
        for (int i = 1; i < stops.size() && stops.get(i).move().compareTo(moves) <= 0; i++) {
            sheet.line(
                    thickness,
                    sheet.palette.accent(),
                    places.get(stops.get(i - 1).place()),
                    places.get(stops.get(i).place()));
        }
    }

    private static void ring(Sheet sheet, Point centre, Ink ink) {
        sheet.line(
                2.2 * sheet.unit,
                0,
                ink,
                IntStream.rangeClosed(0, 24)
                        .mapToObj(i -> centre.plus(
                                10 * sheet.unit * Math.cos(i * Math.PI / 12),
                                10 * sheet.unit * Math.sin(i * Math.PI / 12)))
                        .toList());
    }

    /** Marks the place under the pointer. If the timeline comes by there, a click goes to it. */
    private static void offer(Sheet sheet, Track track, int place, List<Point> places) {
        ring(sheet, places.get(place), sheet.palette.text());
        track.stops().stream()
                .filter(stop -> stop.place() == place)
                .findFirst()
                .ifPresent(stop -> sheet.spot(
                        new Box(0, 0, sheet.width, sheet.height),
                        () -> sheet.words.say("caption.move", stop.move()),
                        lesson -> lesson.player().seek(stop.move())));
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
