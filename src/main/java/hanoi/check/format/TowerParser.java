package hanoi.check.format;

import hanoi.check.format.ParsedOutput.Damage;
import hanoi.check.token.PegOrder;
import hanoi.check.token.TokenLine;
import hanoi.check.towers.SnapshotCollector;
import hanoi.check.towers.SnapshotDiff;
import hanoi.check.towers.SnapshotDiff.PlacedTray;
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
final class TowerParser implements OutputParser {
    private final TowerFormat format;
    private final List<Integer> sizes;
    private final SnapshotCollector collector;
    private final MoveLog moves = new MoveLog();

    /** The keys of the pegs' names from left to right, or nothing if the towers have no names. */
    private final List<String> pegNames;

    private List<PlacedTray> previous = new ArrayList<>();
    private int linesWithTowers;
    private Optional<Damage> damage = Optional.empty();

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
    public void accept(TokenLine line) {
        collector.accept(line);
    }

    private void addSnapshot(TowerSnapshot snapshot) {
        String failure = linesWithTowers == 0 ? "unread.start" : "unread.jump";
        linesWithTowers += snapshot.lineCount();
        if (hasStopped()) {
            return;
        }
        List<PlacedTray> current = placedTrays(snapshot);
        SnapshotDiff diff = SnapshotDiff.between(previous, current);
        if (diff.isOneMove()) {
            Tray tray = diff.added().get(0).tray();
            Move move =
                    new Move(diff.removed().get(0).peg(), diff.added().get(0).peg());
            moves.add(snapshot.line(), new PrintedMove(move, tray.size(), tray.colour()));
        } else if (!diff.isEmpty()) {
            damage = Optional.of(new Damage(snapshot.line(), Message.of(failure, snapshot.line()), false));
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
    public int moveCount() {
        return moves.size();
    }

    @Override
    public boolean hasStopped() {
        return damage.isPresent();
    }

    @Override
    public ParsedOutput finish(int lineCount) {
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
                List.of(),
                false,
                ParsedOutput.Doubts.NONE);
    }
}
