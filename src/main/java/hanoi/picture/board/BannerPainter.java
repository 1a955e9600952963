package hanoi.picture.board;

import hanoi.mode.explain.Remark;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;

/**
 * Draws a short message above the pegs. A tick, cross or question mark shows its tone, so that colour is not the only
 * cue.
 */
record BannerPainter(PictureBuilder picture, BoardGeometry geometry) {
    void draw(String text, Remark.Tone tone) {
        double unit = picture.unit;
        Rgb colour = switch (tone) {
            case GOOD -> picture.palette.good();
            case BAD -> picture.palette.bad();
            case ASKING -> picture.palette.accent();
        };
        TextStyle style = picture.style(Typeface.BOLD, 20, colour.textColour())
                .shrunkToFit(text, geometry.area().width() - 70 * unit);
        Point centre = new Point(
                picture.width / 2,
                Math.max(geometry.area().y() + 14 * unit, (geometry.area().y() + geometry.pegTop()) / 2 - 3 * unit));
        Box box = Box.around(centre, style.width(text) + 64 * unit, 34 * unit);
        Point icon = new Point(box.x() + 26 * unit, centre.y());
        picture.roundRect(box, box.height(), colour);
        switch (tone) {
            case GOOD -> picture.tick(icon, 16 * unit, style.colour());
            case BAD -> picture.cross(icon, 12 * unit, style.colour());
            case ASKING -> {
                picture.dot(icon.plus(-2 * unit, 0), 11 * unit, style.colour());
                picture.centredText("?", icon.plus(-2 * unit, 0), picture.style(Typeface.BOLD, 17, colour));
            }
        }
        picture.text(text, box.x() + 44 * unit, centre.y(), style);
    }
}
