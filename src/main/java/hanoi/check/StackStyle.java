package hanoi.check;

import hanoi.check.Token.Kind;
import hanoi.model.Colour;
import hanoi.model.Tray;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The ways in which programs print the towers. */
enum StackStyle {
    /** {@code A:[3,2] B:[] C:[1]}, with or without names, on one line or three. */
    BRACKETS,
    /** {@code A: 3 2 B: C: 1}, on one line or three. */
    LABELS,
    /** {@code 3 2 | - | 1}. */
    BARS,
    /** The towers upright, a row of three cells to a line. */
    DRAWING;

    private static final Pattern BRACKETED = Pattern.compile("[\\[({]([^\\[\\](){}]*+)[\\])}]");
    private static final String LIST = "([-,'\" \\dbyr]*+)";
    private static final Pattern BARRED =
            Pattern.compile("(?: *+\\|)??" + LIST + "[|/]" + LIST + "[|/]" + LIST + "\\|?");
    private static final Pattern ROW = Pattern.compile("\\s*+(\\S++)\\s++(\\S++)\\s++(\\S++)\\s*+");
    private static final Pattern CELL = Pattern.compile("[^\\p{L}\\d>]*+(?:(\\d{1,3})[byr]?[^\\p{L}\\d>]*+)?");
    private static final Pattern BARE_POLE = Pattern.compile("[|│┃║!:.·_-]|\\|\\||0");

    /** The three stacks that end the line, or the one that is all of it, or none. */
    List<Stack> in(Line line) {
        List<Stack> found = switch (this) {
            case BRACKETS -> bracketed(line);
            case LABELS -> labelled(line);
            case BARS -> barred(line);
            case DRAWING -> drawn(line);
        };
        if (found.size() >= PegOrder.PEGS) {
            return found.subList(found.size() - PegOrder.PEGS, found.size());
        }
        boolean alone = found.size() == 1
                && line.tokens().stream()
                        .filter(token -> token.kind() == Kind.WORD)
                        .noneMatch(token -> Cue.FROM.marks(token)
                                || Cue.STEP.marks(token)
                                || Cue.TALLY.marks(token)
                                || Cue.ASIDE.marks(token));
        return alone ? found : List.of();
    }

    private static List<Stack> bracketed(Line line) {
        List<Stack> stacks = new ArrayList<>();
        int end = 0;
        for (Matcher group = BRACKETED.matcher(line.text()); group.find(); end = group.end()) {
            Optional<Token> label = within(line, end, group.start()).stream()
                    .filter(Token::isValue)
                    .reduce((earlier, later) -> later);
            stacks.add(new Stack(label, trays(within(line, group.start(), group.end())), group.start()));
        }
        return stacks.size() == 1 && !within(line, end, line.text().length()).isEmpty() ? List.of() : stacks;
    }

    private static List<Stack> labelled(Line line) {
        List<Token> tokens = line.tokens();
        List<Integer> named = line.where(token -> token.kind() == Kind.NAME);
        List<Integer> numbered = line.where(token -> token.kind() == Kind.NUMBER).stream()
                .filter(i -> endsLabel(line, i) && (named.isEmpty() || i > named.get(named.size() - 1)))
                .toList();
        // The names may belong to a move that shares the line.
        List<Integer> labels = named.isEmpty() || numbered.size() >= PegOrder.PEGS ? numbered : named;
        return IntStream.range(0, labels.size())
                .mapToObj(i -> new Stack(
                        Optional.of(tokens.get(labels.get(i))),
                        trays(tokens.subList(
                                labels.get(i) + 1, i + 1 < labels.size() ? labels.get(i + 1) : tokens.size())),
                        tokens.get(labels.get(i)).at()))
                .toList();
    }

    /** Whether a colon comes before the next number, as in "1: 3 2" and "1号柱: 3 2". */
    private static boolean endsLabel(Line line, int index) {
        int last = index;
        while (last + 1 < line.tokens().size()
                && line.tokens().get(last + 1).kind() == Kind.WORD
                && line.tokens().get(last + 1).at()
                        == line.tokens().get(last).at()
                                + line.tokens().get(last).text().length()) {
            last++;
        }
        return (line.gapAfter(last) & Token.COLON) != 0;
    }

    private static List<Stack> barred(Line line) {
        int afterWords = line.tokens().stream()
                .filter(token -> token.kind() != Kind.NUMBER && token.kind() != Kind.COLOUR)
                .mapToInt(token -> token.at() + token.text().length())
                .max()
                .orElse(0);
        int start = Math.max(afterWords, line.text().lastIndexOf(':') + 1);
        Matcher parts = BARRED.matcher(line.text()).region(start, line.text().length());
        if (!parts.matches()) {
            return List.of();
        }
        return IntStream.rangeClosed(1, PegOrder.PEGS)
                .mapToObj(i -> new Stack(Optional.empty(), trays(within(line, parts.start(i), parts.end(i))), start))
                .toList();
    }

    private static List<Stack> drawn(Line line) {
        Matcher row = ROW.matcher(line.text());
        List<Stack> stacks = new ArrayList<>();
        for (int i = 1; i <= PegOrder.PEGS && row.matches(); i++) {
            Matcher cell = CELL.matcher(row.group(i));
            if (!cell.matches()) {
                return List.of();
            }
            List<Tray> trays = BARE_POLE.matcher(row.group(i)).matches()
                    ? List.of()
                    : cell.group(1) == null
                            ? List.of(Tray.plain(row.group(i).length()))
                            : trays(within(line, row.start(i), row.end(i)));
            stacks.add(new Stack(Optional.empty(), trays, 0));
        }
        // Three bars of one width are the ground.
        boolean ground = line.tokens().isEmpty()
                && stacks.stream().distinct().count() == 1
                && !stacks.get(0).trays().isEmpty();
        return ground ? List.of() : stacks;
    }

    private static List<Token> within(Line line, int start, int end) {
        List<Token> tokens = line.tokens();
        int first = 0;
        while (first < tokens.size() && tokens.get(first).at() < start) {
            first++;
        }
        int last = first;
        while (last < tokens.size() && tokens.get(last).at() < end) {
            last++;
        }
        return tokens.subList(first, last);
    }

    private static List<Tray> trays(List<Token> tokens) {
        List<Tray> trays = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).kind() == Kind.NUMBER) {
                boolean lettered = i + 1 < tokens.size()
                        && tokens.get(i + 1).kind() == Kind.COLOUR
                        && tokens.get(i + 1).text().length() == 1;
                trays.add(new Tray(
                        tokens.get(i).number(),
                        lettered ? Cue.colourOf(tokens.get(i + 1).key()) : Colour.PLAIN));
            }
        }
        return trays;
    }
}
