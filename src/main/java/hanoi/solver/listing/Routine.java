package hanoi.solver.listing;

import java.util.ArrayList;
import java.util.List;

/** One function of a listing, in no particular programming language. */
record Routine(Type result, String name, List<Parameter> parameters, List<Statement> body) {
    private static final Parameter SIZES = new Parameter(Type.NUMBER, "n");

    /** The kinds of value, for languages that declare them. */
    enum Type {
        NOTHING,
        NUMBER,
        LONG_NUMBER,
        PEG
    }

    record Parameter(Type type, String name) {}

    boolean calls(Routine other) {
        return body.stream().anyMatch(statement -> statement.calls(other.name));
    }

    /** A function of {@code n} alone. */
    static Routine of(String name, Statement... body) {
        return new Routine(Type.NOTHING, name, List.of(SIZES), List.of(body));
    }

    /** A function of {@code n} and the pegs src, via and dst. */
    static Routine withPegs(String name, Statement... body) {
        List<Parameter> parameters = new ArrayList<>(List.of(SIZES));
        List.of(Statements.SRC, Statements.VIA, Statements.DST)
                .forEach(peg -> parameters.add(new Parameter(Type.PEG, peg)));
        return new Routine(Type.NOTHING, name, List.copyOf(parameters), List.of(body));
    }

    /** A function of {@code n}, a source, two spares and a target. */
    static Routine withFourPegs(String name, Statement... body) {
        List<Parameter> parameters = new ArrayList<>(List.of(SIZES));
        List.of(Statements.SRC, Statements.VIA, Statements.VIA2, Statements.DST)
                .forEach(peg -> parameters.add(new Parameter(Type.PEG, peg)));
        return new Routine(Type.NOTHING, name, List.copyOf(parameters), List.of(body));
    }
}
