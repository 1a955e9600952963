package hanoi.check;

import hanoi.model.Colour;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Tray;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Which trays are on each peg, and what changes when they are shown again. Their order does not count: it may be either. */
final class Census {
    private static final List<Colour> COLOURS = List.of(Colour.values());

    /** The numbers that the text gives the sizes, from the smallest up. */
    private final int[] sizes;

    private final Trays[] pegs = {new Trays(), new Trays(), new Trays()};

    /** How many trays of each size and colour each peg has gained. Size 0 is for numbers that are no disk's. */
    private final int[] gains;

    /** The sum of the {@link #gains}, without their signs. */
    private int changes;

    /** Bounds the places of the gains that may not be zero. */
    private int lowest;

    private int highest;

    /** @param coloured whether the text shows colours */
    Census(Position start, List<Integer> sizes, boolean coloured) {
        this.sizes = sizes.stream().mapToInt(Integer::intValue).toArray();
        gains = new int[(sizes.size() + 1) * COLOURS.size() * PegOrder.PEGS];
        lowest = gains.length;
        for (Peg peg : start.pegs()) {
            for (Tray tray : start.tower(peg).trays()) {
                pegs[peg.index()].add(
                        tray.size() <= sizes.size() ? sizes.get(tray.size() - 1) : Integer.MIN_VALUE,
                        coloured ? tray.colour() : Colour.PLAIN);
            }
        }
    }

    /** Takes what a peg holds now. Nearly all of it is as before, whichever way up it is printed. */
    void update(int peg, Trays now) {
        Trays before = pegs[peg];
        int start = before.sharedStart(now);
        int end = before.sharedEnd(now, start);
        count(before, start, before.count() - end, peg, -1);
        count(now, start, now.count() - end, peg, 1);
        before.clear();
        before.addAll(now, 0, now.count());
    }

    @SuppressWarnings("EnumOrdinal") // It is only ever turned back into the colour.
    private void count(Trays trays, int first, int past, int peg, int gain) {
        for (int i = first; i < past; i++) {
            int size = Math.max(0, Arrays.binarySearch(sizes, trays.size(i)) + 1);
            // A zero that is no disk is an empty place in an array.
            if (size > 0 || trays.size(i) != 0) {
                int place = (size * COLOURS.size() + trays.colour(i).ordinal()) * PegOrder.PEGS + peg;
                changes += Math.abs(gains[place] + gain) - Math.abs(gains[place]);
                gains[place] += gain;
                lowest = Math.min(lowest, place);
                highest = Math.max(highest, place);
            }
        }
    }

    /** Since the last move that was taken. */
    boolean hasChanged() {
        return changes > 0;
    }

    /** The one move that explains all that has changed. Taking it leaves no change. */
    Optional<Sense.Step> takeMove() {
        int left = -1;
        int arrived = -1;
        for (int place = lowest; place <= highest; place++) {
            left = gains[place] < 0 ? place : left;
            arrived = gains[place] > 0 ? place : arrived;
        }
        int kind = left / PegOrder.PEGS;
        if (changes != 2 || left < 0 || arrived < 0 || kind != arrived / PegOrder.PEGS) {
            return Optional.empty();
        }
        gains[left] = 0;
        gains[arrived] = 0;
        changes = 0;
        lowest = gains.length;
        highest = 0;
        return Optional.of(new Sense.Step(
                left % PegOrder.PEGS,
                arrived % PegOrder.PEGS,
                kind / COLOURS.size(),
                COLOURS.get(kind % COLOURS.size())));
    }
}
