package hanoi.solver.listing;

import hanoi.model.PegNames;
import hanoi.support.BadInputException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the names that a user gives to the three peg parameters, and refuses those that would break the program. */
final class ParameterNames {
    /** The names that a function with pegs already uses, and the functions of every listing. */
    private static final Set<String> TAKEN = Set.of(
            "n",
            "k",
            "move",
            "main",
            "hanoi",
            "adjacent",
            "halfway",
            "iterate",
            "lowest",
            "pile",
            "separate",
            "one",
            "two",
            "four",
            "split");

    private static final Pattern IDENTIFIER = Pattern.compile("[\\p{L}_$][\\p{L}\\p{Nd}_$]*");

    private ParameterNames() {}

    /** An empty text gives no names. The {@code n} that comes first in the listing may be typed too. */
    static List<String> parse(String text) {
        List<String> names = text.isEmpty() ? List.of() : PegNames.split(text);
        return names.size() == 4 && names.get(0).equals("n") ? names.subList(1, 4) : names;
    }

    static void requireUsable(List<String> names, CodeLanguage language) {
        if (!names.isEmpty() && (names.size() != 3 || Set.copyOf(names).size() != 3)) {
            throw new BadInputException("error.params", String.join(",", names));
        }
        for (String name : names) {
            Optional<String> objection = objection(name, language);
            if (objection.isPresent()) {
                throw new BadInputException(objection.get(), name, language.label());
            }
        }
    }

    /** The key of the message that says why a parameter cannot have this name, if it cannot. */
    static Optional<String> objection(String name, CodeLanguage language) {
        Syntax syntax = language.syntax();
        if (language.hasKeyword(name)) {
            return Optional.of("error.params.keyword");
        }
        // Python reads a full-width letter as the ordinary one, so two names that look different could be the same.
        if (!IDENTIFIER.matcher(name).matches()
                || !Normalizer.isNormalized(name, Normalizer.Form.NFKC)
                || (name.contains("$") && !syntax.allowsDollar())) {
            return Optional.of("error.params.identifier");
        }
        return TAKEN.contains(name) || syntax.reserves(name) ? Optional.of("error.params.taken") : Optional.empty();
    }

    /**
     * The names of a source, its spares and a target, {@code count} in all. Spares after the first are numbered, as in
     * src, via, via2, dst.
     */
    static List<String> byRole(Notation notation, int count) {
        List<String> own = List.of(Statements.SRC, Statements.VIA, Statements.DST);
        List<String> listed = notation.order().arrange(own);
        List<String> chosen = notation.parameters().isEmpty() ? listed : notation.parameters();
        List<String> names = new ArrayList<>();
        own.forEach(role -> names.add(chosen.get(listed.indexOf(role))));
        for (int spare = 2; names.size() < count; spare++) {
            String name = names.get(1) + spare;
            while (names.contains(name)) {
                name += "_";
            }
            names.add(spare, name);
        }
        if (count == 2) {
            names.remove(1);
        }
        return names.subList(0, count);
    }
}
