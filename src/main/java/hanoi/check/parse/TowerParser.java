package hanoi.check.parse;

import hanoi.check.format.PrintedMove;
import hanoi.check.parse.ParsedOutput.Crash;
import hanoi.check.parse.ParsedOutput.Damage;
import hanoi.check.parse.ParsedOutput.Doubts;
import hanoi.check.token.PegOrder;
import hanoi.check.token.TokenLine;
import hanoi.check.towers.SnapshotCollector;
import hanoi.check.towers.TowerFormat;
import hanoi.check.towers.TowerSnapshot;
import hanoi.model.Colour;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Tray;
import hanoi.support.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a text that prints only the towers. Each move is the difference between one snapshot and the next. */
final class TowerParser extends OutputParser {
    private record PlacedTray(Peg peg, Tray tray) {}

    private final TowerFormat format;
    private final List<Integer> sizes;
    private final SnapshotCollector collector;

    /** The keys of the pegs' names from left to right, or nothing if the towers have no names. */
    private final List<String> pegNames;

    private List<PlacedTray> previous = new ArrayList<>();
    private int linesWithTowers;

    /** @param start the puzzle's start, since many programs print the towers only after each move */
    TowerParser(TowerFormat format, Position start, PegOrder order) {
        this.format = format;
        sizes = format.sizes();
        collector = format.collector(this::addSnapshot);
        List<String> printed = format.firstSnapshot().pegNames();
        // Names that do not show their order are taken in the order of printing.
        pegNames = printed.isEmpty()
                ? printed
                : order.given()
                        .filter(printed::containsAll)
                        .orElseGet(() -> order.possibleOrders(printed, true).get(0));
        boolean coloured = format.firstSnapshot().trays().stream().anyMatch(tray -> tray.colour() != Colour.PLAIN);
        for (Peg peg : start.pegs()) {
            for (Tray tray : start.tower(peg).trays()) {
                previous.add(new PlacedTray(peg, coloured ? tray : Tray.plain(tray.size())));
            }
        }
    }

    @Override
    void accept(TokenLine line) {
        collector.accept(line);
    }

    private void addSnapshot(TowerSnapshot snapshot) {
        boolean isFirst = linesWithTowers == 0;
        linesWithTowers += snapshot.lineCount();

        if (hasStopped()) {
            return;
        }
        List<PlacedTray> current = placedTrays(snapshot);
        // The order on a peg is ignored, since towers are printed either way up.
        List<PlacedTray> removed = new ArrayList<>(previous);
        List<PlacedTray> added = new ArrayList<>(current);
        current.forEach(removed::remove);
        previous.forEach(added::remove);
        if (removed.size() == 1
                && added.size() == 1
                && removed.get(0).tray().equals(added.get(0).tray())) {
            Tray tray = added.get(0).tray();
            Move move = new Move(removed.get(0).peg(), added.get(0).peg());
            moves.add(snapshot.line(), new PrintedMove(move, tray.size(), tray.colour()));
        } else if (!removed.isEmpty() || !added.isEmpty()) {
            boolean showsOnlyEnds = format.snapshotCount() == 2 && !isFirst && moves.size() == 0;
            Message reason = showsOnlyEnds
                    ? Message.of("unread.ends")
                    : Message.of(isFirst ? "unread.start" : "unread.jump", snapshot.line());
            damage = Optional.of(new Damage(snapshot.line(), reason, false));
        }
        previous = current;
    }

    /** The snapshot's trays, renumbered from 1. A number that is no disk's becomes 0, and so never passes for one. */
    private List<PlacedTray> placedTrays(TowerSnapshot snapshot) {
        List<String> labels = snapshot.pegNames();
        boolean byLabel = !labels.isEmpty() && pegNames.containsAll(labels);
        List<PlacedTray> placed = new ArrayList<>();
        for (int i = 0; i < snapshot.towers().size(); i++) {
            Peg peg = new Peg(byLabel ? pegNames.indexOf(labels.get(i)) : i);
            for (Tray tray : snapshot.towers().get(i).trays()) {
                int size = sizes.indexOf(tray.size()) + 1;
                // A printed zero that is no disk is an empty place in an array.
                if (size > 0 || tray.size() != 0) {
                    placed.add(new PlacedTray(peg, new Tray(size, tray.colour())));
                }
            }
        }
        return placed;
    }

    @Override
    ParsedOutput finish(int lineCount, Optional<Crash> crash) {
        collector.flush();
        List<String> names = pegNames.isEmpty()
                ? Peg.firstPegs(format.firstSnapshot().towers().size()).stream()
                        .map(Peg::toString)
                        .toList()
                : PegOrder.spellings(pegNames, format.firstSnapshot().labels());
        return new ParsedOutput(
                moves,
                Message.of("reading.stacks"),
                List.of(names),
                lineCount - linesWithTowers,
                Optional.of(StatedCount.shownBy(format)),
                damage,
                crash,
                Doubts.NONE);
    }
}
