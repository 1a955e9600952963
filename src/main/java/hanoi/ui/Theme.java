package hanoi.ui;

import hanoi.picture.Palette;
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

/** Keeps the controls' colours, font and size in step with the desk and the window's size. */
final class Theme {
    private static final int USUAL_FONT_SIZE = 14;

    /** Controls grow with any window larger than this, for large screens that the system does not scale. */
    private static final double USUAL_WIDTH = 1500;

    private static final double USUAL_HEIGHT = 840;

    private Theme() {}

    static void load(Palette palette) {
        Application.setUserAgentStylesheet(sheet(palette));
    }

    static void dress(Scene scene, Node root, Desk desk) {
        Runnable apply = () -> apply(scene, root, desk);
        scene.widthProperty().addListener(width -> apply.run());
        scene.heightProperty().addListener(height -> apply.run());
        desk.watch(apply);
    }

    private static void apply(Scene scene, Node root, Desk desk) {
        Color paper = CanvasBrush.colour(desk.look().palette().paper());
        // Even an equal fill would have the whole window repainted.
        if (!paper.equals(scene.getFill())) {
            scene.setFill(paper);
        }
        double scale = Math.max(1, Math.min(scene.getWidth() / USUAL_WIDTH, scene.getHeight() / USUAL_HEIGHT));
        root.setStyle(Fonts.style(desk.words().language().ownName()) + "-fx-font-size: "
                + Math.round(USUAL_FONT_SIZE * scale) + "px;");
    }

    /** The style sheet with the palette's colours in front of it, as a URL. */
    private static String sheet(Palette palette) {
        StringBuilder css = new StringBuilder(".root {");
        Map.of(
                        "paper", palette.paper(),
                        "panel", palette.panel(),
                        "border", palette.border(),
                        "text", palette.text(),
                        "muted", palette.muted(),
                        "accent", palette.accent(),
                        "chosen", palette.chosen(),
                        "hover", palette.hover(),
                        "peg", palette.peg(),
                        "bad", palette.bad())
                .forEach((name, ink) -> css.append(" -" + name + ": " + ink + ";"));
        try (InputStream rules = Objects.requireNonNull(Theme.class.getResourceAsStream("hanoi.css"))) {
            css.append("}\n").append(new String(rules.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "data:text/css;base64,"
                + Base64.getEncoder().encodeToString(css.toString().getBytes(StandardCharsets.UTF_8));
    }
}
