package hanoi.picture;

import hanoi.lesson.Remark;

/** A remark in the lane above the pegs, with a sign that tells its tone without colour. */
record Banner(Sheet sheet, Rack rack) {
    void draw(String text, Remark.Tone tone) {
        double unit = sheet.unit;
        Ink ink = switch (tone) {
            case GOOD -> sheet.palette.good();
            case BAD -> sheet.palette.bad();
            case ASKING -> sheet.palette.accent();
        };
        Type type = sheet.type(Face.BOLD, 20, ink.lettering())
                .fitting(text, rack.area().width() - 70 * unit);
        Point centre = new Point(
                sheet.width / 2,
                Math.max(rack.area().y() + 14 * unit, (rack.area().y() + rack.pegTop()) / 2 - 3 * unit));
        Box box = Box.around(centre, type.width(text) + 64 * unit, 34 * unit);
        Point sign = new Point(box.x() + 26 * unit, centre.y());
        sheet.slab(box, box.height(), ink);
        switch (tone) {
            case GOOD -> sheet.tick(sign, 16 * unit, type.ink());
            case BAD -> sheet.cross(sign, 12 * unit, type.ink());
            case ASKING -> {
                sheet.dot(sign.plus(-2 * unit, 0), 11 * unit, type.ink());
                sheet.centred("?", sign.plus(-2 * unit, 0), sheet.type(Face.BOLD, 17, ink));
            }
        }
        sheet.text(text, box.x() + 44 * unit, centre.y(), type);
    }
}
