package hanoi.check;

import hanoi.model.Colour;
import hanoi.model.Peg;
import hanoi.model.Phrase;
import hanoi.model.Position;
import hanoi.model.Tray;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the moves of a text that shows only the towers, by what changes from each snapshot to the next. */
final class StackScribe implements Scribe {
    private final Stacks stacks;
    private final List<Integer> sizes;
    private final List<String> labels;
    private final Snapshot.Gatherer gatherer;
    private final Transcript transcript = new Transcript();
    private List<List<Tray>> towers;
    private boolean begun;
    private Reading.@Nullable Damage damage;

    /** @param start the puzzle's, since many programs print the towers only after each move */
    StackScribe(Stacks stacks, Position start, Optional<List<String>> pegs) {
        this.stacks = stacks;
        sizes = stacks.sizes();
        List<String> printed = stacks.first().labels();
        // Names that tell nothing stand in the order of printing.
        labels = printed.isEmpty()
                ? printed
                : pegs.filter(printed::containsAll)
                        .orElseGet(() -> PegOrder.of(printed, true).get(0));
        gatherer = new Snapshot.Gatherer(stacks.style(), this::take);
        boolean coloured = stacks.first().trays().stream().anyMatch(tray -> tray.colour() != Colour.PLAIN);
        towers = start.towers().stream()
                .map(tower -> tower.trays().stream()
                        .map(tray -> coloured ? tray : Tray.plain(tray.size()))
                        .toList())
                .toList();
    }

    @Override
    public void accept(Line line) {
        gatherer.accept(line);
    }

    private void take(Snapshot snapshot) {
        if (hasStopped()) {
            return;
        }
        List<String> printed = snapshot.labels();
        boolean named = !labels.isEmpty() && printed.containsAll(labels);
        List<List<Tray>> next = IntStream.range(0, PegOrder.PEGS)
                .mapToObj(peg -> trays(snapshot.stacks().get(named ? printed.indexOf(labels.get(peg)) : peg)))
                .toList();
        List<Map.Entry<Integer, Tray>> left = missing(towers, next);
        List<Map.Entry<Integer, Tray>> arrived = missing(next, towers);
        int line = snapshot.line().number();
        if (left.size() == 1
                && arrived.size() == 1
                && left.get(0).getValue().equals(arrived.get(0).getValue())) {
            Tray tray = left.get(0).getValue();
            transcript.add(line, left.get(0).getKey(), arrived.get(0).getKey(), tray.size(), tray.colour());
        } else if (!left.isEmpty() || !arrived.isEmpty()) {
            damage = new Reading.Damage(line, Phrase.of(begun ? "unread.jump" : "unread.start", line), false);
        }
        begun = true;
        towers = next;
    }

    private List<Tray> trays(Stack stack) {
        return stack.trays().stream()
                .filter(tray -> tray.size() != 0 || sizes.contains(0))
                .map(tray -> new Tray(Collections.binarySearch(sizes, tray.size()) + 1, tray.colour()))
                .toList();
    }

    /** The trays that are on a peg in {@code these} and not in {@code those}, each with that peg. */
    private static List<Map.Entry<Integer, Tray>> missing(List<List<Tray>> these, List<List<Tray>> those) {
        List<Map.Entry<Integer, Tray>> missing = new ArrayList<>();
        for (int peg = 0; peg < these.size(); peg++) {
            if (these.get(peg).equals(those.get(peg))) {
                continue;
            }
            List<Tray> rest = new ArrayList<>(these.get(peg));
            those.get(peg).forEach(rest::remove);
            for (Tray tray : rest) {
                missing.add(Map.entry(peg, tray));
            }
        }
        return missing;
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
                : Sample.spelt(
                        labels,
                        stacks.first().stacks().stream()
                                .flatMap(stack -> stack.label().stream())
                                .toList());
        return new Reading(
                transcript,
                Phrase.of("reading.stacks"),
                List.of(names),
                lines - gatherer.used(),
                Optional.of(new StatedCount(sizes.size(), stacks.first().line().number())),
                Optional.ofNullable(damage),
                List.of(),
                false);
    }
}
