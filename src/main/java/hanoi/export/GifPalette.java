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
 * Chooses the 255 colours of one GIF frame. The colours of the picture's shapes come first, so that every flat area
 * keeps its exact colour. The remaining entries go to the commonest blends along anti-aliased edges. ImageIO can choose
 * a palette itself, but that takes longer than all the rest of the export.
 */
final class GifPalette {
    /** Marks a transparent pixel, which keeps its colour from the previous frame. Its palette index is 0. */
    static final int CLEAR = -1;

    private static final int MAX_ENTRIES = 256;

    /** Colours count as similar if they agree in these bits, the high four of each channel. */
    private static final int SIMILARITY_MASK = 0xf0f0f0;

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
        // Of each group of similar blends, only the commonest gets priority. Otherwise one large group could fill the
        // palette and leave rarer blends with no close match.
        Set<Integer> seenGroups = new HashSet<>();
        List<Integer> preferred = new ArrayList<>(List.of(0));
        List<Integer> rest = new ArrayList<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
                .forEach(count -> (seenGroups.add(count.getKey() & SIMILARITY_MASK)
                                        || count.getValue() == Integer.MAX_VALUE
                                ? preferred
                                : rest)
                        .add(count.getKey()));
        int[] palette = Stream.concat(preferred.stream(), rest.stream())
                .limit(MAX_ENTRIES)
                .mapToInt(Integer::intValue)
                .toArray();

        BufferedImage image = new BufferedImage(
                width,
                pixels.length / width,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(
                        8,
                        Math.max(2, palette.length),
                        Arrays.copyOf(palette, MAX_ENTRIES),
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
        int bestDistance = Integer.MAX_VALUE;
        for (int index = 1; index < palette.length && bestDistance > 0; index++) {
            int distance = 0;
            for (int shift = 0; shift <= 16; shift += 8) {
                int difference = ((palette[index] >> shift) & 0xff) - ((colour >> shift) & 0xff);
                distance += difference * difference;
            }
            if (distance < bestDistance) {
                bestDistance = distance;
                best = index;
            }
        }
        return best;
    }
}
