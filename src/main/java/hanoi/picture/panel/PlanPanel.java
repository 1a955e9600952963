package hanoi.picture.panel;

import hanoi.mode.PlanCursor;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.Plan;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Tells the current stage of the plan as a storyboard, with a card for each step. The other stages are folded into a row
 * each, and so are the calls further out when one has been opened. A click on a card or a row goes there.
 */
final class PlanPanel extends Panel {
    private static final double ROW_HEIGHT = 33;
    private static final double MIN_CARD_HEIGHT = 57;
    private static final double MAX_CARD_HEIGHT = 160;

    /** No more earlier stages or callers than this are listed, so that the current stage stays in view. */
    private static final int MAX_ROWS_ABOVE = 2;

    private final ScrollPosition scroll = new ScrollPosition();

    @Override
    public void scroll(int rows, Point at) {
        scroll.scrollBy(rows);
    }

    @Override
    void draw(PictureBuilder picture, Workspace workspace, Box area) {
        double unit = picture.unit;
        PlanCursor cursor = workspace.stepping().planCursor();
        Moment moment = workspace.player().moment();
        Plan plan = cursor.plan(moment);
        Optional<Plan.Step> current = plan.stepAt(moment);
        Plan.Stage stage = current.map(plan::stageOf).orElse(plan.stages().get(0));
        int index = plan.stages().indexOf(stage);
        List<Plan.Stage> later = plan.stages().subList(index + 1, plan.stages().size());

        // A long stage needs the room more than the rows do.
        int rowsThatFit = (int) ((area.height() / unit - 30 - stage.steps().size() * MIN_CARD_HEIGHT) / ROW_HEIGHT);
        int above = Math.max(1, Math.min(MAX_ROWS_ABOVE, rowsThatFit - 2));
        double y = drawCallers(picture, workspace, cursor.path(moment), above, area);
        for (Plan.Stage earlier : plan.stages().subList(Math.max(0, index - above), index)) {
            y = drawRow(picture, earlier, area.below(y), goTo(earlier));
        }
        y = drawTitle(picture, stage, area.below(y));

        int laterRows = Math.min(later.size(), Math.max(1, Math.min(3, rowsThatFit - Math.min(above, index) - 1)));
        boolean introduced = laterRows > 0 && rowsThatFit > 1;
        double laterHeight = (laterRows + (introduced ? 1 : 0)) * ROW_HEIGHT * unit;
        y = drawCards(
                picture,
                workspace,
                stage,
                current,
                new Box(area.x(), y, area.width(), area.bottom() - y - laterHeight));
        if (introduced) {
            String then = picture.messages.get(stage.title().form("then"));
            TextStyle style = picture.style(Typeface.REGULAR, 15.5, picture.palette.text());
            picture.text(then, area.x() + 2 * unit, y + 15 * unit, style.shrunkToFit(then, area.width() - 4 * unit));
            y += ROW_HEIGHT * unit;
        }
        for (int i = 0; i < later.size() && y + (ROW_HEIGHT - 5) * unit < area.bottom(); i++) {
            y = drawRow(picture, later.get(i), area.below(y), goTo(later.get(i)));
        }
    }

    private static Consumer<Workspace> goTo(Plan.Stage stage) {
        return workspace -> workspace
                .player()
                .seek(stage.steps().get(0).end(workspace.player().timeline()));
    }

    /** The calls that the opened one is inside. A click closes it again. */
    private static double drawCallers(
            PictureBuilder picture, Workspace workspace, List<Frame> path, int rows, Box area) {
        double y = area.y();
        for (int level = Math.max(0, path.size() - 1 - rows); level < path.size() - 1; level++) {
            int depth = level;
            Plan.Stage caller =
                    workspace.player().timeline().plan(path.get(level)).stages().get(0);
            y = drawRow(
                    picture,
                    caller,
                    area.below(y),
                    clicked -> clicked.stepping().planCursor().follow(depth));
        }
        return y;
    }

    private static double drawTitle(PictureBuilder picture, Plan.Stage stage, Box area) {
        drawNameAndCost(
                picture,
                stage,
                picture.style(Typeface.BOLD, 20, picture.palette.text()),
                new Box(area.x() + 2 * picture.unit, area.y(), area.width() - 4 * picture.unit, 24 * picture.unit));
        return area.y() + 30 * picture.unit;
    }

    private static double drawRow(PictureBuilder picture, Plan.Stage stage, Box area, Consumer<Workspace> onClick) {
        double unit = picture.unit;
        Box box = new Box(area.x(), area.y(), area.width(), (ROW_HEIGHT - 5) * unit);
        picture.card(box, 7 * unit, picture.palette.background(), picture.palette.border(), unit);
        drawNameAndCost(
                picture, stage, picture.style(Typeface.REGULAR, 16, picture.palette.text()), box.grown(-11 * unit));
        picture.hotspot(box, () -> StepCard.range(picture.messages, stage), onClick);
        return area.y() + ROW_HEIGHT * unit;
    }

    private static void drawNameAndCost(PictureBuilder picture, Plan.Stage stage, TextStyle style, Box line) {
        String cost = StepCard.cost(picture.messages, stage);
        TextStyle muted = picture.style(Typeface.REGULAR, 14, picture.palette.muted());
        picture.text(cost, new Point(line.right(), line.centre().y()), Shape.Align.RIGHT, muted);
        String name = picture.messages.capitalised(stage.title());
        picture.text(
                name,
                line.x(),
                line.centre().y(),
                style.shrunkToFit(name, line.width() - muted.width(cost) - 10 * picture.unit));
    }

    /** Draws as many cards as fit, around the current one, and gives the y where they end. */
    private double drawCards(
            PictureBuilder picture, Workspace workspace, Plan.Stage stage, Optional<Plan.Step> current, Box area) {
        List<Plan.Step> steps = stage.steps();
        int visible = Math.max(1, Math.min(steps.size(), (int) (area.height() / (MIN_CARD_HEIGHT * picture.unit))));
        double pitch = Math.min(MAX_CARD_HEIGHT * picture.unit, area.height() / visible);
        scroll.resetIfChanged(stage);
        int first = scroll.first(current.map(steps::indexOf).orElse(0), steps.size(), visible);
        for (int i = 0; i < visible; i++) {
            Plan.Step step = steps.get(first + i);
            new StepCard(picture, workspace, step)
                    .draw(
                            new Box(area.x(), area.y() + i * pitch, area.width(), pitch - 5 * picture.unit),
                            current.equals(Optional.of(step)));
        }
        scroll.drawThumb(picture, area, BigInteger.valueOf(steps.size()), visible);
        return area.y() + visible * pitch;
    }
}
