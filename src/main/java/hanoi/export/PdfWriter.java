package hanoi.export;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.picture.page.Handout;
import hanoi.support.Bitmap;
import hanoi.support.ProgressListener;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;

/** Writes pictures as the pages of a PDF, turning each shape into PDF drawing operators. */
final class PdfWriter implements Shape.Renderer, Closeable {
    private static final float JPEG_QUALITY = 0.9f;

    private final PDDocument document = new PDDocument();
    private final COSDictionary resources = new COSDictionary();
    private final PdfFonts fonts = new PdfFonts();

    /** The name under which each picture is embedded, once for all pages. A damaged one has none. */
    private final Map<Bitmap, Optional<COSName>> images = new HashMap<>();

    private final StringBuilder content = new StringBuilder();
    private final double width;
    private final double height;

    /** The size of a page is in points. */
    PdfWriter(double width, double height) {
        this.width = width;
        this.height = height;
    }

    static void write(Handout handout, OutputStream out, ProgressListener progress) throws IOException {
        try (PdfWriter pdf = new PdfWriter(handout.paper().width, handout.paper().height)) {
            for (int number = 0; number < handout.pages(); number++) {
                progress.report((double) number / handout.pages());
                pdf.addPage(handout.page(number));
            }
            pdf.save(handout.title(), out);
        }
    }

    void addPage(Picture picture) throws IOException {
        content.setLength(0);
        // Flip the y axis: in PDF it points up from the bottom, and in a picture down from the top.
        double scale = width / picture.width();
        add("cm 1 J 1 j", scale, 0, 0, -scale, 0, height);
        paint(new Shape.RoundRect(new Box(0, 0, picture.width(), picture.height()), 0, picture.background()));
        picture.shapes().forEach(shape -> shape.render(this));
        PDPage page = new PDPage(new PDRectangle((float) width, (float) height));
        page.setContents(stream(document, content.toString()));
        page.setResources(new PDResources(resources));
        document.addPage(page);
    }

    void save(String title, OutputStream out) throws IOException {
        resources.setItem(COSName.FONT, fonts.embed(document));
        document.getDocumentInformation().setTitle(title);
        document.save(out);
    }

    @Override
    public void close() throws IOException {
        document.close();
    }

    static PDStream stream(PDDocument document, String operators) throws IOException {
        return new PDStream(
                document,
                new ByteArrayInputStream(operators.getBytes(StandardCharsets.US_ASCII)),
                COSName.FLATE_DECODE);
    }

    /** The PDF operators that trace {@code outline}. */
    static String path(java.awt.Shape outline, AffineTransform transform) {
        StringBuilder path = new StringBuilder();
        double[] at = new double[6];
        Point last = new Point(0, 0);
        for (PathIterator segments = outline.getPathIterator(transform); !segments.isDone(); segments.next()) {
            int type = segments.currentSegment(at);
            Point first = new Point(at[0], at[1]);
            Point second = new Point(at[2], at[3]);
            switch (type) {
                case PathIterator.SEG_MOVETO, PathIterator.SEG_LINETO ->
                    path.append(Decimals.of(at[0], at[1])).append(type == PathIterator.SEG_MOVETO ? " m " : " l ");
                case PathIterator.SEG_QUADTO -> {
                    // PDF has only cubic curves.
                    Point out = last.towards(first, 2.0 / 3);
                    Point in = second.towards(first, 2.0 / 3);
                    path.append(Decimals.of(out.x(), out.y(), in.x(), in.y(), at[2], at[3]))
                            .append(" c ");
                }
                case PathIterator.SEG_CUBICTO -> path.append(Decimals.of(at)).append(" c ");
                default -> path.append("h ");
            }
            last = type == PathIterator.SEG_QUADTO
                    ? second
                    : type == PathIterator.SEG_CUBICTO ? new Point(at[4], at[5]) : first;
        }
        return path.toString();
    }

    @Override
    public void paint(Shape.RoundRect rect) {
        fill(AwtShapes.of(rect), rect.colour());
    }

    @Override
    public void paint(Shape.Polygon polygon) {
        fill(AwtShapes.through(polygon.points()), polygon.colour());
    }

    @Override
    public void paint(Shape.Line line) {
        colour("RG", line.colour());
        add("w [" + (line.dash() > 0 ? Decimals.of(line.dash()) : "") + "] 0 d", line.width());
        content.append(path(AwtShapes.through(line.points()), new AffineTransform()))
                .append("S\n");
    }

    @Override
    public void paint(Shape.Text text) {
        AwtFonts.TextLayout layout = AwtFonts.layOut(text);
        colour("rg BT", text.colour());
        add("Tm", text.style().size() * layout.squeeze(), 0, 0, -text.style().size(), layout.left(), text.baseline());
        layout.runs().forEach(run -> content.append(fonts.show(run)));
        content.append("ET\n");
    }

    @Override
    public void paint(Shape.Image image) {
        Optional<COSName> name = images.computeIfAbsent(
                image.bitmap(), bitmap -> AwtImages.decode(bitmap).map(pixels -> embed(bitmap, pixels)));
        if (name.isEmpty()) {
            image.standIn().forEach(shape -> shape.render(this));
            return;
        }
        Box box = image.bounds();
        content.append("q ");
        add("cm /" + name.get().getName() + " Do Q", box.width(), 0, 0, -box.height(), box.x(), box.bottom());
    }

    private COSName embed(Bitmap bitmap, BufferedImage pixels) {
        try {
            return new PDResources(resources)
                    .add(
                            bitmap.mediaType().equals("image/jpeg")
                                    ? JPEGFactory.createFromImage(document, pixels, JPEG_QUALITY)
                                    : LosslessFactory.createFromImage(document, pixels));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void fill(java.awt.Shape outline, Rgb colour) {
        colour("rg", colour);
        content.append(path(outline, new AffineTransform())).append("f\n");
    }

    private void colour(String operator, Rgb colour) {
        add(operator, colour.red() / 255.0, colour.green() / 255.0, colour.blue() / 255.0);
    }

    private void add(String operator, double... operands) {
        content.append(Decimals.of(operands)).append(' ').append(operator).append('\n');
    }
}
