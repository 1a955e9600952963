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

/**
 * Writes a looping GIF. To keep it small, each frame covers only the rectangle in which shapes changed, and unchanged
 * pixels within it are transparent.
 */
final class GifWriter implements AutoCloseable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final PixelSize size;
    private final ImageRenderer renderer;
    private final int[] shownPixels;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;
    private Set<Shape> previousShapes = Set.of();

    GifWriter(PixelSize size, OutputStream out) throws IOException {
        this.size = size;
        renderer = new ImageRenderer(size);
        shownPixels = new int[size.width() * size.height()];
        Arrays.fill(shownPixels, GifPalette.CLEAR);
        stream = new MemoryCacheImageOutputStream(out);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    void add(Picture picture, int hundredths) throws IOException {
        boolean first = previousShapes.isEmpty();
        Set<Shape> before = previousShapes;
        Set<Shape> now = new HashSet<>(picture.shapes());
        previousShapes = now;
        Box changed = first
                ? new Box(0, 0, picture.width(), picture.height())
                : Stream.concat(
                                before.stream().filter(shape -> !now.contains(shape)),
                                now.stream().filter(shape -> !before.contains(shape)))
                        .map(Shape::bounds)
                        .reduce(Box::union)
                        .orElse(new Box(0, 0, 1, 1));
        Rectangle box = renderer.repaint(picture, changed);
        BufferedImage frame = GifPalette.indexed(changedPixels(box), box.width, picture);

        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        addChild(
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
        addChild(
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
            addChild(
                            addChild(root, "ApplicationExtensions", Map.of()),
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0});
        }
        metadata.mergeTree(FORMAT, root);
        writer.writeToSequence(new IIOImage(frame, null, metadata), null);
        stream.flush();
    }

    /**
     * The pixels of {@code box}, with those unchanged since the previous frame made transparent. Also updates
     * {@link #shownPixels}.
     */
    private int[] changedPixels(Rectangle box) {
        int[] pixels = renderer.pixels();
        int[] changed = new int[box.width * box.height];
        for (int row = 0; row < box.height; row++) {
            for (int column = 0; column < box.width; column++) {
                int at = (box.y + row) * size.width() + box.x + column;
                int colour = pixels[at] & 0xffffff;
                changed[row * box.width + column] = colour == shownPixels[at] ? GifPalette.CLEAR : colour;
                shownPixels[at] = colour;
            }
        }
        return changed;
    }

    private static IIOMetadataNode addChild(IIOMetadataNode parent, String name, Map<String, Object> attributes) {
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
