package hanoi.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hanoi.mode.Bookmark;
import hanoi.mode.PanelId;
import hanoi.model.Tray;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.picture.page.Handout;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.support.BadInputException;
import hanoi.support.ProgressListener;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.text.MoveFormat;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest {
    private static final Setup TWO_DISKS = Setup.of(Catalogue.named("classic"), 2);
    private static final BigInteger THREE = BigInteger.valueOf(3);
    private static final PixelSize SIZE = new PixelSize(480, 270);

    @TempDir
    Path folder;

    private static ExportOptions options(Language language) {
        return new ExportOptions(
                new Appearance(Palette.LIGHT, Messages.in(language)),
                SIZE,
                Handout.Paper.LETTER,
                true,
                MoveFormat.PAIRS);
    }

    private final Exporter export =
            new Exporter(Bookmark.of(TWO_DISKS).withPanel(PanelId.CODE), options(Language.ENGLISH));

    @Test
    void aGifPlayedToItsEndShowsTheLastPictureInTrueColours() throws IOException {
        export.writeRange(BigInteger.ZERO, THREE, folder.resolve("a.gif"), ProgressListener.NONE);
        export.writePosition(Optional.of(THREE), folder.resolve("a.png"));
        BufferedImage played = new BufferedImage(SIZE.width(), SIZE.height(), BufferedImage.TYPE_INT_RGB);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in =
                ImageIO.createImageInputStream(folder.resolve("a.gif").toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isGreaterThan(60);
            assertThat(reader.getWidth(20)).isLessThan(SIZE.width() / 2);
            for (int i = 0; i < reader.getNumImages(true); i++) {
                IIOMetadataNode place = (IIOMetadataNode) reader.getImageMetadata(i)
                        .getAsTree("javax_imageio_gif_image_1.0")
                        .getFirstChild();
                played.getGraphics()
                        .drawImage(
                                reader.read(i),
                                Integer.parseInt(place.getAttribute("imageLeftPosition")),
                                Integer.parseInt(place.getAttribute("imageTopPosition")),
                                null);
            }
        }
        int[] wanted = pixels(ImageIO.read(folder.resolve("a.png").toFile()));
        int[] got = pixels(played);
        int disk = Palette.LIGHT.tray(Tray.plain(2)).rgb();
        assertThat(IntStream.range(0, wanted.length)
                        .filter(i -> wanted[i] == disk)
                        .map(i -> got[i]))
                .hasSizeGreaterThan(500)
                .containsOnly(disk);
        assertThat(IntStream.range(0, wanted.length).filter(i -> new Rgb(wanted[i]).contrast(new Rgb(got[i])) > 1.5))
                .isEmpty();
        assertThat(Files.readString(folder.resolve("a.gif"), StandardCharsets.ISO_8859_1))
                .contains("NETSCAPE2.0");
    }

    private static int[] pixels(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, SIZE.width(), SIZE.height(), null, 0, SIZE.width()))
                .map(argb -> argb & 0xffffff)
                .toArray();
    }

    @Test
    void usersTextStaysTextInAnSvg() throws Exception {
        String text = "<script>A -> B & \"C\"</script>";
        Shape shape = new Shape.Text(
                text + "\0", new Point(5, 20), Shape.Align.LEFT, new TextStyle(Typeface.CODE, 12, Rgb.BLACK));
        Exporter.writePicture(new Picture(480, 270, Rgb.WHITE, List.of(shape)), SIZE, folder.resolve("a.svg"));
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(folder.resolve("a.svg").toFile())
                        .getElementsByTagName("text")
                        .item(0)
                        .getTextContent())
                .isEqualTo(text + " ");
    }

    @ParameterizedTest
    @CsvSource({"ENGLISH, Disk 2 goes from A to C, Answers", "CHINESE, 盘 2 由 A 移至 C, 答案"})
    void aWorksheetKeepsItsAnswersToTheirOwnPage(Language language, String answer, String title) throws IOException {
        assumeTrue(
                language == Language.ENGLISH
                        || Typeface.CHINESE_FAMILIES.stream()
                                .anyMatch(family -> !new Font(family, Font.PLAIN, 9)
                                        .getFamily(Locale.ENGLISH)
                                        .equals(Font.DIALOG)),
                "no Chinese font is installed");
        new Exporter(Bookmark.of(TWO_DISKS), options(language))
                .writeRange(BigInteger.ZERO, THREE, folder.resolve("a.pdf"), ProgressListener.NONE);
        try (PDDocument document = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
            assertThat(document.getNumberOfPages()).isEqualTo(2);
            assertThat(document.getPage(0).getMediaBox().getHeight()).isEqualTo(792);
            assertThat(page(document, 1)).contains("_____").doesNotContain(answer);
            assertThat(page(document, 2)).contains(title, answer);
        }
    }

    @Test
    void answersCanHaveAFileOfTheirOwn() throws IOException {
        Path sheet = folder.resolve("sheet.pdf");
        Path answers = folder.resolve("answers.pdf");
        export.writeWorksheet(BigInteger.ZERO, THREE, sheet, answers, ProgressListener.NONE);
        try (PDDocument questions = Loader.loadPDF(sheet.toFile());
                PDDocument key = Loader.loadPDF(answers.toFile())) {
            assertThat(new PDFTextStripper().getText(questions))
                    .contains("Name: ___", "Algorithm: Textbook", "Page 1 of 1")
                    .doesNotContain("Disk 2 goes");
            assertThat(new PDFTextStripper().getText(key))
                    .contains("Answers", "Algorithm: Textbook", "Disk 2 goes")
                    .doesNotContain("___");
        }
    }

    @ParameterizedTest
    @CsvSource({"./sheet.pdf", "SHEET.pdf", "missing/answers.pdf"})
    void answersThatCannotBeWrittenLeaveTheOldWorksheet(String answers) throws IOException {
        Path old = Files.writeString(folder.resolve("sheet.pdf"), "old");
        assertThatThrownBy(() -> export.writeWorksheet(
                        BigInteger.ZERO, THREE, old, folder.resolve(answers), ProgressListener.NONE))
                .isInstanceOf(BadInputException.class);
        assertThat(folder.toFile().list()).containsExactly("sheet.pdf");
        assertThat(old).hasContent("old");
    }

    private static String page(PDDocument document, int number) throws IOException {
        PDFTextStripper stripper = new PDFTextStripper();
        stripper.setStartPage(number);
        stripper.setEndPage(number);
        return stripper.getText(document);
    }

    @ParameterizedTest
    @CsvSource({"a.gif, a.gif", "a.png, a-1.png", "a.svg, a-1.svg", "a.pdf, a.pdf"})
    void aCancelledExportLeavesOnlyWhatWasThere(String asked, String existing) throws IOException {
        Path old = Files.writeString(folder.resolve(existing), "old");
        assertThatThrownBy(() -> export.writeRange(BigInteger.ZERO, THREE, folder.resolve(asked), share -> {
                    if (share >= 0.5) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(folder.toFile().list()).containsExactly(existing);
        assertThat(old).hasContent("old");
    }
}
