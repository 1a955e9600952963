package hanoi.check;

import hanoi.check.Token.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Finds the moves that share their line with a prompt, a remark or each other. */
record Embedded(Style style, NamedPegs pegs) {
    /** A form with this many words is no accident, whatever stands before it. */
    private static final int UNMISTAKABLE = 3;

    /** From left to right, and none if the rest of the line casts doubt on them. */
    List<Sense> in(Line line, boolean afterMoves) {
        List<Token> tokens = line.tokens();
        NavigableMap<Integer, Sense> found = new TreeMap<>();
        List<Token> rest = new ArrayList<>();
        int end = tokens.size();
        // From the right, because a prompt may end in a number that the user typed.
        while (end > 0) {
            int stop = end;
            Optional<Form> form = style.forms().stream()
                    .filter(known -> known.size() <= stop
                            && known.standsAt(tokens, stop - known.size())
                            && Sense.of(tokens.subList(stop - known.size(), stop), known, pegs.keys())
                                    instanceof Sense.Step)
                    .max(Comparator.comparing(Form::size));
            end -= form.map(Form::size).orElse(1);
            if (form.isPresent()) {
                found.put(end, Sense.of(tokens.subList(end, stop), form.get(), pegs.keys()));
            } else {
                rest.add(tokens.get(end));
            }
        }
        return !found.isEmpty() && isBesideMoves(rest, line, found.firstKey(), afterMoves)
                ? List.copyOf(found.values())
                : List.of();
    }

    /** Whether the {@code rest} of a line leaves the moves from {@code start} on what they seem. */
    private boolean isBesideMoves(List<Token> rest, Line line, int start, boolean afterMoves) {
        Form main = style.forms().get(0);
        boolean plain = main.wording().size() >= UNMISTAKABLE;
        boolean morePegs = rest.stream()
                .anyMatch(token -> pegs.spell(token)
                        && (token.kind() == Kind.NAME || main.wording().isEmpty()));
        if (start == 0 || afterMoves) {
            boolean remark = !afterMoves
                    ? plain || !Cue.ASIDE.isIn(rest)
                    : start == 0 || (!Cue.ASIDE.isIn(rest) && !main.wording().isEmpty());
            return remark
                    && !morePegs
                    && !Cue.REFUSAL.isIn(rest)
                    && rest.stream().noneMatch(token -> token.key().equals("→"));
        }
        boolean endsLine = rest.stream()
                        .allMatch(token -> token.at() < line.tokens().get(start).at())
                && (line.tail() & Token.COLON) == 0;
        boolean setOff = line.tokens().get(start).gap() != 0;
        boolean prompt = Cue.PROMPT.isIn(rest) && (setOff || !main.wording().isEmpty() || !pegs.spell(rest.get(0)));
        return endsLine && (plain || prompt || (setOff && !morePegs && !Cue.ASIDE.isIn(rest)));
    }
}
