package hanoi.picture.panel;

import hanoi.mode.checking.DisplayedText;
import hanoi.mode.checking.ShownRun;
import hanoi.mode.explain.Narrator;
import hanoi.mode.explain.RunNarrator;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.program.ProgramTimeline;
import hanoi.program.fault.Fault;
import hanoi.solver.listing.NamedArguments;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Draws the calls of a student's program under its source. The call that is pointed out has a card with its variables and
 * its job, and each of the others a row. Before the first line and after the last, the verdict takes their place.
 */
final class TracedStack {
    private static final double ROW = 21;
    private static final double CALLER = 29;
    private static final int MAX_ROWS_OF_CALL = 2;
    private static final int MAX_ROWS_OF_VARIABLES = 3;
    private static final int MAX_TABLE_ROWS = 5;

    private final PictureBuilder picture;
    private final ShownRun run;
    private final Moment moment;
    private final Optional<Frame> chosen;
    private final double unit;
    private final double room;

    TracedStack(PictureBuilder picture, ShownRun run, Moment moment, Optional<Frame> chosen, double width) {
        this.picture = picture;
        this.run = run;
        this.moment = moment;
        this.chosen = chosen;
        unit = picture.unit;
        room = width - 24 * unit;
    }

    /** The same at every step of a run, so that the source above keeps its height. */
    double wantedHeight() {
        return (run.checked().fault().isPresent() ? 205 : 175) * unit;
    }

    void draw(Box area, ScrollPosition scroll) {
        if (chosen.isEmpty()
                || (run.isAtEnd(moment)
                        && moment.stack().size() == 1
                        && run.faultAt(moment).isEmpty())) {
            VerdictCard.draw(
                    picture, RunNarrator.verdict(run, moment), run.checked().report(), Optional.empty(), area);
            return;
        }
        double y = drawCard(chosen.get(), area) + 5 * unit;
        List<Frame> others = new ArrayList<>(moment.stack());
        others.remove(chosen.get());
        Collections.reverse(others);
        int visible = (int) ((area.bottom() + Panel.MARGIN * unit - y) / (CALLER * unit));
        if (visible < 1) {
            return;
        }
        scroll.resetIfChanged(moment.lines());
        int first = scroll.first(0, others.size(), visible);
        for (int i = first; i < Math.min(others.size(), first + visible); i++) {
            drawCaller(
                    others.get(i),
                    new Box(area.x(), y + (i - first) * CALLER * unit, area.width(), (CALLER - 4) * unit));
        }
        scroll.drawThumb(picture, area.below(y), BigInteger.valueOf(others.size()), visible);
    }

    /** Returns the y under the card. */
    private double drawCard(Frame frame, Box area) {
        ProgramTimeline.CallState state = run.timeline().stateOf(moment, frame);
        TextStyle bold = picture.style(Typeface.BOLD_CODE, 15, picture.palette.text());
        TextStyle plain = picture.style(Typeface.CODE, 14, picture.palette.text());
        TextStyle muted = picture.style(Typeface.REGULAR, 14, picture.palette.muted());
        List<String> call = rows(name(frame, true), bold, MAX_ROWS_OF_CALL);
        List<Fault.Row> table = run.checked()
                .fault()
                .filter(fault -> fault.call().filter(state.call()::equals).isPresent())
                .map(fault -> fault.rows()
                        .subList(0, Math.min(MAX_TABLE_ROWS, fault.rows().size())))
                .orElse(List.of());
        // An argument that is as it was given is in the call already.
        String changed = state.variables().stream()
                .filter(variable -> !variable.text()
                        .equals(picture.messages
                                .notation()
                                .arguments(frame.signature())
                                .get(variable.name())))
                .map(variable -> variable.name() + "=" + variable.text())
                .collect(Collectors.joining("  "));
        List<String> variables =
                changed.isEmpty() ? List.of() : rows(changed, plain, table.isEmpty() ? MAX_ROWS_OF_VARIABLES : 1);
        Message depth = Message.of("program.depth", moment.stack().indexOf(frame));
        Message job = frame.signature().hasPegs()
                ? Message.of(
                        "caption.joined",
                        Message.of(
                                "program.job",
                                Narrator.task(
                                        frame.signature(),
                                        run.checked().report().setup().puzzle())),
                        depth)
                : depth;
        int count = call.size() + variables.size() + 1 + (table.isEmpty() ? 0 : table.size() + 1);
        double row = Math.min(ROW * unit, (area.height() - 12 * unit) / count);
        Box card = new Box(area.x(), area.y(), area.width(), count * row + 12 * unit);
        picture.card(card, 7 * unit, picture.palette.background(), picture.palette.accent(), 2 * unit);
        double x = card.x() + 12 * unit;
        double y = drawRows(call, bold, x, card.y() + 6 * unit, row);
        y = drawRows(List.of(picture.messages.capitalised(job)), muted, x, y, row);
        y = drawRows(variables, plain, x, y, row);
        if (!table.isEmpty()) {
            new FaultTable(picture).draw(table, new Box(card.x() + 2 * unit, y, card.width() - 4 * unit, row));
        }
        return card.bottom();
    }

    private List<String> rows(String text, TextStyle style, int most) {
        return style.wrap(DisplayedText.printable(text), room * 1.12, most).stream()
                .map(row -> style.clip(row, room * 1.2))
                .toList();
    }

    private double drawRows(List<String> rows, TextStyle style, double x, double top, double height) {
        TextStyle fitted = style.withSize(Math.min(style.size(), 0.8 * height));
        for (String row : rows) {
            fitted = fitted.shrunkToFit(row, room);
        }
        for (int i = 0; i < rows.size(); i++) {
            picture.text(rows.get(i), x, top + (i + 0.5) * height, fitted);
        }
        return top + rows.size() * height;
    }

    private void drawCaller(Frame frame, Box box) {
        picture.card(box, 6 * unit, picture.palette.background(), picture.palette.border(), unit);
        ProgramTimeline.CallState state = run.timeline().stateOf(moment, frame);
        // Where a call would have gone on is not known if the run ended inside it.
        Message place = frame.equals(moment.innermost().orElseThrow())
                        || (state.nextLine().isEmpty() && !state.call().hasReturned())
                ? Message.of("program.is-at", state.line())
                : Message.of(
                        state.nextLine().isPresent() ? "stack.goes-on" : "stack.ends",
                        state.nextLine().orElse(state.line()));
        TextStyle muted = picture.style(Typeface.REGULAR, 13, picture.palette.muted());
        String status = picture.messages.get(place);
        picture.text(status, new Point(box.right() - 10 * unit, box.centre().y()), Shape.Align.RIGHT, muted);
        TextStyle code = picture.style(Typeface.CODE, 14, picture.palette.text());
        double width = room - muted.width(status) - 10 * unit;
        String call = code.clip(DisplayedText.printable(name(frame, false)), 1.15 * width);
        picture.text(call, box.x() + 12 * unit, box.centre().y(), code.shrunkToFit(call, width));
        picture.hotspot(
                box,
                () -> name(frame, true),
                clicked -> clicked.stepping().selection().pick(clicked.player().moment(), frame));
    }

    private String name(Frame frame, boolean withParameters) {
        CallSignature call = frame.signature();
        Notation notation = picture.messages.notation();
        if (ProgramTimeline.tracedCall(frame).function().isEmpty()) {
            return picture.messages.get("program.whole");
        }
        return withParameters ? call.name() + "(" + new NamedArguments(call).in(notation) + ")" : notation.call(call);
    }
}
