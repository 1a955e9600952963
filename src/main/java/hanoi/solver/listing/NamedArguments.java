package hanoi.solver.listing;

import hanoi.timeline.CallSignature;
import java.util.stream.Collectors;

/** A call's arguments as a value in a message, where they read {@code n=2, src=A, via=C, dst=B}. */
public record NamedArguments(CallSignature signature) {
    public String in(Notation notation) {
        return notation.arguments(signature).entrySet().stream()
                .map(argument -> argument.getKey() + "=" + argument.getValue())
                .collect(Collectors.joining(", "));
    }
}
