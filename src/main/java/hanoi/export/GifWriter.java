package hanoi.export;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Shape;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A looping GIF. Each frame holds only the box in which shapes changed, and is transparent where pixels did not. */
final class GifWriter implements AutoCloseable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final PixelSize size;
    private final ImageRenderer raster;
    private final int[] shown;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;
    private Set<Shape> shapes = Set.of();

    GifWriter(PixelSize size, OutputStream out) throws IOException {
        this.size = size;
        raster = new ImageRenderer(size);
        shown = new int[size.width() * size.height()];
        Arrays.fill(shown, GifPalette.CLEAR);
        stream = new MemoryCacheImageOutputStream(out);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    void add(Picture picture, int hundredths) throws IOException {
        boolean first = shapes.isEmpty();
        Set<Shape> before = shapes;
        Set<Shape> now = new HashSet<>(picture.shapes());
        shapes = now;
        Box changed = first
                ? new Box(0, 0, picture.width(), picture.height())
                : Stream.concat(
                                before.stream().filter(shape -> !now.contains(shape)),
                                now.stream().filter(shape -> !before.contains(shape)))
                        .map(Shape::bounds)
                        .reduce(Box::with)
                        .orElse(new Box(0, 0, 1, 1));
        Rectangle box = raster.repaint(picture, changed);
        BufferedImage frame = GifPalette.indexed(news(box), box.width, picture);

        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        child(
                root,
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        box.x,
                        "imageTopPosition",
                        box.y,
                        "imageWidth",
                        box.width,
                        "imageHeight",
                        box.height,
                        "interlaceFlag",
                        "FALSE"));
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        first ? "FALSE" : "TRUE",
                        "delayTime",
                        hundredths,
                        "transparentColorIndex",
                        0));
        if (first) {
            // The extension by which a GIF says that it repeats for ever.
            child(
                            child(root, "ApplicationExtensions", Map.of()),
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0});
        }
        metadata.mergeTree(FORMAT, root);
        writer.writeToSequence(new IIOImage(frame, null, metadata), null);
        stream.flush();
    }

    /** The pixels of {@code box} that differ from what is shown, with the rest clear. */
    private int[] news(Rectangle box) {
        int[] pixels = raster.pixels();
        int[] news = new int[box.width * box.height];
        for (int row = 0; row < box.height; row++) {
            for (int column = 0; column < box.width; column++) {
                int at = (box.y + row) * size.width() + box.x + column;
                int colour = pixels[at] & 0xffffff;
                news[row * box.width + column] = colour == shown[at] ? GifPalette.CLEAR : colour;
                shown[at] = colour;
            }
        }
        return news;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        parent.appendChild(node);
        return node;
    }

    @Override
    public void close() throws IOException {
        try (stream) {
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }
}
