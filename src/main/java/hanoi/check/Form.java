package hanoi.check;

import hanoi.check.Token.Kind;
import hanoi.support.Message;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One way in which a text words a move: the symbols of its tokens, and which of them are the fields.
 *
 * @param gaps the punctuation before each token
 * @param step like {@code disk} and {@code colour}, {@link #ABSENT} if the form has no such field
 * @param other a number that is small enough for a disk, but was not taken for one
 */
record Form(List<String> symbols, List<Integer> gaps, int step, int disk, int colour, int from, int to, int other) {
    static final int ABSENT = -1;

    private static final String ANY = "ANY";
    private static final Set<String> NOT_WORDS = Stream.concat(
                    Stream.of(ANY), Arrays.stream(Kind.values()).map(Kind::name))
            .collect(Collectors.toUnmodifiableSet());
    private static final List<String> FIELDS = List.of("move", "disk", "colour", "from", "to");

    /** Numbers that no template will hold stand in for the fields while it is cut into tokens. */
    private static final int STAND_IN = 918_273_640;

    /** The form that a template such as {@code {disk}: {from} -> {to}} prints. */
    static Form of(String template, Tokeniser tokeniser) {
        String text = Plain.of(template);
        for (String field : FIELDS) {
            text = text.replace("{" + field + "}", " " + (STAND_IN + FIELDS.indexOf(field)) + " ");
        }
        List<Token> tokens = tokeniser
                .line(new Piece(1, text.replace("- ", "-").replace(" -", "- "), false))
                .tokens();
        List<Integer> fields =
                tokens.stream().map(token -> token.number() - STAND_IN).toList();
        List<String> symbols = IntStream.range(0, tokens.size())
                .mapToObj(i -> fields.get(i) >= FIELDS.indexOf("colour") && fields.get(i) < FIELDS.size()
                        ? ANY
                        : tokens.get(i).symbol())
                .toList();
        return new Form(
                symbols,
                tokens.stream().map(Token::gap).toList(),
                fields.indexOf(0),
                fields.indexOf(1),
                fields.indexOf(2),
                fields.indexOf(3),
                fields.indexOf(4),
                ABSENT);
    }

    static Optional<Form> firstFitting(List<Form> forms, List<Token> tokens) {
        for (Form form : forms) {
            if (form.fits(tokens)) {
                return Optional.of(form);
            }
        }
        return Optional.empty();
    }

    int size() {
        return symbols.size();
    }

    boolean fits(List<Token> tokens) {
        if (tokens.size() != size()) {
            return false;
        }
        for (int i = 0; i < size(); i++) {
            if (!fits(i, tokens.get(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean fits(int index, Token token) {
        return symbols.get(index).equals(token.symbol()) || symbols.get(index).equals(ANY);
    }

    /** Among other tokens a match is more easily an accident, so there the punctuation must agree too. */
    boolean standsAt(List<Token> tokens, int start) {
        if (start + size() > tokens.size()) {
            return false;
        }
        for (int i = 0; i < size(); i++) {
            if (!fits(i, tokens.get(start + i))
                    || (i > 0 && tokens.get(start + i).gap() != gaps.get(i))) {
                return false;
            }
        }
        return true;
    }

    /** Its words and arrows. */
    List<String> wording() {
        return symbols.stream().filter(symbol -> !NOT_WORDS.contains(symbol)).toList();
    }

    /** Whether the tokens are this form with one token wrong, missing or added, or this form cut short. */
    boolean isNearly(List<Token> tokens) {
        // The cut may fall inside the last word.
        boolean cutShort = tokens.size() >= 2
                && tokens.size() < size()
                && IntStream.range(0, Math.max(2, tokens.size() - 1)).allMatch(i -> fits(i, tokens.get(i)));
        return cutShort || (size() > 2 && shared(tokens) >= Math.max(size(), tokens.size()) - 1);
    }

    /** A looser likeness, enough to distrust a line that stands between moves. */
    boolean resembles(Line line) {
        List<String> wording = wording();
        boolean worded = wording.isEmpty()
                ? line.wording().size() <= 1
                : line.wording().stream().anyMatch(wording::contains);
        return worded
                && 2 * shared(line.tokens()) >= Math.max(size(), line.tokens().size());
    }

    /** The length of the longest common subsequence. */
    private int shared(List<Token> tokens) {
        int[] longest = new int[size() + 1];
        for (Token token : tokens) {
            int diagonal = 0;
            for (int i = 1; i <= size(); i++) {
                int above = longest[i];
                longest[i] = fits(i - 1, token) ? diagonal + 1 : Math.max(above, longest[i - 1]);
                diagonal = above;
            }
        }
        return longest[size()];
    }

    /** The fields in their order, such as "step, disk, from, to". */
    Message description() {
        List<Integer> places = List.of(step, disk, colour, from, to, other);
        return Message.of(
                "reading.fields",
                IntStream.range(0, places.size())
                        .boxed()
                        .filter(i -> places.get(i) != ABSENT)
                        .sorted(Comparator.comparing(places::get))
                        .map(i -> Message.of("reading.field." + (i < FIELDS.size() ? FIELDS.get(i) : "other")))
                        .toList());
    }
}
