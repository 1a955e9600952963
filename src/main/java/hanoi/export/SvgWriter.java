package hanoi.export;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.Typeface;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a picture as SVG. Text is written as text, so the file names its fonts and does not embed them. */
final class SvgWriter implements Shape.Renderer {
    private final StringBuilder svg = new StringBuilder();

    private SvgWriter() {}

    static void write(Picture picture, PixelSize size, OutputStream out) throws IOException {
        SvgWriter writer = new SvgWriter();
        writer.svg.append(
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s\" height=\"%s\" viewBox=\"0 0 %s\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
                        .formatted(size.width(), size.height(), Decimals.of(picture.width(), picture.height())));
        writer.paint(new Shape.RoundRect(new Box(0, 0, picture.width(), picture.height()), 0, picture.background()));
        picture.shapes().forEach(shape -> shape.render(writer));
        out.write(writer.svg.append("</svg>\n").toString().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void paint(Shape.RoundRect rect) {
        Box box = rect.bounds();
        element(
                        "rect",
                        "x",
                        box.x(),
                        "y",
                        box.y(),
                        "width",
                        Math.max(0, box.width()),
                        "height",
                        Math.max(0, box.height()),
                        "rx",
                        rect.radius(),
                        "fill",
                        rect.colour())
                .append("/>\n");
    }

    @Override
    public void paint(Shape.Polygon polygon) {
        element("polygon", "points", points(polygon.points()), "fill", polygon.colour())
                .append("/>\n");
    }

    @Override
    public void paint(Shape.Line line) {
        element(
                        "polyline",
                        "points",
                        points(line.points()),
                        "fill",
                        "none",
                        "stroke",
                        line.colour(),
                        "stroke-width",
                        line.width(),
                        "stroke-dasharray",
                        line.dash() > 0 ? Decimals.of(line.dash()) : "none")
                .append("/>\n");
    }

    @Override
    public void paint(Shape.Text text) {
        Typeface typeface = text.style().typeface();
        String anchor = switch (text.align()) {
            case LEFT -> "start";
            case CENTRE -> "middle";
            case RIGHT -> "end";
        };
        element(
                        "text",
                        "x",
                        text.anchor().x(),
                        "y",
                        text.baseline(),
                        "font-family",
                        families(text),
                        "font-size",
                        text.style().size(),
                        "font-weight",
                        typeface.isBold() ? "bold" : "normal",
                        "font-style",
                        typeface.isItalic() ? "italic" : "normal",
                        "text-anchor",
                        anchor,
                        "fill",
                        text.colour(),
                        "xml:space",
                        "preserve")
                .append('>')
                .append(escaped(text.text()))
                .append("</text>\n");
    }

    @Override
    public void paint(Shape.Image image) {
        Box box = image.bounds();
        paint(new Shape.RoundRect(box, 0, image.colour()));
        element(
                        "image",
                        "x",
                        box.x(),
                        "y",
                        box.y(),
                        "width",
                        box.width(),
                        "height",
                        box.height(),
                        "href",
                        image.bitmap().dataUrl())
                .append("><title>")
                .append(escaped(image.description()))
                .append("</title></image>\n");
    }

    /** The text, safe to put between tags. */
    static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ");
    }

    /** The CSS font list for a text. The fallback fonts are no wider than those that the text was laid out for. */
    private static String families(Shape.Text text) {
        Typeface typeface = text.style().typeface();
        if (Typeface.needsChineseFont(text.text())) {
            return "'Microsoft YaHei', 'PingFang SC', 'Noto Sans CJK SC', sans-serif";
        }
        return "'" + typeface.family()
                + (typeface.isCode()
                        ? "', Menlo, 'DejaVu Sans Mono', 'Courier New', monospace"
                        : "', Arial, Helvetica, 'Liberation Sans', sans-serif");
    }

    private static String points(List<Point> points) {
        return points.stream().map(point -> Decimals.of(point.x(), point.y())).collect(Collectors.joining(" "));
    }

    /**
     * Starts an element, given alternating attribute names and values. They are not escaped, as none comes from a user.
     */
    private StringBuilder element(String name, Object... attributes) {
        svg.append('<').append(name);
        for (int i = 0; i < attributes.length; i += 2) {
            svg.append(' ')
                    .append(attributes[i])
                    .append("=\"")
                    .append(attributes[i + 1] instanceof Double number ? Decimals.of(number) : attributes[i + 1])
                    .append('"');
        }
        return svg;
    }
}
