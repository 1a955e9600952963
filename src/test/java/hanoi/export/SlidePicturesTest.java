package hanoi.export;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.support.Bitmap;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A slide's picture in each kind of file. */
class SlidePicturesTest {
    private static final PixelSize SIZE = new PixelSize(400, 400);

    /** A black square, of whose file only the first {@code bytes} are kept. */
    private static Picture square(String format, int bytes) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), format, file);
        byte[] kept = Arrays.copyOf(file.toByteArray(), Math.min(bytes, file.size()));
        Bitmap bitmap = new Bitmap("image/" + format, 8, 8, Base64.getEncoder().encodeToString(kept));
        return new Picture(
                400, 400, Rgb.WHITE, List.of(new Shape.Image(new Box(0, 0, 200, 200), bitmap, "a <square>")));
    }

    private static PDDocument twoPages(Picture picture) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (PdfWriter pdf = new PdfWriter(400, 400)) {
            pdf.addPage(picture);
            pdf.addPage(picture);
            pdf.save("", out);
        }
        return Loader.loadPDF(out.toByteArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void itFillsItsBoxAndIsEmbeddedOnce(String format) throws IOException {
        Picture picture = square(format, Integer.MAX_VALUE);
        int[] pixels = ImageRenderer.of(picture, SIZE).pixels();

        assertThat(pixels[190 * 400 + 190] & 0xffffff).isZero();
        assertThat(pixels[210 * 400 + 210] & 0xffffff).isEqualTo(0xffffff);
        try (PDDocument pdf = twoPages(picture)) {
            assertThat(pdf.getPage(1).getResources().getXObjectNames()).hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void aDamagedOneShowsItsDescription(String format) throws IOException {
        Picture picture = square(format, 40);

        assertThat(ImageRenderer.of(picture, SIZE).pixels()[10 * 400 + 10] & 0xffffff)
                .isEqualTo(0xffffff);
        try (PDDocument pdf = twoPages(picture)) {
            assertThat(new PDFTextStripper().getText(pdf)).contains("a <square>");
        }
    }

    @Test
    void anSvgCarriesItWithItsDescription() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        SvgWriter.write(square("png", Integer.MAX_VALUE), SIZE, out);

        assertThat(out.toString(StandardCharsets.UTF_8)).contains("href=\"data:image/png;base64,", "a &lt;square&gt;");
    }
}
