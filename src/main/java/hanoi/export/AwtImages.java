package hanoi.export;

import hanoi.picture.draw.Shape;
import hanoi.support.Bitmap;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes a slide's pictures for exported files. */
final class AwtImages {
    private AwtImages() {}

    /** The picture on its paper, or nothing if its file is damaged. */
    static Optional<BufferedImage> decode(Bitmap bitmap) {
        BufferedImage read;
        try {
            read = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(bitmap.bytes())));
        } catch (IOException | RuntimeException damaged) {
            // The decoders throw unchecked exceptions too, for some kinds of damage.
            return Optional.empty();
        }
        if (read == null) {
            return Optional.empty();
        }
        BufferedImage opaque = new BufferedImage(read.getWidth(), read.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = opaque.createGraphics();
        graphics.drawImage(read, 0, 0, new Color(Shape.Image.PAPER.rgb()), null);
        graphics.dispose();
        return Optional.of(opaque);
    }
}
