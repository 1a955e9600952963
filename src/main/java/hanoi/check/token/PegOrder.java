package hanoi.check.token;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Works out from their names how the pegs stand from left to right.
 *
 * @param pegs how many the puzzle has
 * @param given the keys of their names from left to right, if the user has told them
 */
public record PegOrder(int pegs, Optional<List<String>> given) {
    /** Stands for a peg that the text never names. */
    private static final String UNNAMED = "?";

    private Keyword series() {
        return pegs == 4 ? Keyword.FOUR_PEG_SERIES : Keyword.PEG_SERIES;
    }

    /** The capitals that may be pegs even where no space sets them apart: ABC and XYZ, with D and W for a fourth peg. */
    public String capitals() {
        return "ABCD".substring(0, pegs) + "XYZW".substring(0, pegs);
    }

    boolean isKnownName(String name) {
        return hasRole(name) || series().matches(name);
    }

    /** Whether pegs often have these names together, like {@code x y z} or {@code source spare target}. */
    public boolean areFamiliar(List<String> names) {
        return knownSeries(names).isPresent()
                || (names.size() <= pegs
                        && names.stream().allMatch(this::hasRole)
                        && !ordersByRole(names).isEmpty());
    }

    /** The likely names of the pegs: the commonest values, in order of first appearance. */
    public List<String> commonest(List<String> values) {
        Map<String, Long> counts = values.stream().collect(groupingBy(value -> value, LinkedHashMap::new, counting()));
        // In a short text a stray name may be as common as a true one, so familiar names win a tie.
        List<String> top = counts.keySet().stream()
                .sorted(Comparator.<String, Long>comparing(name -> -counts.getOrDefault(name, 0L))
                        .thenComparing(name -> !series().matches(name)))
                .limit(pegs)
                .toList();
        return counts.keySet().stream().filter(top::contains).toList();
    }

    /**
     * Every order from left to right that the names allow.
     *
     * @param names at most one for each peg, in the order in which the text first names them
     * @param firstIsLeft whether, if the names do not tell, the first of them must be the left peg
     */
    public List<List<String>> possibleOrders(List<String> names, boolean firstIsLeft) {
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

    private Optional<List<String>> knownSeries(List<String> names) {
        List<String> words = series().words();
        return IntStream.range(0, words.size() / pegs)
                .mapToObj(i -> words.subList(i * pegs, (i + 1) * pegs))
                .filter(series -> series.containsAll(names))
                .findFirst();
    }

    /** Sorts a full set of numbers or of consecutive letters. */
    private Optional<List<String>> naturalOrder(List<String> names) {
        if (names.size() != pegs) {
            return Optional.empty();
        }
        List<String> sorted = names.stream()
                .sorted(Comparator.comparing(String::length).thenComparing(name -> name))
                .toList();
        String last = sorted.get(pegs - 1);
        boolean numbers = String.join("", names).chars().allMatch(Character::isDigit);
        boolean consecutive =
                last.length() == 1 && last.charAt(0) - sorted.get(0).charAt(0) == pegs - 1;
        return numbers || consecutive ? Optional.of(sorted) : Optional.empty();
    }

    private List<List<String>> ordersByRole(List<String> names) {
        return allOrders(names).stream()
                .filter(order -> IntStream.range(0, pegs)
                        .allMatch(i -> !hasRole(order.get(i)) || roleAt(i).matches(withoutNumber(order.get(i)))))
                .toList();
    }

    private boolean hasRole(String name) {
        return Keyword.LEFT_PEG.matches(name)
                || Keyword.MIDDLE_PEG.matches(withoutNumber(name))
                || Keyword.RIGHT_PEG.matches(name);
    }

    /** Every order of the names, beginning with their own. */
    private List<List<String>> allOrders(List<String> names) {
        return permutations(Stream.concat(names.stream(), Stream.generate(() -> UNNAMED))
                        .limit(pegs)
                        .toList())
                .distinct()
                .toList();
    }

    private static Stream<List<String>> permutations(List<String> names) {
        return names.isEmpty()
                ? Stream.of(names)
                : names.stream().flatMap(first -> {
                    List<String> rest = new ArrayList<>(names);
                    rest.remove(first);
                    return permutations(rest)
                            .map(order -> Stream.concat(Stream.of(first), order.stream())
                                    .toList());
                });
    }

    private Keyword roleAt(int index) {
        return index == 0 ? Keyword.LEFT_PEG : index == pegs - 1 ? Keyword.RIGHT_PEG : Keyword.MIDDLE_PEG;
    }

    /** Where there are several spare pegs, they are often numbered: aux1, aux2. */
    private String withoutNumber(String name) {
        return pegs > 3 ? name.replaceFirst("(?<=[a-z])_?\\d$", "") : name;
    }
}
