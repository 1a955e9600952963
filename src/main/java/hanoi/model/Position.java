package hanoi.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Where every tray is: one tower for each peg, left to right. A move gives a new position and leaves the old one
 * unchanged.
 *
 * <pre>{@code
 * Tower tower = Tower.of(List.of(Tray.plain(2), Tray.plain(1)));
 * Position start = Position.of(tower, Tower.EMPTY, Tower.EMPTY); // 2 1/-/-
 * Position next = start.after(new Move(Peg.A, Peg.B));           // 2/1/-
 * }</pre>
 */
public record Position(List<Tower> towers) {
    public Position {
        towers = List.copyOf(towers);
    }

    public static Position of(Tower... towers) {
        return new Position(List.of(towers));
    }

    public Tower tower(Peg peg) {
        return towers.get(peg.index());
    }

    public List<Peg> pegs() {
        return Peg.firstPegs(towers.size());
    }

    /** Every tray, peg by peg and from the bottom up. */
    public List<Tray> trays() {
        return towers.stream().flatMap(tower -> tower.trays().stream()).toList();
    }

    /**
     * The position after {@code move}. The source peg must not be empty; ask {@link Rules} whether the move is legal.
     */
    public Position after(Move move) {
        Tower[] next = towers.toArray(new Tower[0]);
        Tower source = tower(move.from());
        next[move.from().index()] = source.pop();
        next[move.to().index()] = next[move.to().index()].push(source.top());
        return of(next);
    }

    /** This position with {@code tray} removed, which is what stays on the pegs while that tray is in the air. */
    public Position without(Tray tray) {
        return new Position(towers.stream()
                .map(tower -> Tower.of(tower.trays().stream()
                        .filter(other -> !other.equals(tray))
                        .toList()))
                .toList());
    }

    /** Peg by peg and from the bottom up, as in {@code 3 2/1/-}. */
    @Override
    public String toString() {
        return towers.stream().map(Tower::toString).collect(Collectors.joining("/"));
    }

    /** The same trays, each on a random peg, with equal sizes in a random order. */
    public Position scattered(Random random) {
        List<Tray> trays = new ArrayList<>(trays());
        Collections.shuffle(trays, random);
        trays.sort(Comparator.comparing(Tray::size).reversed());
        Tower[] scattered = new Tower[towers.size()];
        Arrays.fill(scattered, Tower.EMPTY);
        for (Tray tray : trays) {
            int peg = random.nextInt(scattered.length);
            scattered[peg] = scattered[peg].push(tray);
        }
        return of(scattered);
    }
}
