package hanoi.program.fault;

import hanoi.model.Peg;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a parameter's name says of its role. */
public final class RoleNames {
    /** The words for the source, the spare and the target. */
    private static final List<String> WORDS = List.of(
            "source|src|from|frm|fr|start|origin|begin|起.*|源.*",
            "spare|via|aux|auxiliary|help|helper|temp|tmp|buffer|using|with|other|inter|intermediate|mid|middle|辅.*|中.*",
            "target|tgt|to|dst|dest|destination|end|goal|目.*|终.*");

    private RoleNames() {}

    /** A for a name such as {@code fromPeg}, B for {@code spare} and C for {@code to_rod}. */
    public static Optional<Peg> usualPeg(String name) {
        List<String> words = List.of(name.split("_|(?<=[a-z])(?=[A-Z])", -1));
        return IntStream.range(0, WORDS.size())
                .filter(role -> words.stream()
                        .anyMatch(word -> word.toLowerCase(Locale.ROOT).matches(WORDS.get(role))))
                .mapToObj(Peg::new)
                .findFirst();
    }
}
