package hanoi.picture.board;

import hanoi.lesson.Slide;
import hanoi.mode.CompareMode;
import hanoi.mode.InteractiveMode;
import hanoi.mode.Mode;
import hanoi.mode.PanelId;
import hanoi.mode.PredictMode;
import hanoi.mode.ProgramMode;
import hanoi.mode.Workspace;
import hanoi.mode.checking.ShownRun;
import hanoi.model.Move;
import hanoi.model.Puzzle;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.program.fault.Fault;
import hanoi.text.Caption;
import hanoi.text.Voice;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Event;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import hanoi.timeline.TrayMove;
import hanoi.timeline.play.Flight;
import hanoi.timeline.play.Player;
import java.util.Optional;

/**
 * Draws the main picture: the caption at the top, the towers in the middle, and the scrubber at the bottom. The result is
 * a list of shapes, which the window or an export then renders.
 *
 * <pre>{@code
 * Workspace workspace = new Workspace(Setup.of(Catalogue.named("classic"), 3));
 * Appearance appearance = new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH));
 * Picture picture = Board.draw(workspace, appearance, 888, 582);    // three disks on peg A
 * }</pre>
 */
public final class Board {
    /** The fraction of an export's width that a panel usually takes from the board. */
    public static final double PANEL_SHARE = 0.33;

    /** Lengths are in pixels on a board of this size, and are scaled for any other. */
    private static final double DEFAULT_WIDTH = 888;

    private static final double DEFAULT_HEIGHT = 600;
    static final double MARGIN = 28;
    static final double CLEARANCE = 30;

    /** Room for two labelled arrows, one over the other. */
    private static final double FAULT_CLEARANCE = 56;

    private Board() {}

    public static Picture draw(Workspace workspace, Appearance appearance, double width, double height) {
        return draw(workspace, Optional.empty(), appearance, width, height);
    }

    /** Draws the board under the title and words of a lesson's {@code slide}, if there is one. */
    public static Picture draw(
            Workspace workspace, Optional<Slide> slide, Appearance appearance, double width, double height) {
        Optional<SlideLayout> layout = slide.map(
                shown -> new SlideLayout(shown, workspace.ownNotation(), appearance.palette(), width, height));
        double boardWidth = layout.map(SlideLayout::boardWidth).orElse(width);
        PictureBuilder picture =
                new PictureBuilder(boardWidth, height, unit(boardWidth, height), appearance.about(workspace));
        if (slide.isPresent() && slide.get().start().isEmpty()) {
            layout.orElseThrow().drawAlone(picture);
            return picture.build(appearance.palette().background());
        }
        Caption caption = Caption.of(workspace, picture.messages);
        Mode mode = workspace.mode();
        if (!picture.hasControls
                && mode instanceof PredictMode predicting
                && predicting.asked().isPresent()
                && caption.banner().isEmpty()) {
            // The detail says how to answer, which cannot be done on paper.
            caption = new Caption(caption.idea(), "", caption.counter(), "", caption.tone());
        }
        if (goalCardWidth(mode.puzzle()) > 0) {
            drawGoalCard(picture, mode);
        }
        if (layout.isPresent()) {
            layout.get().drawAroundBoard(picture, Voice.of(workspace, slide.orElseThrow()), caption);
        } else {
            CaptionPainter.draw(
                    picture,
                    caption,
                    MARGIN * picture.unit,
                    width - (2 * MARGIN + goalCardWidth(mode.puzzle())) * picture.unit);
        }
        double top = layout.map(SlideLayout::headerBottom).orElse(captionBottom(width, height));
        Picture board = drawUnder(top, picture, workspace, caption, slide, true);
        // What stands beside the board lies beyond the width that its painters were given.
        return new Picture(width, height, board.background(), board.shapes(), board.hotspots(), board.tracks());
    }

    /** Draws all but the caption, the slide's words and a question's choices, for a web page, which has those as text of its own. */
    public static Picture drawWithoutWords(Workspace workspace, Optional<Slide> slide, PictureBuilder picture) {
        boolean hasCard = goalCardWidth(workspace.puzzle()) > 0;
        if (hasCard) {
            drawGoalCard(picture, workspace.mode());
        }
        double top = hasCard ? CaptionPainter.HEIGHT * picture.unit : 0;
        return drawUnder(top, picture, workspace, Caption.of(workspace, picture.messages), slide, false);
    }

    private static Picture drawUnder(
            double top,
            PictureBuilder picture,
            Workspace workspace,
            Caption caption,
            Optional<Slide> slide,
            boolean drawsChoices) {
        boolean tells = Caption.isShown(workspace, slide);
        Mode mode = workspace.mode();
        if (mode instanceof CompareMode comparison) {
            new ComparisonPainter(picture, comparison, tells).draw(top);
        } else {
            Optional<ShownRun> run = runOf(mode);
            double height = picture.height - heightBelow(mode, slide, drawsChoices) * picture.unit;
            BoardGeometry usual = geometry(mode.puzzle(), top, picture.width, height, picture.unit);
            BoardGeometry geometry =
                    run.flatMap(shown -> shown.checked().fault()).isPresent()
                            ? BoardGeometry.withLane(mode.puzzle(), usual.area(), FAULT_CLEARANCE * picture.unit)
                            : usual;
            if (drawsChoices && mode instanceof PredictMode predicting) {
                new ChoicesPainter(picture, predicting)
                        .draw(usual.area().x(), usual.area().width());
            }
            if (prints(mode)) {
                new OutputPainter(picture)
                        .draw(
                                run.get(),
                                mode.player().moment(),
                                usual.area().x(),
                                usual.area().width());
            }
            drawTowers(picture, workspace, geometry, caption);
            if (mode.id().hasMoves() && tells) {
                drawChapters(picture, mode, geometry);
            }
            if (slide.isPresent() && tells) {
                Point start = new Point(usual.area().x(), height + 4 * picture.unit);
                CaptionPainter.drawCounter(picture, caption, start, usual.area().width());
            }
        }
        return picture.build(picture.palette.background());
    }

    /** The room under the scrubber, in the picture's units: for a slide's counter, and for a program's output or the choices. */
    private static double heightBelow(Mode mode, Optional<Slide> slide, boolean drawsChoices) {
        return (slide.isPresent() ? CaptionPainter.COUNTER_HEIGHT : 0)
                + (prints(mode) ? OutputPainter.HEIGHT : 0)
                + (drawsChoices && mode instanceof PredictMode predicting ? ChoicesPainter.height(predicting) : 0);
    }

    private static boolean prints(Mode mode) {
        return runOf(mode).filter(run -> !run.transcript().isEmpty()).isPresent();
    }

    /** While a question waits for its answer, nothing points back at the last move or on to the next. */
    private static boolean isAsking(Mode mode) {
        return mode instanceof PredictMode predicting && !predicting.showsAnswer();
    }

    private static Optional<ShownRun> runOf(Mode mode) {
        return mode instanceof ProgramMode program ? program.shown() : Optional.empty();
    }

    /** Where the towers are on a board of this size. */
    public static BoardGeometry geometry(Puzzle puzzle, double width, double height) {
        return geometry(puzzle, captionBottom(width, height), width, height, unit(width, height));
    }

    /** Where the towers are under {@code slide}, if there is one. */
    public static BoardGeometry geometry(
            Workspace workspace, Optional<Slide> slide, Appearance appearance, double width, double height) {
        Optional<SlideLayout> layout = slide.map(
                shown -> new SlideLayout(shown, workspace.ownNotation(), appearance.palette(), width, height));
        double boardWidth = layout.map(SlideLayout::boardWidth).orElse(width);
        double unit = unit(boardWidth, height);
        double top = layout.map(SlideLayout::headerBottom).orElse(captionBottom(width, height));
        return geometry(
                workspace.puzzle(), top, boardWidth, height - heightBelow(workspace.mode(), slide, true) * unit, unit);
    }

    private static BoardGeometry geometry(Puzzle puzzle, double top, double width, double height, double unit) {
        double used = Math.min(width - 2 * MARGIN * unit, 1300 * unit);
        double floor = height - (BasePainter.HEIGHT + ChapterBar.HEIGHT + 4) * unit;
        return BoardGeometry.withLane(puzzle, new Box((width - used) / 2, top, used, floor - top), CLEARANCE * unit);
    }

    /** The y under the caption of a board of this size. */
    public static double captionBottom(double width, double height) {
        return CaptionPainter.HEIGHT * unit(width, height);
    }

    static double unit(double width, double height) {
        // A narrow board has height to spare, and its text need not shrink quite as far as its width.
        return Math.min(width / DEFAULT_WIDTH * 1.25, height / DEFAULT_HEIGHT);
    }

    /** The width, before scaling, of the card beside the caption that shows a goal that labels cannot describe. */
    static double goalCardWidth(Puzzle puzzle) {
        return BasePainter.canLabelGoal(puzzle) ? 0 : 210;
    }

    private static void drawGoalCard(PictureBuilder picture, Mode mode) {
        double unit = picture.unit;
        Box card = new Box(picture.width - (MARGIN + 196) * unit, 14 * unit, 196 * unit, 98 * unit);
        String title = picture.messages.get(mode.isSolved() ? "goal.reached" : "goal.title");
        MiniBoard.drawCard(
                picture,
                card,
                title,
                mode.isSolved(),
                mode.puzzle(),
                mode.puzzle().goal());
    }

    private static void drawTowers(
            PictureBuilder picture, Workspace workspace, BoardGeometry geometry, Caption caption) {
        Mode mode = workspace.mode();
        Flight flight = mode.player().flight();

        CallHighlight call = CallHighlight.on(workspace);
        Optional<Fault.Row> wrongStep =
                runOf(mode).filter(run -> flight.landed()).flatMap(run -> run.wrongStepAt(flight.to()));
        TrayMarks marks = marks(workspace, call);
        TowerPainter towers = new TowerPainter(
                picture,
                geometry,
                wrongStep
                        .flatMap(Fault.Row::needed)
                        .map(job -> marks.outlining(job.sizes(), flight.to().position()))
                        .orElse(marks));
        BasePainter base = new BasePainter(picture, geometry);
        towers.drawPegs();
        call.drawParameterNames(picture, base);
        base.draw(mode.isSolved());
        if (BasePainter.canLabelGoal(mode.puzzle())) {
            base.drawGoal();
        }

        Optional<DraggedTrayPainter> dragged = workspace
                .dragState()
                .drag()
                .map(drag -> new DraggedTrayPainter(
                        picture, geometry, drag, flight.to().position()));
        if (workspace.dragState().held().isPresent() && mode instanceof InteractiveMode interactive) {
            dragged.orElseThrow().drawDropTargets(interactive, base);
        } else if (!caption.banner().isEmpty()) {
            new BannerPainter(picture, geometry).draw(caption.banner(), caption.tone());
        } else if (wrongStep.isPresent()) {
            new TrailPainter(picture, geometry).draw(wrongStep.get());
        } else if (mode.suggestion().isPresent()) {
            new TrailPainter(picture, geometry).draw(mode.suggestion().get());
        } else if (dragged.isEmpty() && !mode.player().isFast() && !isAsking(mode)) {
            trail(mode).ifPresent(new TrailPainter(picture, geometry)::draw);
        }
        dragged.ifPresentOrElse(
                tray -> towers.drawTrays(flight.to().position(), tray.drag().tray(), tray.centre()),
                () -> towers.drawTrays(flight));
    }

    private static void drawChapters(PictureBuilder picture, Mode mode, BoardGeometry geometry) {
        Player player = mode.player();
        Timeline timeline = player.timeline();
        Box bar = new Box(
                geometry.area().x(),
                geometry.floor() + BasePainter.HEIGHT * picture.unit,
                geometry.area().width(),
                ChapterBar.HEIGHT * picture.unit);
        new ChapterBar(picture, timeline, timeline.length(), bar)
                .draw(player.flight().to().moves(), !(mode instanceof PredictMode));
    }

    private static TrayMarks marks(Workspace workspace, CallHighlight call) {
        Mode mode = workspace.mode();
        Player player = mode.player();
        TrayMarks marks = mode.planStep()
                .filter(step -> !player.isFast()
                        && !mode.isSolved()
                        && step.firstMove().compareTo(player.moment().moves()) <= 0)
                .map(step -> TrayMarks.of(player.timeline(), player.flight(), step))
                .orElseGet(() -> TrayMarks.homeOnly(player.timeline(), player.flight()));
        Moment moment = player.moment();
        // A question is not given away, and a call that the user has picked stays pointed out.
        boolean followsLine = workspace.panels().visible() == PanelId.CODE
                && !isAsking(mode)
                && workspace.stepping().selection().picked(moment).isEmpty();
        return call.after()
                .map(running -> followsLine
                        ? marks.outliningLine(moment, running, mode.planStep())
                        : marks.outliningCall(running, moment.position()))
                .orElse(marks);
    }

    /** The last move, or the way of the tower that a call has just carried. */
    private static Optional<Move> trail(Mode mode) {
        Moment moment = mode.player().moment();
        if (moment.event() instanceof Event.Returned returned
                && returned.callee().makesMoves()
                && returned.callee().signature().hasPegs()
                && returned.callee().signature().written().isEmpty()) {
            CallSignature call = returned.callee().signature();
            return Optional.of(new Move(call.source(), call.target()));
        }
        return moment.trayMove().map(TrayMove::move);
    }
}
