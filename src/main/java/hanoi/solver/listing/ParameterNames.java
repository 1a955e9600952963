package hanoi.solver.listing;

import hanoi.model.PegNames;
import hanoi.support.BadInputException;
import java.util.List;
import java.util.Set;

/** Reads the names that a user gives to the three peg parameters, and refuses those that would break the program. */
final class ParameterNames {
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
            if (language.hasKeyword(name)) {
                throw new BadInputException("error.params.keyword", name, language.title());
            }
        }
    }
}
