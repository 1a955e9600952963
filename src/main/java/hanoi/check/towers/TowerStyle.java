package hanoi.check.towers;

import hanoi.check.token.Keyword;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import hanoi.model.Colour;
import hanoi.model.PegNames;
import hanoi.model.Tray;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The ways in which programs print the towers. */
enum TowerStyle {
    /** {@code A:[3,2] B:[] C:[1]}, with or without names, on one line or a line each. */
    BRACKETS,
    /** {@code A: 3 2 B: C: 1}, on one line or a line each. */
    LABELS,
    /** {@code 3 2 | - | 1}. */
    BARS,
    /** The towers upright, a row of cells to a line. */
    DRAWING;

    private static final Pattern BRACKETED_LIST = Pattern.compile("[\\[({][^\\[\\](){}]*+[\\])}]");
    private static final String LIST = "([-,'\" \\dbyr]*+)";
    private static final List<Pattern> BARRED_LISTS = forEachPegCount("(?: *+\\|)??", LIST, "[|/]", "\\|?");
    private static final List<Pattern> ROWS = forEachPegCount("\\s*+", "(\\S++)", "\\s++", "\\s*+");
    private static final Pattern CELL = Pattern.compile("[^\\p{L}\\d>]*+(?:(\\d{1,3})[byr]?[^\\p{L}\\d>]*+)?");
    private static final Pattern EMPTY_CELL = Pattern.compile("[|│┃║!:.·_-]|\\|\\||0");

    /** A line with one of these words is about something other than a single tower. */
    private static final List<Keyword> NOT_A_TOWER =
            List.of(Keyword.FROM, Keyword.STEP, Keyword.MOVE_COUNT, Keyword.COMMENTARY);

    /** All the towers, if they end the line, or the one tower that is the whole line, or none. */
    List<PrintedTower> towersIn(TokenLine line, int pegs) {
        List<PrintedTower> found = switch (this) {
            case BRACKETS -> bracketed(line);
            case LABELS -> labelled(line, pegs);
            case BARS -> barred(line, pegs);
            case DRAWING -> drawn(line, pegs);
        };
        if (found.size() >= pegs) {
            return found.subList(found.size() - pegs, found.size());
        }
        boolean alone = found.size() == 1
                && NOT_A_TOWER.stream()
                        .noneMatch(keyword -> line.wording().stream().anyMatch(keyword::matches));
        return alone ? found : List.of();
    }

    private static List<PrintedTower> bracketed(TokenLine line) {
        List<PrintedTower> towers = new ArrayList<>();
        int end = 0;
        for (Matcher list = BRACKETED_LIST.matcher(line.text()); list.find(); end = list.end()) {
            Optional<Token> label = line.tokensBetween(end, list.start()).stream()
                    .filter(Token::couldBePeg)
                    .reduce((earlier, later) -> later);
            towers.add(new PrintedTower(label, trays(line.tokensBetween(list.start(), list.end())), list.start()));
        }
        return towers.size() == 1
                        && !line.tokensBetween(end, line.text().length()).isEmpty()
                ? List.of()
                : towers;
    }

    private static List<PrintedTower> labelled(TokenLine line, int pegs) {
        List<Token> tokens = line.tokens();
        List<Integer> names = line.indicesOf(Token::isName);
        List<Integer> numbers = line.indicesOf(Token::isNumber).stream()
                .filter(i -> isBeforeColon(line, i) && (names.isEmpty() || i > names.get(names.size() - 1)))
                .toList();
        // The names may belong to a move that shares the line.
        List<Integer> labels = names.isEmpty() || numbers.size() >= pegs ? numbers : names;
        List<PrintedTower> towers = new ArrayList<>();
        for (int i = 0; i < labels.size(); i++) {
            Token label = tokens.get(labels.get(i));
            int end = i + 1 < labels.size() ? labels.get(i + 1) : tokens.size();
            towers.add(
                    new PrintedTower(Optional.of(label), trays(tokens.subList(labels.get(i) + 1, end)), label.start()));
        }
        // No two pegs have one name, as they would in "d1 d2 B".
        List<String> last = labels.stream()
                .skip(Math.max(0, labels.size() - pegs))
                .map(i -> tokens.get(i).key())
                .toList();
        return last.stream().distinct().count() < last.size() ? List.of() : towers;
    }

    /** Whether a colon follows the token or the words joined to it, as in "1: 3 2" and "1号柱: 3 2". */
    private static boolean isBeforeColon(TokenLine line, int index) {
        List<Token> tokens = line.tokens();
        int last = index;
        while (last + 1 < tokens.size()
                && tokens.get(last + 1).isWord()
                && tokens.get(last + 1).start() == tokens.get(last).end()) {
            last++;
        }
        return (line.punctuationAfter(last) & Token.COLON) != 0;
    }

    private static List<PrintedTower> barred(TokenLine line, int pegs) {
        int afterWords = line.tokens().stream()
                .filter(token -> !token.isNumber() && !token.isColour())
                .mapToInt(Token::end)
                .max()
                .orElse(0);
        int start = Math.max(afterWords, line.text().lastIndexOf(':') + 1);
        Matcher lists = BARRED_LISTS
                .get(pegs)
                .matcher(line.text())
                .region(start, line.text().length());
        if (!lists.matches()) {
            return List.of();
        }
        return IntStream.rangeClosed(1, pegs)
                .mapToObj(i -> trays(line.tokensBetween(lists.start(i), lists.end(i))))
                .map(trays -> new PrintedTower(Optional.empty(), trays, start))
                .toList();
    }

    private static List<PrintedTower> drawn(TokenLine line, int pegs) {
        Matcher row = ROWS.get(pegs).matcher(line.text());
        if (!row.matches()) {
            return List.of();
        }
        List<PrintedTower> slices = new ArrayList<>();
        for (int i = 1; i <= pegs; i++) {
            Matcher cell = CELL.matcher(row.group(i));
            if (!cell.matches()) {
                return List.of();
            }
            // A disk that is drawn without a number is known by its width.
            List<Tray> disk = cell.group(1) == null
                    ? List.of(Tray.plain(row.group(i).length()))
                    : trays(line.tokensBetween(row.start(i), row.end(i)));
            slices.add(new PrintedTower(
                    Optional.empty(), EMPTY_CELL.matcher(row.group(i)).matches() ? List.of() : disk, 0));
        }
        // Bars of one width are the ground.
        boolean isGround = line.tokens().isEmpty()
                && Set.copyOf(slices).size() == 1
                && !slices.get(0).trays().isEmpty();
        return isGround ? List.of() : slices;
    }

    /** Each number is a tray, and a letter after it, as in {@code 2b}, is its colour. */
    private static List<Tray> trays(List<Token> tokens) {
        List<Tray> trays = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).isNumber()) {
                Token next = tokens.get(Math.min(i + 1, tokens.size() - 1));
                Colour colour =
                        next.isColour() && next.text().length() == 1 ? Keyword.colourOf(next.key()) : Colour.PLAIN;
                trays.add(new Tray(tokens.get(i).number(), colour));
            }
        }
        return trays;
    }

    /** Patterns that have one group for each peg, indexed by the number of pegs. */
    private static List<Pattern> forEachPegCount(String before, String group, String between, String after) {
        return IntStream.rangeClosed(0, PegNames.MAX_PEGS)
                .mapToObj(pegs ->
                        Pattern.compile(before + String.join(between, Collections.nCopies(pegs, group)) + after))
                .toList();
    }
}
