package hanoi.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Learns the wordings that first come after the sample, such as that of the largest disk's one move. It asks of them
 * what {@link Style} would have, and so holds a line back until the next one shows whether the moves go on.
 */
final class LateWordings implements BiConsumer<Line, Sense> {
    private static final int MOST = 100;

    private record Held(Line line, Form form) {}

    private final Style style;
    private final List<String> pegs;
    private final int sampled;
    private final BiConsumer<Line, Sense> next;
    private final List<Form> learnt = new ArrayList<>();
    private @Nullable Held held;

    /** @param sampled the last line that the style has seen */
    LateWordings(Style style, List<String> pegs, int sampled, BiConsumer<Line, Sense> next) {
        this.style = style;
        this.pegs = pegs;
        this.sampled = sampled;
        this.next = next;
    }

    @Override
    public void accept(Line line, Sense sense) {
        if (sense == Sense.Other.UNKNOWN && line.number() > sampled) {
            consider(line);
            return;
        }
        if (held != null && sense != Sense.Other.ASIDE && sense != Sense.Other.REMARK) {
            release(style.allowsOnce(held.form(), held.line().tokens(), sense instanceof Sense.Step));
        }
        next.accept(line, sense);
    }

    private void consider(Line line) {
        if (held != null && held.form().fits(line.tokens())) {
            release(true);
        }
        Optional<Form> known = Form.firstFitting(learnt, line.tokens());
        if (known.isPresent()) {
            accept(line, Sense.of(line.tokens(), known.get(), pegs));
            return;
        }
        finish();
        Optional<Form> form = learnt.size() < MOST ? style.wordingOf(line, pegs) : Optional.empty();
        if (form.isPresent()) {
            held = new Held(line, form.get());
        } else {
            next.accept(line, Sense.Other.UNKNOWN);
        }
    }

    private void release(boolean isMove) {
        if (held != null) {
            if (isMove) {
                learnt.add(held.form());
            }
            Line line = held.line();
            Sense sense = isMove ? Sense.of(line.tokens(), held.form(), pegs) : Sense.Other.UNKNOWN;
            held = null;
            next.accept(line, sense);
        }
    }

    /** Passes on a line that no move has followed. */
    void finish() {
        release(held != null && style.allowsOnce(held.form(), held.line().tokens(), false));
    }

    List<Form> learnt() {
        return learnt;
    }
}
