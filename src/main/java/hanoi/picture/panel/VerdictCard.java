package hanoi.picture.panel;

import hanoi.check.Report;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.support.Message;
import hanoi.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws a report as a card: the verdict, its reason, the notes, and how the text was read. */
final class VerdictCard {
    private VerdictCard() {}

    /** Draws the verdict's card, shrinking the font until it fits in {@code area}, and returns its bottom y. */
    static double draw(PictureBuilder picture, Message heading, Report report, Optional<String> file, Box area) {
        double unit = picture.unit;
        Messages messages = picture.messages;
        List<String> paragraphs = Stream.of(
                        List.of(report.lead()),
                        report.afterLead(),
                        List.of(Message.of("check-mode.reading", report.reading())))
                .flatMap(List::stream)
                .map(messages::capitalised)
                .toList();
        Box inner = new Box(
                area.x() + 10 * unit, area.y() + 34 * unit, area.width() - 20 * unit, area.height() - 38 * unit);
        TextStyle style = picture.style(Typeface.REGULAR, 15, picture.palette.text());
        while (height(picture, paragraphs, style, inner) > inner.height() && style.size() > 6) {
            style = style.withSize(style.size() * 0.95);
        }
        Box card = new Box(area.x(), area.y(), area.width(), height(picture, paragraphs, style, inner) + 38 * unit);
        Rgb colour = picture.verdictColour(report.verdict().passes());
        picture.card(card, 7 * unit, picture.palette.background(), colour, 2 * unit);
        picture.verdictIcon(
                new Point(card.x() + 22 * unit, card.y() + 20 * unit),
                10 * unit,
                report.verdict().passes());
        String title = messages.get(heading);
        TextStyle bold = picture.style(Typeface.BOLD, 17, colour);
        picture.text(title, card.x() + 40 * unit, card.y() + 20 * unit, bold);
        TextStyle muted = picture.style(Typeface.REGULAR, 13, picture.palette.muted());
        file.ifPresent(name -> picture.text(
                muted.clip(name, card.width() - bold.width(title) - 64 * unit),
                new Point(card.right() - 12 * unit, card.y() + 20 * unit),
                Shape.Align.RIGHT,
                muted));
        double y = inner.y();
        for (int i = 0; i < paragraphs.size(); i++) {
            y = 4 * unit
                    + picture.paragraph(
                            paragraphs.get(i),
                            inner.below(y),
                            i == paragraphs.size() - 1 ? style.withColour(muted.colour()) : style);
        }
        return card.bottom();
    }

    private static double height(PictureBuilder picture, List<String> paragraphs, TextStyle style, Box area) {
        return paragraphs.stream()
                .mapToDouble(text -> picture.paragraphHeight(text, area.width(), style) + 4 * picture.unit)
                .sum();
    }
}
