package hanoi.picture;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import java.util.List;

/** Questions that tests ask of a picture. */
public final class Pictures {
    private Pictures() {}

    public static List<Shape.Text> texts(Picture picture) {
        return picture.shapes().stream()
                .filter(Shape.Text.class::isInstance)
                .map(Shape.Text.class::cast)
                .toList();
    }

    public static List<String> strings(Picture picture) {
        return texts(picture).stream().map(Shape.Text::text).toList();
    }

    /** No text runs off the picture or into other text. */
    public static void assertTidy(Picture picture, String what) {
        List<Shape.Text> texts = texts(picture);
        Box whole = new Box(0, 0, picture.width(), picture.height());
        for (int i = 0; i < texts.size(); i++) {
            Box colour = inkBounds(texts.get(i));
            assertThat(whole.contains(new Point(colour.x(), colour.y()))
                            && whole.contains(new Point(colour.right(), colour.bottom())))
                    .as("%s: %s is inside", what, texts.get(i))
                    .isTrue();
            assertThat(texts.subList(0, i).stream()
                            .filter(other -> inkBounds(other).overlaps(colour)))
                    .as("%s: under %s", what, texts.get(i))
                    .isEmpty();
        }
    }

    private static Box inkBounds(Shape.Text text) {
        return text.bounds().grown(-0.25 * text.style().size());
    }
}
