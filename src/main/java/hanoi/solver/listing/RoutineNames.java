package hanoi.solver.listing;

import hanoi.model.Peg;
import hanoi.support.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the pegs in one function are called in a notation. A peg is either a parameter or a constant such as A. */
final class RoutineNames {
    private final Routine routine;
    private final Notation notation;
    private final Map<String, String> parameters = new HashMap<>();
    private final Map<String, String> constants = new HashMap<>();

    RoutineNames(Routine routine, Notation notation) {
        this.routine = routine;
        this.notation = notation;
        List<String> own = routine.parameters().stream()
                .filter(parameter -> parameter.type() == Routine.Type.PEG)
                .map(Routine.Parameter::name)
                .toList();
        List<String> chosen = notation.parametersByRole(own.size());
        for (int role = 0; role < own.size(); role++) {
            parameters.put(own.get(role), chosen.get(role));
        }
        for (Peg peg : Peg.firstPegs(notation.pegs().names().size())) {
            if (!notation.pegs().of(peg).equals(peg.toString())) {
                constants.put(peg.toString(), notation.pegs().of(peg));
            }
        }
    }

    /** The function with its peg parameters renamed and put in order. Its body is as it was. */
    Routine head() {
        List<Routine.Parameter> all = new ArrayList<>(routine.parameters());
        all.removeIf(parameter -> parameter.type() == Routine.Type.PEG);
        List<String> pegs = notation.order().arrange(notation.parametersByRole(parameters.size()));
        pegs.forEach(name -> all.add(new Routine.Parameter(Routine.Type.PEG, name)));
        return new Routine(routine.result(), routine.name(), all, routine.body());
    }

    /** A constant that has been given a name is written as that name in quotes, so that it matches the board. */
    String inCode(String peg) {
        String name = constants.get(peg);
        return parameters.getOrDefault(peg, name == null ? peg : Syntax.quoted(name));
    }

    /** The source, the spares and the target of a call, in the listing's order. */
    List<String> arguments(List<String> pegs) {
        return notation.order().arrange(pegs).stream().map(this::inCode).toList();
    }

    Message inComment(Message comment) {
        return new Message(
                comment.key(), comment.values().stream().map(this::inWords).toList());
    }

    private Object inWords(Object value) {
        return value instanceof String peg ? parameters.getOrDefault(peg, constants.getOrDefault(peg, peg)) : value;
    }
}
