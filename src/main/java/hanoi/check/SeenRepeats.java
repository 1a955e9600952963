package hanoi.check;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Period} that need not cut the same move twice. {@link SeenLines} gives like lines the very same tokens, so
 * the lines of a move lead along a tree to what they meant last time. All others go the long way.
 */
final class SeenRepeats implements Consumer<Line> {
    private static final int MAX_BRANCHES = 20_000;
    private static final int MAX_HELD = 100;

    /** Stands for the lines that lead to it. */
    private static final class Branch {
        final IdentityHashMap<List<Token>, Branch> onward = new IdentityHashMap<>(2);
        final int tokens;
        final int tail;
        final Sense.@Nullable Step step;

        Branch(int tokens, int tail, Sense.@Nullable Step step) {
            this.tokens = tokens;
            this.tail = tail;
            this.step = step;
        }
    }

    private final Repeat repeat;
    private final Function<Line, Sense> meaning;
    private final BiConsumer<Line, Sense> next;
    private final Period period;
    private final Branch root = new Branch(0, 0, null);

    /** The lines that lead to the {@link #branch}. */
    private final List<Line> held = new ArrayList<>();

    private Branch branch = root;
    private int branches;

    /** @param next gets what a period would pass on, except that a move may come as the first of its lines */
    SeenRepeats(Repeat repeat, Function<Line, Sense> meaning, BiConsumer<Line, Sense> next) {
        this.repeat = repeat;
        this.meaning = meaning;
        this.next = next;
        period = new Period(repeat, line -> next.accept(line, meaning.apply(line)));
    }

    @Override
    public void accept(Line line) {
        if (!held.isEmpty() && !mayJoin(line)) {
            release();
        }
        if (!period.isBetweenRepeats()) {
            period.accept(line);
        } else if (!held.isEmpty() || !line.tokens().isEmpty()) {
            follow(line);
        }
    }

    private boolean mayJoin(Line line) {
        return held.size() < MAX_HELD && (repeat.spansLines() || held.get(0).number() == line.number());
    }

    private void follow(Line line) {
        held.add(line);
        Branch known = branch.onward.get(line.tokens());
        branch = known != null && known.tail == line.tail() ? known : grow(line);
        if (branch.step != null) {
            next.accept(held.get(0), branch.step);
            restart();
        } else if (branch.tokens >= repeat.form().size()) {
            release();
        }
    }

    private Branch grow(Line line) {
        int tokens = branch.tokens + line.tokens().size();
        Branch grown = new Branch(tokens, line.tail(), tokens == repeat.form().size() ? stepHeld() : null);
        // The tokens of a longer line never come again, and may be large.
        if (tokens <= repeat.form().size() && line.piece().length() <= Memory.LONGEST) {
            branch.onward.put(line.tokens(), grown);
            branches++;
        }
        if (branches > MAX_BRANCHES) {
            root.onward.clear();
            branches = 0;
        }
        return grown;
    }

    private Sense.@Nullable Step stepHeld() {
        List<Line> cut = new ArrayList<>();
        held.forEach(new Period(repeat, cut::add));
        return !cut.isEmpty() && meaning.apply(cut.get(0)) instanceof Sense.Step step ? step : null;
    }

    private void release() {
        held.forEach(period);
        restart();
    }

    private void restart() {
        held.clear();
        branch = root;
    }

    /** Passes on what is left at the end. */
    void finish() {
        release();
        period.finish();
    }
}
