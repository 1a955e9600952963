package hanoi.export;

import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Shape;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Chooses the 255 colours of one GIF frame. The picture's own inks come first, so every flat area keeps its true colour;
 * the rest go to the commonest blends along edges. ImageIO's own search for a palette takes longer than all else.
 */
final class GifPalette {
    /** Not a colour: the pixel stays as the frame before left it. It has index 0. */
    static final int CLEAR = -1;

    private static final int MOST = 256;

    /** The bits in which colours that look alike agree. */
    private static final int ALIKE = 0xf0f0f0;

    private GifPalette() {}

    static BufferedImage indexed(int[] pixels, int width, Picture picture) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] != CLEAR && (i == 0 || pixels[i] != pixels[i - 1])) {
                counts.merge(pixels[i], 1, Integer::sum);
            }
        }
        Stream.concat(Stream.of(picture.background()), picture.shapes().stream().map(Shape::colour))
                .forEach(colour -> counts.replace(colour.rgb(), Integer.MAX_VALUE));
        // Among blends that look alike only the commonest goes first, or rare ones would be left with nothing near
        // them.
        Set<Integer> looks = new HashSet<>();
        List<Integer> first = new ArrayList<>(List.of(0));
        List<Integer> rest = new ArrayList<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
                .forEach(count -> (looks.add(count.getKey() & ALIKE) || count.getValue() == Integer.MAX_VALUE
                                ? first
                                : rest)
                        .add(count.getKey()));
        int[] palette = Stream.concat(first.stream(), rest.stream())
                .limit(MOST)
                .mapToInt(Integer::intValue)
                .toArray();

        BufferedImage image = new BufferedImage(
                width,
                pixels.length / width,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(
                        8,
                        Math.max(2, palette.length),
                        Arrays.copyOf(palette, MOST),
                        0,
                        false,
                        -1,
                        DataBuffer.TYPE_BYTE));
        byte[] indices = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        Map<Integer, Integer> nearest = new HashMap<>(Map.of(CLEAR, 0));
        for (int i = 0; i < pixels.length; i++) {
            indices[i] = i > 0 && pixels[i] == pixels[i - 1]
                    ? indices[i - 1]
                    : nearest.computeIfAbsent(pixels[i], colour -> nearest(palette, colour))
                            .byteValue();
        }
        return image;
    }

    private static int nearest(int[] palette, int colour) {
        int best = 1;
        int least = Integer.MAX_VALUE;
        for (int index = 1; index < palette.length && least > 0; index++) {
            int distance = 0;
            for (int shift = 0; shift <= 16; shift += 8) {
                int difference = ((palette[index] >> shift) & 0xff) - ((colour >> shift) & 0xff);
                distance += difference * difference;
            }
            if (distance < least) {
                least = distance;
                best = index;
            }
        }
        return best;
    }
}
