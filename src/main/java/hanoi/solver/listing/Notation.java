package hanoi.solver.listing;

import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.support.Choices;
import hanoi.timeline.CallSignature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * How a textbook writes the puzzle and its program.
 *
 * <pre>{@code
 * Notation book = Notation.DEFAULT.with(Map.of(Setting.PEGS, "x,y,z", Setting.PARAMS, "a,b,c"));
 * book.call(new CallSignature("hanoi", 3, List.of(A, B, C)));    // hanoi(3, x, y, z)
 * }</pre>
 *
 * @param target the peg on which a one-colour tower ends; if empty, the last
 * @param base the number of disks at which the classic recursion stops, 0 or 1
 * @param parameters the names of the three peg parameters, in the listing's order; if empty, Hanoi's own
 */
public record Notation(
        PegNames pegs, Optional<Peg> target, int base, Order order, List<String> parameters, CodeLanguage language) {
    public static final Notation DEFAULT =
            new Notation(PegNames.letters(3), Optional.empty(), 1, Order.SPARE_FIRST, List.of(), CodeLanguage.PYTHON);

    /** A part of the notation that can be set alone, by an option or a preference of the same name. */
    public enum Setting {
        PEGS,
        TARGET,
        BASE,
        ORDER,
        PARAMS,
        LANGUAGE;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Which of the spare and the target comes straight after the source. */
    public enum Order {
        SPARE_FIRST("source,spare,target"),
        TARGET_FIRST("source,target,spare");

        private final String id;

        Order(String id) {
            this.id = id;
        }

        /** As typed after {@code --order}. */
        public String id() {
            return id;
        }

        /** Puts a source, its spares and a target into this order. */
        public <T> List<T> arrange(List<T> roles) {
            List<T> arranged = new ArrayList<>(roles);
            if (this == TARGET_FIRST && roles.size() > 2) {
                Collections.rotate(arranged.subList(1, roles.size()), 1);
            }
            return arranged;
        }
    }

    /** Throws {@link BadInputException} if the language does not allow the parameters' names. */
    public Notation {
        ParameterNames.requireUsable(parameters, language);
    }

    /** This notation with some settings changed. Throws {@link BadInputException} for a value that cannot be used. */
    public Notation with(Map<Setting, String> changes) {
        Function<Setting, String> text =
                setting -> changes.getOrDefault(setting, get(setting)).strip();
        return new Notation(
                PegNames.parse(text.apply(Setting.PEGS)),
                Optional.of(text.apply(Setting.TARGET))
                        .filter(letter -> !letter.isEmpty())
                        .map(letter -> Peg.parseTarget(letter, PegNames.MAX_PEGS)),
                Choices.parse(new Integer[] {1, 0}, String::valueOf, text.apply(Setting.BASE), "error.base"),
                Choices.parse(
                        Order.values(),
                        Order::id,
                        String.join(",", PegNames.split(text.apply(Setting.ORDER))),
                        "error.order"),
                ParameterNames.parse(text.apply(Setting.PARAMS)),
                Choices.parse(
                        CodeLanguage.values(),
                        CodeLanguage::id,
                        text.apply(Setting.LANGUAGE).replace("++", "pp"),
                        "error.code-language"));
    }

    public Notation with(Setting setting, String value) {
        return with(Map.of(setting, value));
    }

    /** The value of {@code setting}, as it is typed. */
    public String get(Setting setting) {
        return switch (setting) {
            case PEGS -> pegs.toString();
            case TARGET -> target.map(Peg::toString).orElse("");
            case BASE -> Integer.toString(base);
            case ORDER -> order.id();
            case PARAMS -> String.join(",", parameters);
            case LANGUAGE -> language.id();
        };
    }

    /** The settings that turn {@code other} into this notation. */
    public Map<Setting, String> changesFrom(Notation other) {
        return Arrays.stream(Setting.values())
                .filter(setting -> !get(setting).equals(other.get(setting)))
                .collect(Collectors.toMap(setting -> setting, this::get));
    }

    /** This notation with a name for each of {@code count} pegs. */
    public Notation forPegs(int count) {
        return pegs.names().size() == count
                ? this
                : new Notation(pegs.forPegs(count), target, base, order, parameters, language);
    }

    /** A call as the listing would write it, as in {@code hanoi(3, A, B, C)}. */
    public String call(CallSignature signature) {
        if (signature.written().isPresent()) {
            return signature.name() + "("
                    + String.join(", ", arguments(signature).values()) + ")";
        }
        return RoutinePrinter.call(
                signature.name(),
                Integer.toString(signature.sizes()),
                order.arrange(signature.pegs()).stream().map(pegs::of).toList());
    }

    /** The names of a function's {@code count} peg parameters: its source, its spares and its target. */
    public List<String> parametersByRole(int count) {
        return ParameterNames.byRole(this, count);
    }

    /** The names of the parameters that hold the pegs of {@code signature}, in the order of those pegs. */
    public List<String> pegParameters(CallSignature signature) {
        return signature
                .written()
                .map(CallSignature.Written::pegParameters)
                .orElseGet(() -> parametersByRole(signature.pegs().size()));
    }

    /** The value of each parameter in a call, in the listing's order. */
    public Map<String, String> arguments(CallSignature signature) {
        if (signature.written().isPresent()) {
            return signature.written().get().arguments();
        }
        List<String> names = order.arrange(parametersByRole(signature.pegs().size()));
        List<Peg> values = order.arrange(signature.pegs());
        Map<String, String> arguments = new LinkedHashMap<>();
        arguments.put("n", Integer.toString(signature.sizes()));
        for (int i = 0; i < names.size(); i++) {
            arguments.put(names.get(i), pegs.of(values.get(i)));
        }
        return arguments;
    }
}
