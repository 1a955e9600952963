package hanoi.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import hanoi.picture.Palette;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Keeps the controls' colours, font and size in step with the desk and the window's size. */
final class Theme {
    private static final int USUAL_FONT_SIZE = 14;

    /** Controls grow with any window larger than this, for large screens that the system does not scale. */
    private static final double USUAL_WIDTH = 1500;

    private static final double USUAL_HEIGHT = 840;

    private final Desk desk;
    private final Scene scene;
    private @Nullable Palette applied;

    Theme(Desk desk, Scene scene) {
        this.desk = desk;
        this.scene = scene;
        scene.getStylesheets()
                .add(Objects.requireNonNull(Theme.class.getResource("hanoi.css"))
                        .toExternalForm());
        scene.widthProperty().addListener(width -> apply());
        scene.heightProperty().addListener(height -> apply());
    }

    static void load(Palette palette) {
        String sheet = (palette == Palette.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS();
        if (!sheet.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(sheet);
        }
    }

    void apply() {
        Palette palette = desk.look().palette();
        if (palette != applied) {
            applied = palette;
            load(palette);
            scene.setFill(CanvasBrush.colour(palette.paper()));
        }
        double scale = Math.max(1, Math.min(scene.getWidth() / USUAL_WIDTH, scene.getHeight() / USUAL_HEIGHT));
        scene.getRoot()
                .setStyle(Fonts.style(desk.words().language().ownName()) + "-fx-font-size: "
                        + Math.round(USUAL_FONT_SIZE * scale) + "px;");
    }
}
