package hanoi.timeline;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;

/** Runs a solver the obvious way, one line after another, and keeps every moment: what a seek must agree with. */
public final class Replay implements StepRecorder {
    /** One call as it ran. Its frame is known only once it has returned, so moments are put together afterwards. */
    public static final class Invocation {
        public final List<Invocation> children = new ArrayList<>();
        public Frame frame;
    }

    public final List<Move> moves = new ArrayList<>();
    public final List<Invocation> invocations = new ArrayList<>();
    private final List<Supplier<Moment>> lines = new ArrayList<>();
    private final Deque<Invocation> stack = new ArrayDeque<>();
    private Position position;

    public Replay(Position start, Call root) {
        position = start;
        lines.add(() -> Moment.start(start));
        enter(root, new Invocation());
    }

    /** The start, and then the moment after each line. */
    public List<Moment> moments() {
        return lines.stream().map(Supplier::get).toList();
    }

    @Override
    public void pass(String line) {
        note(line, Event.Passed::new);
    }

    @Override
    public void move(String line, Peg from, Peg to) {
        TrayMove trayMove = new TrayMove(position.tower(from).top(), new Move(from, to));
        position = position.after(trayMove.move());
        moves.add(trayMove.move());
        note(line, () -> new Event.Moved(trayMove));
    }

    @Override
    public void call(String line, Call call) {
        if (call.inline()) {
            call.emit(this);
            return;
        }
        Invocation invocation = new Invocation();
        stack.getLast().children.add(invocation);
        note(line, () -> new Event.Calling(invocation.frame));
        enter(call, invocation);
        note(line, () -> new Event.Returned(invocation.frame));
    }

    private void enter(Call call, Invocation invocation) {
        BigInteger first = BigInteger.valueOf(moves.size() + 1L);
        BigInteger entry = BigInteger.valueOf(lines.size());
        invocations.add(invocation);
        stack.addLast(invocation);
        note(Moment.ENTRY, Event.Entered::new);
        call.emit(this);
        stack.removeLast();
        invocation.frame =
                new Frame(call, first, BigInteger.valueOf(moves.size()), entry, BigInteger.valueOf(lines.size() - 1L));
    }

    private void note(String tag, Supplier<Event> event) {
        BigInteger moved = BigInteger.valueOf(moves.size());
        BigInteger executed = BigInteger.valueOf(lines.size());
        Position now = position;
        List<Invocation> calls = List.copyOf(stack);
        lines.add(() -> new Moment(
                moved,
                executed,
                now,
                event.get(),
                calls.stream().map(invocation -> invocation.frame).toList(),
                tag));
    }
}
