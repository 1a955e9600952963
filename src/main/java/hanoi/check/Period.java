package hanoi.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Cuts a text into lines of one {@link Repeat} each, with whatever lies between them as lines of their own. */
final class Period implements Consumer<Line> {
    private final Repeat repeat;
    private final Consumer<Line> next;
    private List<Token> waiting = new ArrayList<>();
    private List<Line> homes = new ArrayList<>();
    private final List<Token> stray = new ArrayList<>();
    private @Nullable Line strayHome;
    private int gap;

    Period(Repeat repeat, Consumer<Line> next) {
        this.repeat = repeat;
        this.next = next;
    }

    @Override
    public void accept(Line line) {
        if (!repeat.spansLines() && !homes.isEmpty() && homes.get(0).number() != line.number()) {
            finish();
        }
        for (int i = 0; i < line.tokens().size(); i++) {
            Token token = line.tokens().get(i);
            waiting.add(gap == 0 ? token : token.after(gap));
            homes.add(line);
            gap = 0;
            if (waiting.size() == repeat.form().size()) {
                passWaiting();
            }
        }
        gap |= line.tail();
    }

    private void passWaiting() {
        if (!repeat.form().standsAt(waiting, 0)) {
            dropFirst();
            return;
        }
        passStray();
        next.accept(new Line(homes.get(0).piece(), waiting, 0));
        waiting = new ArrayList<>(waiting.size());
        homes = new ArrayList<>(homes.size());
    }

    /** Whether all that it was given has been passed on. */
    boolean isBetweenRepeats() {
        return waiting.isEmpty() && stray.isEmpty();
    }

    /** Passes on what is left at the end. */
    void finish() {
        while (!waiting.isEmpty()) {
            dropFirst();
        }
        passStray();
    }

    private void dropFirst() {
        Line home = homes.remove(0);
        if (strayHome != null && (strayHome.number() != home.number() || stray.size() > Repeat.LONGEST)) {
            passStray();
        }
        strayHome = home;
        stray.add(waiting.remove(0));
    }

    private void passStray() {
        if (strayHome != null) {
            String text = strayHome
                    .text()
                    .substring(Math.min(stray.get(0).at(), strayHome.text().length()));
            next.accept(new Line(new Piece(strayHome.number(), text, false), List.copyOf(stray), 0));
            stray.clear();
            strayHome = null;
        }
    }
}
