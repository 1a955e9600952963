package hanoi.check;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Works out from their names which peg is on the left, which in the middle and which on the right. */
final class PegOrder {
    /** Stands for a peg that the text never names. */
    static final String UNNAMED = "?";

    private static final List<Cue> PLACES = List.of(Cue.FIRST, Cue.SECOND, Cue.THIRD);
    static final int PEGS = 3;
    static final List<List<Integer>> PERMUTATIONS = List.of(
            List.of(0, 1, 2), List.of(0, 2, 1), List.of(1, 0, 2), List.of(1, 2, 0), List.of(2, 0, 1), List.of(2, 1, 0));

    private PegOrder() {}

    static boolean knows(String name) {
        return hasPlace(name) || Cue.SERIES.marks(name);
    }

    /** Whether these are names that pegs often have together. */
    static boolean areFamiliar(Collection<String> names) {
        return series(names).isPresent()
                || (names.size() <= PEGS
                        && names.stream().allMatch(PegOrder::hasPlace)
                        && !byPlace(List.copyOf(names)).isEmpty());
    }

    /**
     * Every order that the names allow. How the game would turn out has no say in it.
     *
     * @param names up to three, in the order in which the text first names them
     * @param firstIsLeft whether, if the names do not tell, the first of them must be the left peg
     */
    static List<List<String>> of(List<String> names, boolean firstIsLeft) {
        Optional<List<String>> series = series(names).or(() -> counted(names));
        if (series.isPresent()) {
            return List.of(series.get());
        }
        List<List<String>> placed = byPlace(names);
        // One letter that happens to be some role's initial proves nothing.
        boolean telling = names.stream().allMatch(name -> name.length() > 1 || hasPlace(name));
        List<List<String>> orders = telling && !placed.isEmpty() ? placed : arrangements(names);
        List<List<String>> started = orders.stream()
                .filter(order -> order.get(0).equals(names.get(0)))
                .toList();
        return firstIsLeft && !started.isEmpty() ? started : orders;
    }

    /** The names as the text spells them. One that it never uses takes the case of the others. */
    static List<String> spelt(List<String> keys, List<Token> tokens) {
        boolean capitals = Character.isUpperCase(tokens.get(0).text().charAt(0));
        return keys.stream()
                .map(key -> tokens.stream()
                        .filter(token -> token.key().equals(key))
                        .map(Token::text)
                        .findFirst()
                        .orElse(capitals ? key.toUpperCase(Locale.ROOT) : key))
                .toList();
    }

    private static Optional<List<String>> series(Collection<String> names) {
        List<String> all = Cue.SERIES.messages();
        return IntStream.range(0, all.size() / PEGS)
                .mapToObj(i -> all.subList(i * PEGS, (i + 1) * PEGS))
                .filter(series -> series.containsAll(names))
                .findFirst();
    }

    /** Any three numbers, or three letters in a row. */
    private static Optional<List<String>> counted(List<String> names) {
        List<String> sorted = names.stream()
                .sorted(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
        boolean counts = names.size() == PEGS
                && (names.stream().allMatch(name -> name.chars().allMatch(Character::isDigit))
                        || (sorted.get(2).length() == 1
                                && sorted.get(2).charAt(0) - sorted.get(0).charAt(0) == 2));
        return counts ? Optional.of(sorted) : Optional.empty();
    }

    private static List<List<String>> byPlace(List<String> names) {
        return arrangements(names).stream()
                .filter(order -> IntStream.range(0, PEGS)
                        .allMatch(i -> !hasPlace(order.get(i)) || PLACES.get(i).marks(order.get(i))))
                .toList();
    }

    private static boolean hasPlace(String name) {
        return PLACES.stream().anyMatch(place -> place.marks(name));
    }

    private static List<List<String>> arrangements(List<String> names) {
        return PERMUTATIONS.stream()
                .map(order -> order.stream()
                        .map(i -> i < names.size() ? names.get(i) : UNNAMED)
                        .toList())
                .distinct()
                .toList();
    }
}
