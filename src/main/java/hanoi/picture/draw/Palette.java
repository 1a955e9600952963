package hanoi.picture.draw;

import hanoi.model.Tray;
import java.util.Locale;

/** The colours of a theme. The pictures and the controls around them share it. */
public enum Palette {
    LIGHT,
    DARK;

    /** Red is dark, blue medium and yellow light, so that they can be told apart in greyscale too. */
    private static final Rgb RED = new Rgb(0xbb2a1e);

    private static final Rgb BLUE = new Rgb(0x429ded);
    private static final Rgb YELLOW = new Rgb(0xfad74f);

    /** As typed after {@code --theme}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Rgb background() {
        return lightOrDark(0xffffff, 0x0d1117);
    }

    public Rgb panel() {
        return lightOrDark(0xf6f8fa, 0x161b22);
    }

    public Rgb border() {
        return lightOrDark(0xd0d7de, 0x30363d);
    }

    public Rgb text() {
        return lightOrDark(0x1f2328, 0xe6edf3);
    }

    public Rgb muted() {
        return lightOrDark(0x57606a, 0x9ea7b3);
    }

    public Rgb accent() {
        return lightOrDark(0x0860ca, 0x6cb0ff);
    }

    /** The background of a selected control, under white text. */
    public Rgb selected() {
        return lightOrDark(0x0969da, 0x1f6feb);
    }

    /** The background of a control under the pointer. */
    public Rgb hover() {
        return lightOrDark(0xe9edf1, 0x282e36);
    }

    /** The background of the current item, such as the current move or line of code. */
    public Rgb highlight() {
        return lightOrDark(0xddf0ff, 0x15294a);
    }

    public Rgb good() {
        return lightOrDark(0x17752f, 0x56d364);
    }

    public Rgb bad() {
        return lightOrDark(0xc01c28, 0xff8b82);
    }

    /** Names of functions in code. */
    public Rgb function() {
        return lightOrDark(0x6f3fd0, 0xd2a8ff);
    }

    public Rgb peg() {
        return lightOrDark(0xb4bfca, 0x4a5461);
    }

    public Rgb base() {
        return lightOrDark(0x6e7781, 0x768390);
    }

    /** A plain tray's hue depends on its size alone. The small sizes, which a class sees most, are furthest apart. */
    public Rgb tray(Tray tray) {
        return switch (tray.colour()) {
            case BLUE -> BLUE;
            case YELLOW -> YELLOW;
            case RED -> RED;
            case PLAIN -> {
                double hue = (28 + 280 * Math.log(1 + 0.27 * (tray.size() - 1))) % 360;
                // Yellow looks brown unless it is made lighter than the other hues.
                double extraLightness = Math.exp(-Math.pow((hue - 95) / 45, 2));
                yield Rgb.oklch(0.71 + 0.15 * extraLightness, 0.16, hue);
            }
        };
    }

    private Rgb lightOrDark(int light, int dark) {
        return new Rgb(this == LIGHT ? light : dark);
    }
}
