package hanoi.check;

import hanoi.check.Token.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Two columns of a table, as a guess at which name the pegs. Pegs share three values and differ in each row. The guess
 * is weighed by that and by the words around, and never by whether the moves would be legal.
 */
final class PegColumns {
    /** More fields than this are several moves, or none. */
    private static final int MAX_FIELDS = 16;

    private final Table table;
    private final int left;
    private final int right;
    private final List<String> names;
    private final double covered;
    private final Optional<Token> link;
    private final double evidence;

    private PegColumns(Table table, int left, int right, Optional<List<String>> given) {
        this.table = table;
        this.left = left;
        this.right = right;
        List<String> values = Stream.concat(table.column(left).stream(), table.column(right).stream())
                .toList();
        names = given.orElseGet(() -> commonest(values));
        covered = values.stream().filter(names::contains).count() / (double) values.size();
        link = table.fixedBetween(left, right).stream()
                .filter(Cue::pointsTheWay)
                .findFirst();
        evidence = isPossible() ? weigh() : 0;
    }

    /** The possible guesses, the likeliest first. */
    static List<PegColumns> in(Table table, Optional<List<String>> given) {
        List<Integer> fields = table.where(Token::isValue);
        List<PegColumns> guesses = new ArrayList<>();
        for (int left : fields.size() > MAX_FIELDS ? List.<Integer>of() : fields) {
            fields.stream()
                    .filter(right -> right > left
                            && table.first().get(right).kind()
                                    == table.first().get(left).kind())
                    .map(right -> new PegColumns(table, left, right, given))
                    .filter(PegColumns::isPossible)
                    .forEach(guesses::add);
        }
        guesses.sort(Comparator.comparingDouble((PegColumns guess) -> guess.evidence + guess.custom())
                .reversed());
        return guesses;
    }

    /** The three commonest values, in order of first appearance. */
    static List<String> commonest(List<String> values) {
        Map<String, Long> counts = values.stream()
                .collect(Collectors.groupingBy(value -> value, LinkedHashMap::new, Collectors.counting()));
        // In a short text a stray name may be as common as a true one.
        List<String> top = counts.keySet().stream()
                .sorted(Comparator.<String, Long>comparing(name -> -counts.getOrDefault(name, 0L))
                        .thenComparing(name -> !Cue.SERIES.marks(name)))
                .limit(PegOrder.PEGS)
                .toList();
        return counts.keySet().stream().filter(top::contains).toList();
    }

    private boolean isPossible() {
        double differing = table.differing(left, right);
        boolean diskAndPeg = table.isCalledDisk(left) && isNumbered() && differing < 0.8;
        return covered >= 0.75 && differing >= (isDirected() ? 0.25 : 0.6) && !diskAndPeg;
    }

    private double weigh() {
        double weight =
                5 * table.differing(left, right) + 8 * covered + (isNumbered() ? 0 : 2) + (isFamiliar() ? 1 : 0);
        if (isDirected()) {
            Cue partner = Cue.FROM.marks(link.orElseThrow()) ? Cue.TO : Cue.FROM;
            weight += (partner == Cue.TO ? 1 : 2) + (partner.isIn(lead()) ? 2 : 0);
        }
        for (int column : List.of(left, right)) {
            weight -= table.rows() > 2 && !table.varies(column) ? 2 : 0;
            weight -= table.rows() > 2 && table.counts(column) ? 3 : 0;
            weight -= isNumbered() && (table.isCalledDisk(column) || table.follows(Cue.STEP, column)) ? 3 : 0;
            weight -= table.follows(Cue.VIA, column) ? 3 : 0;
        }
        // The "a" of "move a disc from A" is no peg.
        return weight - (isCapital(left) == isCapital(right) ? 0 : 2);
    }

    /** When nothing else tells, programs print the pegs side by side and last. */
    private double custom() {
        long between = table.where(Token::isValue).stream()
                .filter(i -> i > left && i < right)
                .count();
        return 0.01 * right - 0.2 * between;
    }

    /** The words that lead up to the left peg. */
    private List<Token> lead() {
        int start = left - 1;
        while (start >= 0 && !table.varies(start) && table.first().get(start).kind() != Kind.NUMBER) {
            start--;
        }
        return table.fixedBetween(start, left);
    }

    private boolean isCapital(int column) {
        return Character.isUpperCase(table.first().get(column).text().charAt(0));
    }

    boolean isNumbered() {
        return table.first().get(left).kind() == Kind.NUMBER;
    }

    /** Whether a word or an arrow between the pegs says which way the disk goes. */
    boolean isDirected() {
        return link.isPresent();
    }

    boolean isFamiliar() {
        return PegOrder.areFamiliar(names);
    }

    int varying() {
        return (table.varies(left) ? 1 : 0) + (table.varies(right) ? 1 : 0);
    }

    boolean tiesWith(PegColumns other) {
        return !isDirected() && table.rows() > 3 && Math.abs(evidence - other.evidence) < 1e-9;
    }

    /** The other columns that hold nothing but pegs. */
    List<Integer> furtherPegs() {
        Set<String> all = Set.copyOf(PegOrder.of(names, false).get(0));
        return table.where(token -> token.kind() == table.first().get(left).kind()).stream()
                .filter(i -> i != left && i != right && isCapital(i) == isCapital(left))
                .filter(i -> (table.varies(i) || table.rows() < 3 || (varying() == 0 && !isDirected()))
                        && all.containsAll(table.column(i)))
                .toList();
    }

    /** Whether every row names the third peg as well, as the trace of a call does. */
    boolean namesAllPegs() {
        return (!isNumbered() || table.rows() > 3)
                && furtherPegs().stream()
                        .anyMatch(i -> table.differing(i, left) == 1 && table.differing(i, right) == 1);
    }

    Table table() {
        return table;
    }

    List<String> names() {
        return names;
    }

    /** @param heading the line above the first row */
    Form form(List<Token> heading) {
        Fields fields = new Fields(table);
        return isReversed(heading) ? fields.form(right, left) : fields.form(left, right);
    }

    private boolean isReversed(List<Token> heading) {
        List<Token> between = table.fixedBetween(left, right);
        if (Cue.FROM_AFTER.isIn(table.fixedBetween(right, table.first().size()))) {
            return !Cue.FROM_AFTER.isIn(between);
        }
        if (saysWhereItWas(between)) {
            return true;
        }
        if (link.isEmpty()) {
            List<Token> ways = heading.stream().filter(Cue::pointsTheWay).toList();
            return heading.size() <= table.first().size() + 1
                    && ways.size() == 2
                    && Cue.TO.marks(ways.get(0))
                    && Cue.FROM.marks(ways.get(1));
        }
        // Angle brackets around the pegs are not arrows.
        List<Token> ways = between.stream().filter(Cue::pointsTheWay).toList();
        boolean bracketed = ways.stream().anyMatch(way -> way.key().equals("→")) && Cue.BACK.isIn(ways);
        Token way = ways.stream()
                .filter(token -> !bracketed || Character.isLetter(token.key().charAt(0)))
                .findFirst()
                .orElse(link.get());
        return (Cue.BACK.marks(way) && !bracketed)
                || (Cue.FROM.marks(way) && (!Cue.FROM.isIn(lead()) || (Cue.TO.isIn(lead()) && !Cue.TO.isIn(between))));
    }

    /** As in "onto B (was on A)", but not in "A was put on B". */
    private static boolean saysWhereItWas(List<Token> between) {
        return IntStream.range(0, between.size())
                .anyMatch(i -> Cue.EARLIER.marks(between.get(i))
                        && (i + 1 == between.size() || Cue.AT.marks(between.get(i + 1))));
    }
}
