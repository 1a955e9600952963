package hanoi.picture.board;

import hanoi.picture.draw.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * The way from one slot to another: straight up until clear of the pegs, across, and straight down. The corners are
 * rounded only above {@code clear}, so a tray never passes through a peg or a tower.
 *
 * @param clear the y at which the tray's centre is high enough to move sideways
 * @param lane the y at which it crosses
 */
record FlightPath(Point from, Point to, double clear, double lane) {
    private static final int CORNER_POINTS = 10;

    /** Slow at both ends, and the same backwards. */
    static double eased(double progress) {
        return (1 - Math.cos(Math.PI * Math.max(0, Math.min(1, progress)))) / 2;
    }

    /** The part above the pegs, from the top of the lift to the top of the drop. */
    List<Point> crossing() {
        double rise = clear - lane;
        double reach = Math.signum(to.x() - from.x()) * Math.min(2.4 * rise, Math.abs(to.x() - from.x()) / 2);
        List<Point> points = new ArrayList<>();
        for (int i = 0; i <= CORNER_POINTS; i++) {
            double angle = Math.PI / 2 * i / CORNER_POINTS;
            double in = reach * (1 - Math.cos(angle));
            double y = clear - rise * Math.sin(angle);
            points.add(i, new Point(from.x() + in, y));
            points.add(i + 1, new Point(to.x() - in, y));
        }
        return points;
    }

    /** Where the tray's centre is when {@code progress} of the flight's time has passed. */
    Point at(double progress) {
        List<Point> way = new ArrayList<>(crossing());
        way.add(0, from);
        way.add(to);
        double length = 0;
        for (int i = 1; i < way.size(); i++) {
            length += way.get(i - 1).distanceTo(way.get(i));
        }
        double left = length * eased(progress);
        for (int i = 1; i < way.size(); i++) {
            double leg = way.get(i - 1).distanceTo(way.get(i));
            if (left < leg) {
                return way.get(i - 1).towards(way.get(i), left / leg);
            }
            left -= leg;
        }
        return to;
    }
}
