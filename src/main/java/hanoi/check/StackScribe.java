package hanoi.check;

import hanoi.model.Colour;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.support.Message;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the moves of a text that shows only the towers, by what changes from each snapshot to the next. */
final class StackScribe implements Scribe {

    private final Stacks stacks;

    private final List<String> labels;
    private final Gatherer gatherer;
    private final Transcript transcript = new Transcript();

    private final Census census;
    private boolean begun;
    private Reading.@Nullable Damage damage;

    /** @param start the puzzle's, since many programs print the towers only after each move */
    StackScribe(Stacks stacks, Position start, Optional<List<String>> pegs) {
        this.stacks = stacks;

        List<String> printed = stacks.first().labels();
        // Names that tell nothing stand in the order of printing.
        labels = printed.isEmpty()
                ? printed
                : List.copyOf(pegs.filter(printed::containsAll)
                        .orElseGet(() -> PegOrder.of(printed, true).get(0)));
        gatherer = new Gatherer(stacks.finder(), this::take);
        boolean coloured = stacks.first().trays().stream().anyMatch(tray -> tray.colour() != Colour.PLAIN);
        census = new Census(start, stacks.sizes(), coloured);
    }

    @Override
    public void accept(Piece piece) {
        gatherer.accept(piece);
    }

    private void take(Gatherer snapshot) {
        if (hasStopped()) {
            return;
        }
        count(snapshot);
        Optional<Sense.Step> move = census.takeMove();
        if (move.isPresent()) {
            transcript.add(snapshot.line(), move.get());
        } else if (census.hasChanged()) {
            damage = new Reading.Damage(
                    snapshot.line(), Message.of(begun ? "unread.jump" : "unread.start", snapshot.line()), false);
        }
        begun = true;
    }

    private void count(Gatherer shown) {

        int[] named = {pegOf(shown.label(0)), pegOf(shown.label(1)), pegOf(shown.label(2))};
        boolean allNamed = (1 << named[0] | 1 << named[1] | 1 << named[2]) == 0b111;
        for (int i = 0; i < PegOrder.PEGS; i++) {
            census.update(allNamed ? named[i] : i, shown.trays(i));
        }
    }

    /** The peg that a stack's label names, or -1. */
    private int pegOf(Optional<Token> label) {
        return label.isPresent() ? labels.indexOf(label.get().key()) : -1;
    }

    @Override
    public int moves() {
        return transcript.size();
    }

    @Override
    public boolean hasStopped() {
        return damage != null;
    }

    @Override
    public boolean isSure() {
        return moves() >= CONVINCING_MOVES && !hasStopped();
    }

    @Override
    public Reading finish(int lines) {
        gatherer.finish();
        List<String> names = labels.isEmpty()
                ? Peg.row(PegOrder.PEGS).stream().map(Peg::toString).toList()
                : PegOrder.spelt(
                        labels,
                        stacks.first().stacks().stream()
                                .flatMap(stack -> stack.label().stream())
                                .toList());
        return new Reading(
                transcript,
                Message.of("reading.stacks"),
                List.of(names),
                lines - gatherer.used(),
                Optional.of(stacks.stated()),
                Optional.ofNullable(damage),
                List.of(),
                false);
    }
}
