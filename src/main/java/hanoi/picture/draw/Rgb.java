package hanoi.picture.draw;

/**
 * An opaque colour, as {@code 0xRRGGBB}. Shapes are faded by mixing in the background, so no output needs transparency.
 */
public record Rgb(int rgb) {
    public static final Rgb WHITE = new Rgb(0xffffff);
    public static final Rgb BLACK = new Rgb(0x000000);

    /**
     * Converts from the OKLCH colour space, where hues of equal lightness look equally light. The hue is in degrees.
     */
    static Rgb oklch(double lightness, double chroma, double hue) {
        double a = chroma * Math.cos(Math.toRadians(hue));
        double b = chroma * Math.sin(Math.toRadians(hue));
        double l = Math.pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
        double m = Math.pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
        double s = Math.pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
        return of(
                toSrgb(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
                toSrgb(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
                toSrgb(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s));
    }

    private static Rgb of(double red, double green, double blue) {
        return new Rgb((int) (Math.round(red) << 16 | Math.round(green) << 8 | Math.round(blue)));
    }

    public int red() {
        return rgb >> 16;
    }

    public int green() {
        return (rgb >> 8) & 0xff;
    }

    public int blue() {
        return rgb & 0xff;
    }

    /** The colour that lies {@code fraction} of the way to {@code other}. */
    public Rgb mixedWith(Rgb other, double fraction) {
        return of(
                red() + (other.red() - red()) * fraction,
                green() + (other.green() - green()) * fraction,
                blue() + (other.blue() - blue()) * fraction);
    }

    /** The WCAG contrast ratio, from 1 to 21. */
    public double contrast(Rgb other) {
        double ratio = (luminance() + 0.05) / (other.luminance() + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    /** Black or white, whichever reads better on this colour. */
    public Rgb textColour() {
        return contrast(WHITE) >= contrast(BLACK) ? WHITE : BLACK;
    }

    private double luminance() {
        return 0.2126 * toLinear(red()) + 0.7152 * toLinear(green()) + 0.0722 * toLinear(blue());
    }

    private static double toLinear(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }

    private static double toSrgb(double linear) {
        double value = Math.max(0, Math.min(1, linear));
        return 255 * (value <= 0.0031308 ? 12.92 * value : 1.055 * Math.pow(value, 1 / 2.4) - 0.055);
    }

    /** As in CSS: {@code #0969da}. */
    @Override
    public String toString() {
        return "#" + Integer.toHexString(0x1000000 | rgb).substring(1);
    }
}
