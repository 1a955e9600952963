package hanoi.check.token;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Works out from their names which peg is on the left, which in the middle and which on the right. */
public final class PegOrder {
    /** How many pegs a text is expected to name. */
    public static final int PEGS = 3;

    public static final List<List<Integer>> PERMUTATIONS = List.of(
            List.of(0, 1, 2), List.of(0, 2, 1), List.of(1, 0, 2), List.of(1, 2, 0), List.of(2, 0, 1), List.of(2, 1, 0));

    /** Stands for a peg that the text never names. */
    private static final String UNNAMED = "?";

    private static final List<Keyword> ROLES = List.of(Keyword.LEFT_PEG, Keyword.MIDDLE_PEG, Keyword.RIGHT_PEG);

    private PegOrder() {}

    static boolean isKnownName(String name) {
        return hasRole(name) || Keyword.PEG_SERIES.matches(name);
    }

    /** Whether pegs often have these names together, like {@code x y z} or {@code source spare target}. */
    public static boolean areFamiliar(List<String> names) {
        return knownSeries(names).isPresent()
                || (names.size() <= PEGS
                        && names.stream().allMatch(PegOrder::hasRole)
                        && !ordersByRole(names).isEmpty());
    }

    /** The likely names of the pegs: the three commonest values, in order of first appearance. */
    public static List<String> commonest(List<String> values) {
        Map<String, Long> counts = values.stream().collect(groupingBy(value -> value, LinkedHashMap::new, counting()));
        // In a short text a stray name may be as common as a true one, so familiar names win a tie.
        List<String> top = counts.keySet().stream()
                .sorted(Comparator.<String, Long>comparing(name -> -counts.getOrDefault(name, 0L))
                        .thenComparing(name -> !Keyword.PEG_SERIES.matches(name)))
                .limit(PEGS)
                .toList();
        return counts.keySet().stream().filter(top::contains).toList();
    }

    /**
     * Every order from left to right that the names allow.
     *
     * @param names up to three, in the order in which the text first names them
     * @param firstIsLeft whether, if the names do not tell, the first of them must be the left peg
     */
    public static List<List<String>> possibleOrders(List<String> names, boolean firstIsLeft) {
        Optional<List<String>> series = knownSeries(names).or(() -> naturalOrder(names));
        if (series.isPresent()) {
            return List.of(series.get());
        }
        List<List<String>> byRole = ordersByRole(names);
        // Among other single letters, one that happens to be a role's initial proves nothing.
        boolean rolesCount = names.stream().allMatch(name -> name.length() > 1 || hasRole(name));
        List<List<String>> orders = rolesCount && !byRole.isEmpty() ? byRole : allOrders(names);
        List<List<String>> withFirstOnLeft = orders.stream()
                .filter(order -> order.get(0).equals(names.get(0)))
                .toList();
        return firstIsLeft && !withFirstOnLeft.isEmpty() ? withFirstOnLeft : orders;
    }

    /** The names as the tokens spell them. A name that they never use takes the case of the others. */
    public static List<String> spellings(List<String> keys, List<Token> tokens) {
        boolean capitals = Character.isUpperCase(tokens.get(0).text().charAt(0));
        return keys.stream()
                .map(key -> tokens.stream()
                        .filter(token -> token.key().equals(key))
                        .map(Token::text)
                        .findFirst()
                        .orElse(capitals ? key.toUpperCase(Locale.ROOT) : key))
                .toList();
    }

    private static Optional<List<String>> knownSeries(List<String> names) {
        List<String> words = Keyword.PEG_SERIES.words();
        return IntStream.range(0, words.size() / PEGS)
                .mapToObj(i -> words.subList(i * PEGS, (i + 1) * PEGS))
                .filter(series -> series.containsAll(names))
                .findFirst();
    }

    /** Sorts any three numbers, or three consecutive letters. */
    private static Optional<List<String>> naturalOrder(List<String> names) {
        if (names.size() != PEGS) {
            return Optional.empty();
        }
        List<String> sorted = names.stream()
                .sorted(Comparator.comparing(String::length).thenComparing(name -> name))
                .toList();
        String last = sorted.get(PEGS - 1);
        boolean numbers = String.join("", names).chars().allMatch(Character::isDigit);
        boolean consecutive =
                last.length() == 1 && last.charAt(0) - sorted.get(0).charAt(0) == PEGS - 1;
        return numbers || consecutive ? Optional.of(sorted) : Optional.empty();
    }

    private static List<List<String>> ordersByRole(List<String> names) {
        return allOrders(names).stream()
                .filter(order -> IntStream.range(0, PEGS)
                        .allMatch(i -> !hasRole(order.get(i)) || ROLES.get(i).matches(order.get(i))))
                .toList();
    }

    private static boolean hasRole(String name) {
        return Keyword.LEFT_PEG.matches(name) || Keyword.MIDDLE_PEG.matches(name) || Keyword.RIGHT_PEG.matches(name);
    }

    private static List<List<String>> allOrders(List<String> names) {
        return PERMUTATIONS.stream()
                .map(order -> order.stream()
                        .map(i -> i < names.size() ? names.get(i) : UNNAMED)
                        .toList())
                .distinct()
                .toList();
    }
}
