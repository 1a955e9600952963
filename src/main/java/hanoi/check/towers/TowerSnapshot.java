package hanoi.check.towers;

import hanoi.check.token.Token;
import hanoi.model.Tray;
import java.util.Comparator;
import java.util.List;

/** The towers on all the pegs at one moment, printed on {@code lineCount} lines from {@code line}. */
public record TowerSnapshot(int line, int lineCount, List<PrintedTower> towers) {
    public List<Token> labels() {
        return towers.stream().flatMap(tower -> tower.label().stream()).toList();
    }

    /** The keys of the pegs' names, or nothing unless each peg has a name of its own. */
    public List<String> pegNames() {
        List<String> names = labels().stream().map(Token::key).distinct().toList();
        return names.size() == towers.size() ? names : List.of();
    }

    /** Every tray, the smallest first. */
    public List<Tray> trays() {
        return towers.stream()
                .flatMap(tower -> tower.trays().stream())
                .sorted(Comparator.comparing(Tray::size).thenComparing(Tray::colour))
                .toList();
    }

    /** How many trays each peg holds, leaving out the zeros that stand for empty places. */
    List<Long> heights() {
        return towers.stream()
                .map(tower ->
                        tower.trays().stream().filter(tray -> tray.size() > 0).count())
                .toList();
    }
}
