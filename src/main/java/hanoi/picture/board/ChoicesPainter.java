package hanoi.picture.board;

import hanoi.mode.PredictMode;
import hanoi.mode.explain.Question;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import java.util.OptionalInt;

/** Draws the numbered choices of Predict's question under the board. A click on one gives that answer. */
record ChoicesPainter(PictureBuilder picture, PredictMode mode) {
    private static final double ROW = 52;

    /** The height that the choices take, in the picture's units. It is the same at every step, so the towers keep still. */
    static double height(PredictMode mode) {
        return (mode.isByLine() ? 2 : 1) * ROW + 8;
    }

    void draw(double left, double width) {
        double unit = picture.unit;
        mode.asked().or(mode::answered).ifPresent(question -> {
            int columns = mode.isByLine() ? 2 : question.choices().size();
            double pitch = (width + 10 * unit) / columns;
            for (int index = 0; index < question.choices().size(); index++) {
                int row = index / columns;
                Box box = new Box(
                        left + index % columns * pitch,
                        picture.height - (height(mode) - row * ROW) * unit,
                        pitch - 10 * unit,
                        (ROW - 8) * unit);
                drawChoice(question, index, box);
            }
        });
    }

    private void drawChoice(Question question, int index, Box box) {
        double unit = picture.unit;
        Palette palette = picture.palette;
        boolean isRight = mode.showsAnswer() && index == question.right();
        boolean isMarked = isRight || mode.wrongChoice().equals(OptionalInt.of(index));
        picture.card(
                box,
                9 * unit,
                palette.background(),
                isMarked ? picture.verdictColour(isRight) : palette.peg(),
                (isMarked ? 3 : 1.5) * unit);
        Point number = new Point(box.x() + 25 * unit, box.centre().y());
        if (isMarked) {
            picture.verdictIcon(number, 13 * unit, isRight);
        } else {
            picture.card(Box.around(number, 27 * unit, 27 * unit), 6 * unit, palette.panel(), palette.border(), unit);
            picture.centredText(Integer.toString(index + 1), number, picture.style(Typeface.BOLD, 17, palette.muted()));
        }
        Question.Choice choice = question.choices().get(index);
        String label = picture.messages.get(choice.label());
        Typeface face = choice.isCode() && !Typeface.needsChineseFont(label) ? Typeface.CODE : Typeface.REGULAR;
        TextStyle style = picture.style(face, 23, mode.showsAnswer() && !isRight ? palette.muted() : palette.text());
        picture.text(label, box.x() + 49 * unit, box.centre().y(), style.shrunkToFit(label, box.width() - 58 * unit));
        if (!mode.showsAnswer()) {
            picture.hotspot(box, () -> "", clicked -> mode.answer(index));
        }
    }
}
