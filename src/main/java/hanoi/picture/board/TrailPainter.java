package hanoi.picture.board;

import hanoi.mode.Mode;
import hanoi.mode.explain.Narrator;
import hanoi.model.Move;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.program.fault.Fault;
import hanoi.program.fault.Job;
import hanoi.support.Message;
import java.util.List;

/** Draws a move as an arrow from the top of one peg to the top of another. */
record TrailPainter(PictureBuilder picture, BoardGeometry geometry) {
    /** The move that is being made, or has just been. */
    void draw(Move move) {
        draw(move, 0, picture.palette.accent());
    }

    /** A move that has not been made is dashed, and crossed out if it is a mistake. */
    void draw(Mode.Suggestion suggestion) {
        Move move = suggestion.move();
        if (!move.from().equals(move.to())) {
            draw(move, 9 * picture.unit, suggestion.isMistake() ? picture.palette.bad() : picture.palette.accent());
        }
        if (suggestion.isMistake()) {
            picture.verdictIcon(
                    new Point((geometry.x(move.from()) + geometry.x(move.to())) / 2, top()), 16 * picture.unit, false);
        }
    }

    /** The step that a call needed, under the one that it asked for. Either may be missing. */
    void draw(Fault.Row row) {
        double unit = picture.unit;
        double high = geometry.area().y() + 28 * unit;
        boolean sameWay = row.needed().map(Job::way).equals(row.asked().map(Job::way));
        row.needed().filter(job -> !job.from().equals(job.to())).ifPresent(job -> {
            double lane = row.asked().isPresent() ? high + 0.5 * (geometry.pegTop() - high) : high;
            drawArc(job.way(), 0, picture.palette.good(), lane, 9 * unit);
            drawLabel("program.needed", job, sameWay, lane, picture.palette.good());
        });
        row.asked().ifPresent(job -> {
            if (!job.from().equals(job.to())) {
                drawArc(job.way(), 9 * unit, picture.palette.bad(), high, -9 * unit);
            }
            drawLabel("program.asked", job, sameWay || row.needed().isEmpty(), high, picture.palette.bad());
            picture.verdictIcon(
                    new Point((geometry.x(job.from()) + geometry.x(job.to())) / 2, high + 2 * unit), 9 * unit, false);
        });
    }

    /** The label names the disks where the arrows alone would not tell the two steps apart. */
    private void drawLabel(String key, Job job, boolean withDisks, double lane, Rgb colour) {
        Message label = Message.of(key);
        String text = picture.messages.get(withDisks ? Message.of("program.arrow", label, Narrator.trays(job)) : label);
        Box area = geometry.area();
        TextStyle style = picture.style(Typeface.BOLD, 17, colour).shrunkToFit(text, area.width() / 2);
        double half = style.width(text) / 2;
        double middle = (geometry.x(job.from()) + geometry.x(job.to())) / 2;
        double x = Math.max(area.x() + half, Math.min(area.right() - half, middle));
        picture.centredText(text, new Point(x, lane - 17 * picture.unit), style);
    }

    private double top() {
        return Math.max(geometry.area().y() + 10 * picture.unit, geometry.pegTop() - 56 * picture.unit);
    }

    private void draw(Move move, double dash, Rgb colour) {
        drawArc(move, dash, colour, top(), 0);
    }

    /** Its ends are {@code inset} towards each other, so that two arcs can share a peg. */
    private void drawArc(Move move, double dash, Rgb colour, double lane, double inset) {
        double unit = picture.unit;
        double y = geometry.pegTop() - 9 * unit;
        double shift = inset * Math.signum(geometry.x(move.to()) - geometry.x(move.from()));
        Point tip = new Point(geometry.x(move.to()) - shift, y);
        List<Point> arc = new FlightPath(new Point(geometry.x(move.from()) + shift, y), tip, y, lane).crossing();
        picture.line(3.6 * unit, dash, colour, arc);
        picture.arrowhead(arc.get(arc.size() - 3), tip, 12 * unit, 3.6 * unit, colour);
    }
}
