package hanoi.picture.board;

import hanoi.picture.draw.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * The path of a moving tray: straight up until it is above the pegs, across, and straight down. The corners are rounded
 * only above {@code clear}, so a tray never passes through a peg or a tower.
 *
 * @param clear the y at which the tray's centre is high enough to move sideways
 * @param lane the y at which it crosses
 */
record FlightPath(Point from, Point to, double clear, double lane) {
    private static final int CORNER_POINTS = 10;

    /**
     * Turns a fraction of the time into a fraction of the distance, so that motion starts and ends slowly. It is
     * symmetric, so a step back looks the same.
     */
    static double eased(double progress) {
        return (1 - Math.cos(Math.PI * Math.max(0, Math.min(1, progress)))) / 2;
    }

    /** The points of the part above the pegs, from the end of the rise to the start of the descent. */
    List<Point> crossing() {
        double rise = clear - lane;
        double reach = Math.signum(to.x() - from.x()) * Math.min(2.4 * rise, Math.abs(to.x() - from.x()) / 2);
        List<Point> points = new ArrayList<>();
        for (int i = 0; i <= CORNER_POINTS; i++) {
            double angle = Math.PI / 2 * i / CORNER_POINTS;
            double inset = reach * (1 - Math.cos(angle));
            double y = clear - rise * Math.sin(angle);
            points.add(i, new Point(from.x() + inset, y));
            points.add(i + 1, new Point(to.x() - inset, y));
        }
        return points;
    }

    /** Where the tray's centre is when {@code progress} of the flight's time has passed. */
    Point at(double progress) {
        List<Point> points = new ArrayList<>(crossing());
        points.add(0, from);
        points.add(to);
        double length = 0;
        for (int i = 1; i < points.size(); i++) {
            length += points.get(i - 1).distanceTo(points.get(i));
        }
        double remaining = length * eased(progress);
        for (int i = 1; i < points.size(); i++) {
            double segment = points.get(i - 1).distanceTo(points.get(i));
            if (remaining < segment) {
                return points.get(i - 1).towards(points.get(i), remaining / segment);
            }
            remaining -= segment;
        }
        return to;
    }
}
