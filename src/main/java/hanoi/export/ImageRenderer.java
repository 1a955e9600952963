package hanoi.export;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.support.Bitmap;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints pictures onto an image in memory. It needs no display. */
public final class ImageRenderer implements Shape.Renderer {
    private final BufferedImage image;
    private final Graphics2D graphics;
    private final Map<Bitmap, Optional<BufferedImage>> decoded = new HashMap<>();

    ImageRenderer(PixelSize size) {
        image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    }

    public static ImageRenderer of(Picture picture, PixelSize size) {
        ImageRenderer renderer = new ImageRenderer(size);
        renderer.repaint(picture, new Box(0, 0, picture.width(), picture.height()));
        return renderer;
    }

    /**
     * The pixels row by row, each with its colour in the low three bytes. This is the image's own array, not a copy.
     */
    public int[] pixels() {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** Paints the part of {@code picture} in {@code box}, and returns the rectangle of pixels that may have changed. */
    Rectangle repaint(Picture picture, Box box) {
        double scale = image.getWidth() / picture.width();
        Rectangle clip = new Rectangle(
                        (int) (box.x() * scale) - 2,
                        (int) (box.y() * scale) - 2,
                        (int) (box.width() * scale) + 5,
                        (int) (box.height() * scale) + 5)
                .intersection(new Rectangle(image.getWidth(), image.getHeight()));
        graphics.setTransform(new AffineTransform());
        graphics.setClip(clip);
        setColour(picture.background());
        graphics.fill(clip);
        graphics.scale(scale, scale);
        Box reach = box.grown(6 / scale);
        picture.shapes().stream()
                .filter(shape -> shape.bounds().overlaps(reach))
                .forEach(shape -> shape.render(this));
        return clip;
    }

    void writePng(OutputStream out) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", stream);
        }
    }

    @Override
    public void paint(Shape.RoundRect rect) {
        setColour(rect.colour());
        graphics.fill(AwtShapes.of(rect));
    }

    @Override
    public void paint(Shape.Polygon polygon) {
        setColour(polygon.colour());
        graphics.fill(AwtShapes.through(polygon.points()));
    }

    @Override
    public void paint(Shape.Line line) {
        setColour(line.colour());
        graphics.setStroke(new BasicStroke(
                (float) line.width(),
                BasicStroke.CAP_ROUND,
                BasicStroke.JOIN_ROUND,
                1,
                line.dash() > 0 ? new float[] {(float) line.dash()} : null,
                0));
        graphics.draw(AwtShapes.through(line.points()));
    }

    @Override
    public void paint(Shape.Text text) {
        setColour(text.colour());
        AwtFonts.TextLayout layout = AwtFonts.layOut(text);
        AffineTransform before = graphics.getTransform();
        graphics.translate(layout.left(), text.baseline());
        graphics.scale(layout.squeeze(), 1);
        for (AwtFonts.Run run : layout.runs()) {
            graphics.setFont(run.font().deriveFont((float) text.style().size()));
            graphics.drawString(run.text(), 0f, 0f);
            graphics.translate(run.width() * text.style().size(), 0);
        }
        graphics.setTransform(before);
    }

    @Override
    public void paint(Shape.Image shape) {
        Optional<BufferedImage> pixels = decoded.computeIfAbsent(shape.bitmap(), AwtImages::decode);
        if (pixels.isEmpty()) {
            shape.standIn().forEach(part -> part.render(this));
            return;
        }
        Box box = shape.bounds();
        AffineTransform place = AffineTransform.getTranslateInstance(box.x(), box.y());
        place.scale(
                box.width() / pixels.get().getWidth(),
                box.height() / pixels.get().getHeight());
        graphics.drawImage(pixels.get(), place, null);
    }

    private void setColour(Rgb colour) {
        graphics.setColor(new Color(colour.rgb()));
    }
}
