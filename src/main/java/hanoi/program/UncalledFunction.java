package hanoi.program;

import hanoi.model.Peg;
import hanoi.program.fault.Evidence;
import hanoi.program.fault.RoleNames;
import hanoi.program.trace.Trace;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Says that a program never calls its function, and shows a line that would. */
final class UncalledFunction {
    private static final Pattern SIZE_NAME = Pattern.compile("(?i)n|num.*|count|size|height|.*dis[kc].*");

    private UncalledFunction() {}

    static Optional<Message> advice(CodeLanguage language, Evidence evidence) {
        int disks = evidence.report().setup().puzzle().disks();
        return evidence.trace().uncalled().stream()
                .filter(function -> isMain(function) || !parametersOf(function).isEmpty())
                .max(Comparator.comparing(UncalledFunction::isMain)
                        .thenComparing(function -> parametersOf(function).size()))
                .map(function -> Message.of("ran.uncalled", function.name(), callOf(function, disks, language)));
    }

    private static boolean isMain(Trace.Function function) {
        return function.name().equals("main") && function.parameters().isEmpty();
    }

    private static List<String> parametersOf(Trace.Function function) {
        return function.parameters().stream()
                .filter(name -> !name.equals("self") && !name.equals("this"))
                .toList();
    }

    private static String callOf(Trace.Function function, int disks, CodeLanguage language) {
        List<String> parameters = parametersOf(function);
        int size = parameters.stream()
                .filter(SIZE_NAME.asMatchPredicate())
                .findFirst()
                .map(parameters::indexOf)
                .orElse(0);
        List<Peg> free = new ArrayList<>(Peg.firstPegs(Math.max(3, parameters.size() - 1)));
        List<String> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            if (i == size) {
                arguments.add(Integer.toString(disks));
            } else {
                Peg peg = RoleNames.usualPeg(parameters.get(i))
                        .filter(free::contains)
                        .orElse(free.get(0));
                free.remove(peg);
                arguments.add(literal(peg, parameters.get(i), function.header().text(), language));
            }
        }
        return function.name() + "(" + String.join(", ", arguments) + (language == CodeLanguage.JAVA ? ");" : ")");
    }

    private static String literal(Peg peg, String parameter, String header, CodeLanguage language) {
        if (language == CodeLanguage.JAVA && header.contains("int " + parameter)) {
            return Integer.toString(peg.index() + 1);
        }
        String quote = language == CodeLanguage.JAVA && header.contains("String " + parameter) ? "\"" : "'";
        return quote + peg + quote;
    }
}
