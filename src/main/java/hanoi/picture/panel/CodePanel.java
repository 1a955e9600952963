package hanoi.picture.panel;

import hanoi.mode.ProgramMode;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.program.ProgramTimeline;
import hanoi.program.fault.Fault;
import hanoi.program.trace.SourceFile;
import hanoi.program.trace.SourceLine;
import hanoi.program.trace.StudentProgram;
import hanoi.solver.listing.Listing;
import hanoi.solver.listing.Notation;
import hanoi.solver.route.RouteFinder;
import hanoi.timeline.Frame;
import hanoi.timeline.FrameState;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Shows the code of the running function with its current line highlighted, and the call stack below it. */
public final class CodePanel extends Panel {

    /** The code may always use this fraction of the height, however deep the stack is. */
    private static final double MIN_CODE_SHARE = 0.58;

    /** A student's source is long, and has to leave room for the table of a faulty call. */
    private static final double MIN_SOURCE_SHARE = 0.42;

    /** Enough rows for a class to see the next few steps coming. */
    private static final int ROWS_AROUND_STEP = 9;

    private final ScrollPosition codeScroll = new ScrollPosition(ROWS_AROUND_STEP);
    private final ScrollPosition stackScroll = new ScrollPosition();

    private double stackTop;

    @Override
    public void scroll(int rows, Point at) {
        (at.y() < stackTop ? codeScroll : stackScroll).scrollBy(rows);
    }

    @Override
    void draw(PictureBuilder picture, Workspace workspace, Box area) {
        if (workspace.mode() instanceof ProgramMode program) {
            drawProgram(picture, workspace, program, area);
            return;
        }
        if (workspace.setup().algorithm().isEmpty()) {
            picture.heading(picture.messages.get("code.none"), area.x(), area.y() + 6 * picture.unit);
            picture.paragraph(
                    picture.messages.get(RouteFinder.to(workspace.puzzle()).explanation()),
                    area.below(area.y() + 22 * picture.unit),
                    picture.style(Typeface.REGULAR, 19, picture.palette.text()));
            return;
        }
        Moment moment = workspace.player().moment();
        Timeline timeline = workspace.player().timeline();
        Frame frame =
                workspace.stepping().selection().at(moment).or(timeline::root).orElseThrow();
        Notation notation = workspace.boardNotation();
        Listing listing = workspace.setup().listing(notation);
        CodeView code = new CodeView(
                notation.language(),
                listing.lines(frame.signature().name(), notation, picture.messages::get),
                listing.functions(notation, picture.messages::get),
                FrameState.of(timeline, moment, frame).tag(),
                "");
        double stackNeeds = 36 * picture.unit
                + Math.max(1, moment.stack().size())
                        * (new FrameCard(picture, workspace, area.width()).height() + 5 * picture.unit);
        stackTop = drawCode(picture, code, area, Math.max(area.height() * MIN_CODE_SHARE, area.height() - stackNeeds));
        drawStack(picture, workspace, area.below(stackTop));
    }

    /** The file of the call that is pointed out, or else the faulty or the first one, over the calls. */
    private void drawProgram(PictureBuilder picture, Workspace workspace, ProgramMode mode, Box area) {
        if (mode.source().isEmpty()) {
            return;
        }
        StudentProgram program = mode.source().get().program();
        Moment moment = workspace.player().moment();
        Optional<Frame> frame = workspace.stepping().selection().at(moment);
        Optional<ProgramTimeline.CallState> state =
                frame.map(shown -> mode.shown().orElseThrow().timeline().stateOf(moment, shown));
        Optional<SourceLine> faulty =
                mode.shown().flatMap(run -> run.checked().fault()).map(Fault::line);
        SourceFile file = state.map(at -> at.call().header().file())
                .or(() -> faulty.map(SourceLine::file))
                .orElse(program.files().get(0));
        int faultyLine = faulty.filter(line -> line.file().equals(file))
                .map(SourceLine::number)
                .orElse(0);
        boolean atFault =
                mode.shown().flatMap(run -> run.faultAt(moment)).isPresent() && frame.equals(moment.innermost());
        int line = atFault && faultyLine > 0
                ? faultyLine
                : state.map(ProgramTimeline.CallState::line).orElse(0);

        TextStyle title = picture.style(Typeface.BOLD, 15, picture.palette.text());
        picture.text(
                title.clip(file.name(), area.width()), area.x() + 2 * picture.unit, area.y() + 5 * picture.unit, title);
        Box below = area.below(area.y() + 20 * picture.unit);
        Optional<TracedStack> stack =
                mode.shown().map(run -> new TracedStack(picture, run, moment, frame, area.width()));
        double room = Math.max(
                below.height() * MIN_SOURCE_SHARE,
                below.height() - stack.map(TracedStack::wantedHeight).orElse(0.0));
        stackTop = drawCode(picture, CodeView.of(program.language(), file, line, faultyLine), below, room);
        stack.ifPresent(calls -> calls.draw(area.below(stackTop + 8 * picture.unit), stackScroll));
    }

    /** Draws as many rows as fit in the height {@code room} at the top of {@code area}, and returns the y under them. */
    private double drawCode(PictureBuilder picture, CodeView code, Box area, double room) {
        double padding = 7 * picture.unit;
        CodePainter painter = new CodePainter(
                picture, code, area.width() - 3 * padding, MIN_CODE_SHARE * area.height() - 2 * padding);
        double rowHeight = painter.rowHeight();
        List<CodePainter.Row> rows = painter.rows(code.lines());
        int visible = Math.max(1, Math.min(rows.size(), (int) ((room - 2 * padding) / rowHeight)));
        Box box = new Box(area.x(), area.y(), area.width(), visible * rowHeight + 2 * padding);
        picture.card(box, 7 * picture.unit, picture.palette.background(), picture.palette.border(), picture.unit);
        int first = codeScroll.first(code.tag().isEmpty() ? 0 : middleOfStep(rows, code.tag()), rows.size(), visible);
        for (int i = first; i < Math.min(rows.size(), first + visible); i++) {
            Box line = new Box(
                    box.x() + picture.unit,
                    box.y() + padding + (i - first) * rowHeight,
                    box.width() - 2 * picture.unit,
                    rowHeight);
            String tag = rows.get(i).line().tag();
            boolean isCurrent = !tag.isEmpty() && tag.equals(code.tag());
            if (!tag.isEmpty() && tag.equals(code.faultyTag())) {
                picture.faultyRow(line, isCurrent);
            } else if (isCurrent) {
                picture.highlightedRow(line, picture.palette.highlight(), picture.palette.accent());
            }
            painter.draw(
                    rows.get(i),
                    new Point(box.x() + 1.7 * padding, line.centre().y()));
        }
        codeScroll.drawThumb(picture, box, BigInteger.valueOf(rows.size()), visible);
        return box.bottom();
    }

    /**
     * The middle row of the code tagged {@code tag} and the comment above it. Scrolling keeps the rows in view on each
     * side of this one, and so the whole step.
     */
    private static int middleOfStep(List<CodePainter.Row> rows, String tag) {
        List<String> tags = rows.stream().map(row -> row.line().tag()).toList();
        int top = tags.indexOf(tag);
        while (top > 0 && rows.get(top - 1).line().isComment()) {
            top--;
        }
        return (top + tags.lastIndexOf(tag)) / 2;
    }

    /** Draws the call stack with the innermost call on top. A deep stack scrolls rather than shrinks. */
    private void drawStack(PictureBuilder picture, Workspace workspace, Box area) {
        double unit = picture.unit;
        Moment moment = workspace.player().moment();
        List<Frame> frames = moment.stack();
        picture.heading(picture.messages.get("stack.title", frames.size()), area.x(), area.y() + 19 * unit);
        Box list = new Box(area.x(), area.y() + 32 * unit, area.width(), area.height() - 32 * unit);
        if (frames.isEmpty()) {
            picture.paragraph(
                    picture.messages.get("stack.empty"),
                    list,
                    picture.style(Typeface.REGULAR, 15, picture.palette.muted()));
            return;
        }
        FrameCard card = new FrameCard(picture, workspace, area.width());
        double cardSpacing = card.height() + 5 * unit;
        int visible = Math.max(1, (int) ((list.height() + (MARGIN + 4) * unit) / cardSpacing));
        int focus = frames.size()
                - 1
                - frames.indexOf(workspace.stepping().selection().at(moment).orElseThrow());
        stackScroll.resetIfChanged(moment.lines());
        int first = stackScroll.first(focus, frames.size(), visible);
        for (int i = first; i < Math.min(frames.size(), first + visible); i++) {
            card.draw(
                    frames.get(frames.size() - 1 - i),
                    new Box(list.x(), list.y() + (i - first) * cardSpacing, list.width(), cardSpacing),
                    i == focus);
        }
        stackScroll.drawThumb(picture, list, BigInteger.valueOf(frames.size()), visible);
    }
}
