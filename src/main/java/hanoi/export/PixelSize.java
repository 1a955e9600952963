package hanoi.export;

import hanoi.support.BadInputException;
import hanoi.support.NumberParser;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a picture in pixels. */
public record PixelSize(int width, int height) {
    public static final int MAX_SIDE = 8192;

    private static final Pattern WIDTH_BY_HEIGHT = Pattern.compile("(.+?)[xX×*](.+)");

    /** Full HD, or half its width and height for an animation. */
    public static PixelSize defaultFor(FileType type) {
        return type == FileType.GIF ? new PixelSize(960, 540) : new PixelSize(1920, 1080);
    }

    /** Parses a size such as {@code 1920x1080}. */
    public static PixelSize parse(String text) {
        Matcher parts = WIDTH_BY_HEIGHT.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC));
        if (!parts.matches()) {
            throw new BadInputException("error.export.size", text);
        }
        return new PixelSize(side(parts.group(1)), side(parts.group(2)));
    }

    private static int side(String text) {
        BigInteger pixels = NumberParser.parse(text);
        if (pixels.signum() <= 0 || pixels.compareTo(BigInteger.valueOf(MAX_SIDE)) > 0) {
            throw new BadInputException("error.export.side", pixels, MAX_SIDE);
        }
        return pixels.intValue();
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
