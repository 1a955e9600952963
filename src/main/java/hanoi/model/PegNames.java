package hanoi.model;

import hanoi.support.BadInputException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the pegs are called, from left to right. */
public record PegNames(List<String> names) {
    public static final int MAX_PEGS = 4;

    /** The names that textbooks use most. Those that go on to a fourth peg serve every puzzle. */
    public static final List<PegNames> COMMON = Stream.of(
                    "A,B,C,D", "x,y,z,w", "a,b,c,d", "1,2,3,4", "left,middle,right", "甲,乙,丙,丁", "1号塔,2号塔,3号塔,4号塔")
            .map(text -> new PegNames(split(text)))
            .toList();

    /** A, B, C and so on. */
    public static PegNames letters(int pegs) {
        return new PegNames(Peg.firstPegs(pegs).stream().map(Peg::toString).toList());
    }

    /** Parses names such as {@code x,y,z}, with Western or Chinese commas. Each peg needs a name of its own. */
    public static PegNames parse(String text, int pegs) {
        List<String> names = split(text);
        if (text.chars().anyMatch(Character::isISOControl)) {
            throw new BadInputException("error.pegs.control");
        }
        if (names.size() != pegs || names.contains("") || Set.copyOf(names).size() != pegs) {
            throw new BadInputException("error.pegs", text, pegs, letters(pegs));
        }
        return new PegNames(names);
    }

    /** Parses the names of three pegs or of four. */
    public static PegNames parse(String text) {
        return parse(text, Math.max(3, Math.min(MAX_PEGS, split(text).size())));
    }

    /** Splits a typed list at its commas or, if it has none, at its spaces. */
    public static List<String> split(String text) {
        String[] parts = text.split("[,，、]", -1);
        return Arrays.stream(parts.length > 1 ? parts : text.strip().split("(?U)\\s+"))
                .map(String::strip)
                .toList();
    }

    /** Names for exactly {@code pegs} pegs. Too few names go on as the {@link #COMMON} ones do, or give way to letters. */
    public PegNames forPegs(int pegs) {
        return Stream.concat(Stream.of(this), COMMON.stream())
                .map(PegNames::names)
                .filter(longer -> longer.size() >= pegs && Collections.indexOfSubList(longer, names) == 0)
                .findFirst()
                .map(longer -> new PegNames(longer.subList(0, pegs)))
                .orElseGet(() -> letters(pegs));
    }

    /** One character for each peg, for places too small for a name: the first that tells them apart, or else the last. */
    public PegNames shortened() {
        return Stream.of("(\\X).*", ".*(\\X)")
                .map(pattern -> names.stream()
                        .map(name -> name.replaceFirst(pattern, "$1"))
                        .distinct()
                        .toList())
                .filter(characters -> characters.size() == names.size())
                .findFirst()
                .map(PegNames::new)
                .orElseGet(this::numbers);
    }

    /** The key for each peg: its name if every name is one letter or digit, and otherwise its number. */
    public PegNames keys() {
        List<String> keys = names.stream()
                .filter(name -> name.matches("[A-Za-z0-9]"))
                .map(name -> name.toUpperCase(Locale.ROOT))
                .distinct()
                .toList();
        return keys.size() == names.size() ? new PegNames(keys) : numbers();
    }

    private PegNames numbers() {
        return new PegNames(
                IntStream.rangeClosed(1, names.size()).mapToObj(String::valueOf).toList());
    }

    /** As typed after {@code --pegs}. */
    @Override
    public String toString() {
        return String.join(",", names);
    }

    public String of(Peg peg) {
        return names.get(peg.index());
    }

    /** Writes a position with these names, each tower from the bottom up, as in {@code A:[3,2] B:[] C:[1]}. */
    public String describe(Position position) {
        StringBuilder text = new StringBuilder();
        for (int peg = 0; peg < names.size(); peg++) {
            text.append(peg == 0 ? "" : " ").append(names.get(peg)).append(":[");
            String separator = "";
            for (Tray tray : position.towers().get(peg).trays()) {
                text.append(separator).append(tray.size()).append(tray.colour().letter());
                separator = ",";
            }
            text.append(']');
        }
        return text.toString();
    }
}
