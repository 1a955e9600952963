package hanoi.check;

import hanoi.model.Colour;
import hanoi.model.Peg;
import hanoi.model.Phrase;
import hanoi.model.Position;
import hanoi.model.Tray;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the moves of a text that shows only the towers, by what changes from each snapshot to the next. */
final class StackScribe implements Scribe {
    private static final List<Colour> COLOURS = List.of(Colour.values());

    private final Stacks stacks;
    private final int[] sizes;
    private final List<String> labels;
    private final Gatherer gatherer;
    private final Transcript transcript = new Transcript();

    /** How many trays there are of each size and colour on each peg. Their order is not kept, as it may be either. */
    private int[] census;

    private int[] next;
    private boolean begun;
    private Reading.@Nullable Damage damage;

    /** @param start the puzzle's, since many programs print the towers only after each move */
    StackScribe(Stacks stacks, Position start, Optional<List<String>> pegs) {
        this.stacks = stacks;
        sizes = stacks.sizes().stream().mapToInt(Integer::intValue).toArray();
        List<String> printed = stacks.first().labels();
        // Names that tell nothing stand in the order of printing.
        labels = printed.isEmpty()
                ? printed
                : List.copyOf(pegs.filter(printed::containsAll)
                        .orElseGet(() -> PegOrder.of(printed, true).get(0)));
        gatherer = new Gatherer(stacks.finder(), this::take);
        boolean coloured = stacks.first().trays().stream().anyMatch(tray -> tray.colour() != Colour.PLAIN);
        // Size 0 is for numbers that are no disk's.
        census = new int[(sizes.length + 1) * COLOURS.size() * PegOrder.PEGS];
        next = census.clone();
        for (Peg peg : start.pegs()) {
            for (Tray tray : start.tower(peg).trays()) {
                int size = tray.size() <= sizes.length ? tray.size() : 0;
                census[place(size, coloured ? tray.colour() : Colour.PLAIN, peg.index())]++;
            }
        }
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
        int left = -1;
        int arrived = -1;
        int changes = 0;
        for (int i = nextChange(0); i >= 0; i = nextChange(i + 1)) {
            changes += Math.abs(next[i] - census[i]);
            left = next[i] < census[i] ? i : left;
            arrived = next[i] > census[i] ? i : arrived;
        }
        int kind = left / PegOrder.PEGS;
        if (changes == 2 && left >= 0 && arrived >= 0 && kind == arrived / PegOrder.PEGS) {
            transcript.add(
                    snapshot.line(),
                    left % PegOrder.PEGS,
                    arrived % PegOrder.PEGS,
                    kind / COLOURS.size(),
                    COLOURS.get(kind % COLOURS.size()));
        } else if (changes > 0) {
            damage = new Reading.Damage(
                    snapshot.line(), Phrase.of(begun ? "unread.jump" : "unread.start", snapshot.line()), false);
        }
        begun = true;
        int[] spare = census;
        census = next;
        next = spare;
    }

    private void count(Gatherer shown) {
        Arrays.fill(next, 0);
        int[] named = {pegOf(shown.label(0)), pegOf(shown.label(1)), pegOf(shown.label(2))};
        boolean allNamed = (1 << named[0] | 1 << named[1] | 1 << named[2]) == 0b111;
        for (int i = 0; i < PegOrder.PEGS; i++) {
            count(shown.trays(i), allNamed ? named[i] : i);
        }
    }

    private void count(Trays trays, int peg) {
        for (int i = 0; i < trays.count(); i++) {
            int size = sizeOf(trays.size(i));
            // A zero that is no disk is an empty place in an array.
            if (size > 0 || trays.size(i) != 0) {
                next[place(size, trays.colour(i), peg)]++;
            }
        }
    }

    /** The peg that a stack's label names, or -1. */
    private int pegOf(Optional<Token> label) {
        return label.isPresent() ? labels.indexOf(label.get().key()) : -1;
    }

    /** From 1 up, however the text numbers the disks. */
    private int sizeOf(int number) {
        boolean usual = number >= 1 && number <= sizes.length && sizes[number - 1] == number;
        return usual ? number : Math.max(0, Arrays.binarySearch(sizes, number) + 1);
    }

    @SuppressWarnings("EnumOrdinal") // It is only ever turned back into the colour.
    private static int place(int size, Colour colour, int peg) {
        return (size * COLOURS.size() + colour.ordinal()) * PegOrder.PEGS + peg;
    }

    private int nextChange(int from) {
        int offset = Arrays.mismatch(census, from, census.length, next, from, next.length);
        return offset < 0 ? -1 : from + offset;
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
                Phrase.of("reading.stacks"),
                List.of(names),
                lines - gatherer.used(),
                Optional.of(stacks.stated()),
                Optional.ofNullable(damage),
                List.of(),
                false);
    }
}
