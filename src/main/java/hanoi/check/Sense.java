package hanoi.check;

import hanoi.model.Colour;
import java.util.List;
import java.util.Optional;

/** What the tokens of a line say by themselves, whatever came before them. */
sealed interface Sense {
    /** A move, with its disk as the text numbers it, or {@link Transcript#UNNAMED}. */
    record Step(int from, int to, int disk, Colour colour) implements Sense {}

    enum Other implements Sense {
        /** Blank, or known to accompany the moves. */
        ASIDE,
        /** Nothing like a move. Before the first one, it may still give the number of disks. */
        REMARK,
        /** In the form of a move, but with a peg or a disk that cannot be one. */
        MISFILLED,
        /** It takes the lines around it to tell. */
        UNKNOWN
    }

    /** Of any line, given the keys of the pegs' names from left to right. */
    static Sense of(Line line, Style style, List<String> pegs) {
        List<Token> tokens = line.tokens();
        Optional<Form> form = style.formOf(tokens);
        if (form.isPresent()) {
            return of(tokens, form.get(), pegs);
        }
        if (tokens.isEmpty() || style.asides().contains(line.wording())) {
            return Other.ASIDE;
        }
        boolean matters = tokens.stream().anyMatch(token -> pegs.contains(token.key()))
                || Cue.CRASH.isIn(tokens)
                || style.forms().stream().anyMatch(known -> known.isNearly(tokens) || known.resembles(line));
        return matters ? Other.UNKNOWN : Other.REMARK;
    }

    /** Of tokens that fit the form. */
    static Sense of(List<Token> tokens, Form form, List<String> pegs) {
        int from = pegs.indexOf(tokens.get(form.from()).key());
        int to = pegs.indexOf(tokens.get(form.to()).key());
        boolean named = form.disk() != Form.ABSENT;
        int disk = named ? tokens.get(form.disk()).number() : Transcript.UNNAMED;
        if (from < 0 || to < 0 || (named && disk < 0)) {
            return Other.MISFILLED;
        }
        return new Step(
                from,
                to,
                disk,
                form.colour() == Form.ABSENT
                        ? Colour.PLAIN
                        : Cue.colourOf(tokens.get(form.colour()).key()));
    }
}
