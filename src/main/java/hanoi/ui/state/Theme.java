package hanoi.ui.state;

import hanoi.picture.draw.Palette;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.paint.Color;

/** Keeps the controls' colours, font and size in step with the {@link Settings} and the window's size. */
public final class Theme {
    private static final int DEFAULT_FONT_SIZE = 14;

    /** Controls are scaled up in a window larger than this, for large screens that the system does not scale. */
    private static final double DEFAULT_WIDTH = 1500;

    private static final double DEFAULT_HEIGHT = 840;

    private Theme() {}

    static void load(Palette palette) {
        Application.setUserAgentStylesheet(styleSheetUrl(palette));
    }

    public static void install(Scene scene, Node root, Settings settings, Updates updates) {
        Runnable apply = () -> apply(scene, root, settings);
        scene.widthProperty().addListener(width -> apply.run());
        scene.heightProperty().addListener(height -> apply.run());
        updates.onChange(apply);
        apply.run();
    }

    private static void apply(Scene scene, Node root, Settings settings) {
        Color background =
                Color.web(settings.appearance().palette().background().toString());
        // Setting the fill repaints the whole window, even if the colour is the same.
        if (!background.equals(scene.getFill())) {
            scene.setFill(background);
        }
        double scale = Math.max(1, Math.min(scene.getWidth() / DEFAULT_WIDTH, scene.getHeight() / DEFAULT_HEIGHT));
        root.setStyle(Fonts.style(settings.messages().language().nativeName()) + "-fx-font-size: "
                + Math.round(DEFAULT_FONT_SIZE * scale) + "px;");
    }

    /** A {@code data:} URL that holds the palette's colours followed by {@code hanoi.css}. */
    private static String styleSheetUrl(Palette palette) {
        StringBuilder css = new StringBuilder(".root {");
        Map.of(
                        "paper", palette.background(),
                        "panel", palette.panel(),
                        "border", palette.border(),
                        "text", palette.text(),
                        "muted", palette.muted(),
                        "accent", palette.accent(),
                        "chosen", palette.selected(),
                        "hover", palette.hover(),
                        "peg", palette.peg(),
                        "bad", palette.bad())
                .forEach((name, colour) -> css.append(" -" + name + ": " + colour + ";"));
        try (InputStream rules = Objects.requireNonNull(Theme.class.getResourceAsStream("hanoi.css"))) {
            css.append("}\n").append(new String(rules.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "data:text/css;base64,"
                + Base64.getEncoder().encodeToString(css.toString().getBytes(StandardCharsets.UTF_8));
    }
}
