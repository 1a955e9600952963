package hanoi.export;

import hanoi.model.Progress;
import hanoi.picture.Handout;
import hanoi.picture.Ink;
import hanoi.picture.Picture;
import hanoi.picture.Point;
import hanoi.picture.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;

/** A handout as PDF, drawn with the format's own operators. */
final class PdfFile implements Shape.Brush {
    private final StringBuilder content = new StringBuilder();
    private final PdfFonts fonts;

    private PdfFile(PdfFonts fonts) {
        this.fonts = fonts;
    }

    static void write(Handout handout, OutputStream out, Progress progress) throws IOException {
        try (PDDocument document = new PDDocument()) {
            PdfFonts fonts = new PdfFonts();
            COSDictionary resources = new COSDictionary();
            Handout.Paper paper = handout.paper();
            for (int number = 0; number < handout.pages(); number++) {
                progress.reached((double) number / handout.pages());
                Picture picture = handout.page(number);
                PdfFile file = new PdfFile(fonts);
                // A page counts upwards from the bottom, and a picture downwards from the top.
                double scale = paper.width / picture.width();
                file.add("cm 1 J 1 j", scale, 0, 0, -scale, 0, paper.height);
                picture.shapes().forEach(shape -> shape.paintWith(file));
                PDPage page = new PDPage(new PDRectangle((float) paper.width, (float) paper.height));
                page.setContents(stream(document, file.content.toString()));
                page.setResources(new PDResources(resources));
                document.addPage(page);
            }
            resources.setItem(COSName.FONT, fonts.embed(document));
            document.getDocumentInformation().setTitle(handout.title());
            document.save(out);
        }
    }

    static PDStream stream(PDDocument document, String operators) throws IOException {
        return new PDStream(
                document,
                new ByteArrayInputStream(operators.getBytes(StandardCharsets.US_ASCII)),
                COSName.FLATE_DECODE);
    }

    /** The operators that trace {@code outline}. */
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
    public void paint(Shape.Slab slab) {
        fill(Outlines.of(slab), slab.ink());
    }

    @Override
    public void paint(Shape.Polygon polygon) {
        fill(Outlines.through(polygon.points()), polygon.ink());
    }

    @Override
    public void paint(Shape.Line line) {
        colour("RG", line.ink());
        add("w [" + (line.dash() > 0 ? Decimals.of(line.dash()) : "") + "] 0 d", line.width());
        content.append(path(Outlines.through(line.points()), new AffineTransform()))
                .append("S\n");
    }

    @Override
    public void paint(Shape.Text text) {
        Typefaces.Setting setting = Typefaces.set(text);
        colour("rg BT", text.ink());
        add("Tm", text.type().size() * setting.squeeze(), 0, 0, -text.type().size(), setting.left(), text.baseline());
        setting.runs().forEach(run -> content.append(fonts.show(run)));
        content.append("ET\n");
    }

    private void fill(java.awt.Shape outline, Ink ink) {
        colour("rg", ink);
        content.append(path(outline, new AffineTransform())).append("f\n");
    }

    private void colour(String operator, Ink ink) {
        add(operator, ink.red() / 255.0, ink.green() / 255.0, ink.blue() / 255.0);
    }

    private void add(String operator, double... operands) {
        content.append(Decimals.of(operands)).append(' ').append(operator).append('\n');
    }
}
