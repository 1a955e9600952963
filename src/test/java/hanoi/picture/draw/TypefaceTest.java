package hanoi.picture.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TypefaceTest {
    private static final float SIZE = 100;

    @ParameterizedTest
    @EnumSource
    void eachAsciiWidthIsThatOfTheBundledFontRoundedUpToAHundredth(Typeface typeface)
            throws IOException, FontFormatException {
        try (InputStream file = typeface.open()) {
            Font font = Font.createFont(Font.TRUETYPE_FONT, file).deriveFont(SIZE);
            FontRenderContext unrounded = new FontRenderContext(null, true, true);
            for (char c = ' '; c <= '~'; c++) {
                String text = String.valueOf(c);
                double inFont = font.getStringBounds(text, unrounded).getWidth();
                assertThat(Math.round(SIZE * typeface.width(text)))
                        .as("'%s', which is %s wide in the font", text, inFont)
                        .isEqualTo((long) Math.ceil(inFont));
            }
        }
    }
}
