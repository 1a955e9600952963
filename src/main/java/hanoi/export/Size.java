package hanoi.export;

import hanoi.model.BadInput;
import hanoi.model.TypedNumber;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a picture in pixels. */
public record Size(int width, int height) {
    public static final int MOST = 8192;

    private static final Pattern FORM = Pattern.compile("(.+?)[xX×*](.+)");

    /** What suits the kind: slides are full HD, and animations half that. */
    public static Size usualFor(Kind kind) {
        return kind == Kind.GIF ? new Size(960, 540) : new Size(1920, 1080);
    }

    /** Reads {@code 1920x1080}. */
    public static Size parse(String text) {
        Matcher parts = FORM.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC));
        if (!parts.matches()) {
            throw new BadInput("error.export.size", text);
        }
        return new Size(side(parts.group(1)), side(parts.group(2)));
    }

    private static int side(String text) {
        BigInteger pixels = TypedNumber.parse(text);
        if (pixels.signum() <= 0 || pixels.compareTo(BigInteger.valueOf(MOST)) > 0) {
            throw new BadInput("error.export.side", pixels, MOST);
        }
        return pixels.intValue();
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
