package hanoi.check;

import hanoi.support.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes down the lines that are in a {@link Style}, passes over the rest, and stops at one that is neither clearly. */
final class MoveScribe implements Scribe {
    /** A line as it was first seen, without any towers. */
    private record Seen(Line messages, Sense sense) {}

    private final Cutter cutter;
    private final SeenLines<Seen> seen;
    private final Optional<SeenRepeats> period;
    private final Optional<Splitter> splitter;
    private final LateWordings late;
    private final boolean spansLines;
    private final Style style;
    private final List<String> pegs;
    private final List<List<String>> orders;
    private final Transcript transcript = new Transcript();
    private final Embedded embedded;
    private final OtherLines others;
    private int linesRead;
    private int latestLine;

    /** The line on which the last move ended. */
    private int lastLine;

    private boolean stopped;
    private boolean hasGuessed;

    /**
     * @param repeat the pattern of the moves, if they are not one to a line
     * @param pegs the keys of the pegs' names, from left to right
     * @param orders as in {@link Reading}
     * @param sampled the line after which further wordings are learnt
     */
    MoveScribe(
            Cutter cutter,
            Optional<Repeat> repeat,
            Style style,
            List<String> pegs,
            List<List<String>> orders,
            Optional<StatedCount> stated,
            int sampled) {
        this.cutter = cutter;
        this.pegs = List.copyOf(pegs);
        seen = new SeenLines<>(this::study, cutter.tokeniser(), pegs);
        period = repeat.map(found -> new SeenRepeats(found, line -> Sense.of(line, style, this.pegs), this::read));
        splitter = repeat.map(found -> new Splitter(found.lead(), pegs));
        spansLines = repeat.filter(Repeat::spansLines).isPresent();
        late = new LateWordings(style, this.pegs, sampled, this::read);
        this.style = style;
        this.orders = orders;
        NamedPegs named = new NamedPegs(this.pegs, orders.get(0));
        embedded = new Embedded(style, named);
        others = new OtherLines(style, named, repeat.isPresent(), transcript, stated);
    }

    private Seen study(Piece piece) {
        // A piece of its own, so that the buffer it came from is not kept with it.
        Line messages = cutter.tokeniser().line(new Piece(piece.number(), piece.text(), piece.continues()));
        return new Seen(messages, period.isPresent() ? Sense.Other.UNKNOWN : Sense.of(messages, style, pegs));
    }

    @Override
    public void accept(Piece piece) {
        latestLine = piece.number();
        Piece messages = cutter.withoutStacks(piece);
        if (splitter.isPresent() && messages.length() > Memory.LONGEST) {
            for (Piece part : splitter.get().parts(messages)) {
                accept(part, part);
            }
        } else {
            accept(messages, piece);
        }
    }

    private void accept(Piece messages, Piece piece) {
        Seen known = seen.of(messages);
        Line line = Cutter.widened(known.messages(), piece);
        if (period.isPresent()) {
            period.get().accept(line);
        } else {
            late.accept(line, known.sense());
        }
    }

    private void read(Line line, Sense sense) {
        if (stopped) {
            return;
        }
        if (sense instanceof Sense.Step step) {
            take(step, line);
        } else if (sense == Sense.Other.REMARK ? moves() == 0 : sense != Sense.Other.ASIDE) {
            guess(line, sense);
        }
    }

    private void guess(Line line, Sense sense) {
        hasGuessed |= moves() > 0;
        if (sense == Sense.Other.MISFILLED) {
            others.passMisfilled(line);
            return;
        }
        List<Sense> steps = embedded.in(line, moves() > 0);
        if (steps.isEmpty()) {
            others.passOver(line, line.number() == lastLine);
        }
        steps.forEach(step -> read(line, step));
    }

    private void take(Sense.Step step, Line line) {
        stopped = others.hasSuspect();
        if (!stopped) {
            transcript.add(line.number(), step);
            int end = spansLines ? latestLine : line.number();
            linesRead += end - Math.max(lastLine, line.number() - 1);
            lastLine = end;
        }
    }

    @Override
    public int moves() {
        return transcript.size();
    }

    @Override
    public boolean hasStopped() {
        return stopped;
    }

    @Override
    public boolean isSure() {
        // In a short sample, a second wording may be only the echo of the first.
        int forms = style.forms().size();
        return !hasGuessed && !stopped && moves() >= (forms == 1 ? CONVINCING_MOVES : forms * Style.LONG_SAMPLE);
    }

    @Override
    public Reading finish(int lines) {
        period.ifPresent(SeenRepeats::finish);
        late.finish();
        Optional<Reading.Damage> damage = others.damage(stopped);
        Message layout = Stream.concat(style.forms().stream(), late.learnt().stream())
                .map(Form::description)
                .distinct()
                .reduce((one, other) -> Message.of("reading.or", one, other))
                .orElseThrow();
        return new Reading(
                transcript,
                layout,
                orders,
                lines - linesRead,
                others.stated(),
                damage,
                damage.isPresent() ? List.of() : others.doubts(),
                others.showCrash());
    }
}
