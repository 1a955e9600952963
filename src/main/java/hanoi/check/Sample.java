package hanoi.check;

import hanoi.check.Token.Kind;
import hanoi.model.Colour;
import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.model.Position;
import hanoi.support.BadInputException;
import hanoi.support.MoveTemplate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The beginning of a text, cut into tokens in one way, and the way of reading the whole that it suggests. */
final class Sample {
    private static final int LATEST_PROMPT = 8;
    private static final int LONGEST_NAME = 40;

    /** A peg's letter inside a word, as when a space or a line break is forgotten: "fromAto", "CMove". */
    private static final Pattern RUN_TOGETHER = Pattern.compile("[ABCXYZ](?:[A-Z][a-z]|(?<=[a-z].)[a-z])");

    private static final Pattern COLOURED = Pattern.compile("\\d([byr])\\b");

    private final Assignment assignment;
    private final int lastLine;
    private final Optional<List<String>> pegs;
    private final Optional<Stacks> stacks;
    private final Cutter cutter;
    private final Optional<Repeat> repeat;
    private final Optional<Style> style;

    /** The source and target of each move. */
    private final List<Token> named;

    private Sample(List<Piece> pieces, boolean isWhole, Tokeniser tokeniser, Assignment assignment, int colours) {

        this.assignment = assignment;
        lastLine = pieces.get(pieces.size() - 1).number();
        pegs = assignment
                .pegs()
                .map(given ->
                        given.names().stream().map(Plain::of).map(Cue::keyOf).toList());
        stacks = Stacks.in(pieces, tokeniser, colours);
        cutter = new Cutter(tokeniser, stacks);
        List<Line> lines = withoutPrompts(pieces.stream().map(cutter::line).toList());
        Optional<Style> byLine =
                styleOf(lines.stream().filter(line -> !line.piece().continues()).toList(), tokeniser);
        List<Token> namedByLine = byLine.map(found -> found.pegsIn(lines)).orElse(List.of());
        Optional<Repeat> period =
                Repeat.in(lines, isWhole).filter(found -> !found.isGuess() || (byLine.isEmpty() && stacks.isEmpty()));
        List<Line> recut = period.map(found -> cut(lines, found)).orElse(List.of());
        Optional<Style> byPeriod = styleOf(recut, tokeniser);
        List<Token> namedByPeriod = byPeriod.map(found -> found.pegsIn(recut)).orElse(List.of());
        boolean periodic = namedByPeriod.size() > Math.max(2, 1.4 * namedByLine.size());
        repeat = periodic ? period : Optional.empty();
        style = periodic ? byPeriod : byLine;
        named = periodic ? namedByPeriod : namedByLine;
    }

    /** Words are cut finer only if that finds many moves where there seemed to be none, or more where they run together. */
    static Sample of(List<Piece> pieces, boolean isWhole, Assignment assignment, int coloursOfPuzzle) {
        int colours = Math.max(coloursOfPuzzle, coloursShown(pieces));
        List<String> names = assignment
                .pegs()
                .map(PegNames::names)
                .orElseGet(() -> unknownNames(
                        pieces.stream().map(Tokeniser.plain()::line).toList()));
        Sample sample = new Sample(
                pieces, isWhole, new Tokeniser(names, colours > 1, Tokeniser.Grain.WORDS), assignment, colours);
        if (sample.stacks.isPresent() || (sample.moves() > 1 && 2 * runTogether(pieces) < sample.moves())) {
            return sample;
        }
        int least = Math.max(sample.moves(), assignment.template().isPresent() ? 0 : Math.max(2, pieces.size() / 4));
        for (Tokeniser.Grain unit : List.of(Tokeniser.Grain.LETTERS, Tokeniser.Grain.DIGITS)) {
            Sample finer = new Sample(
                    pieces,
                    isWhole,
                    new Tokeniser(assignment.pegs().map(PegNames::names).orElse(List.of()), colours > 1, unit),
                    assignment,
                    colours);
            if (finer.moves() > least) {
                return finer;
            }
        }
        return sample;
    }

    /** Coloured towers are known for what they are even if the wrong puzzle was chosen. */
    private static int coloursShown(List<Piece> pieces) {
        Set<String> letters = new HashSet<>();
        for (Piece piece : pieces) {
            for (Matcher tray = COLOURED.matcher(piece.text()); tray.find(); ) {
                letters.add(tray.group(1));
            }
        }
        return letters.containsAll(List.of(Colour.BLUE.letter(), Colour.YELLOW.letter())) ? letters.size() : 1;
    }

    private static int runTogether(List<Piece> pieces) {
        int count = 0;
        for (Piece piece : pieces) {
            for (Matcher glued = RUN_TOGETHER.matcher(piece.text()); glued.find(); ) {
                count++;
            }
        }
        return count;
    }

    /** Three words that take turns in two places of otherwise like lines are pegs, whatever they mean. */
    private static List<String> unknownNames(List<Line> lines) {
        for (Table table : Table.of(lines, line -> line.each(token -> token.kind() == Kind.NUMBER ? "0" : ""))) {
            List<Integer> varying = table.rows() < 3
                    ? List.of()
                    : table.where(token -> token.kind() != Kind.NUMBER).stream()
                            .filter(table::varies)
                            .limit(8)
                            .toList();
            for (int left : varying) {
                for (int right : varying) {
                    List<Token> values = table.lines().stream()
                            .flatMap(line -> Stream.of(left, right).map(line.tokens()::get))
                            .toList();
                    if (left < right && areNames(values) && table.differing(left, right) > 0.8) {
                        return values.stream().map(Token::text).distinct().toList();
                    }
                }
            }
        }
        List<Token> messages = lines.stream()
                .flatMap(line -> line.tokens().stream())
                .filter(token -> token.kind() != Kind.NUMBER && !Cue.pointsTheWay(token))
                .toList();
        return lines.get(lines.size() - 1).number() == 1 && areNames(messages)
                ? messages.stream().map(Token::text).distinct().toList()
                : List.of();
    }

    private static boolean areNames(List<Token> values) {
        return values.stream().map(Token::key).distinct().count() == PegOrder.PEGS
                && !values.stream().allMatch(Token::isValue)
                && !values.stream().allMatch(token -> Tokeniser.isGlued(token.key()))
                && values.stream()
                        .allMatch(token -> Character.isLetter(token.key().charAt(0))
                                && token.key().length() <= LONGEST_NAME);
    }

    /** Typed input is not part of the output, so a prompt often shares its line with the first move. */
    private static List<Line> withoutPrompts(List<Line> lines) {
        List<Line> sample = new ArrayList<>(lines);
        for (int i = 0; i < Math.min(lines.size(), LATEST_PROMPT); i++) {
            Line line = lines.get(i);
            List<Token> prompt = line.tokens().stream()
                    .takeWhile(token -> (token.gap() & Token.COLON) == 0)
                    .toList();
            if (Cue.PROMPT.isIn(prompt)
                    && prompt.size() < line.tokens().size()
                    && lines.stream()
                                    .filter(other -> other.text()
                                            .startsWith(
                                                    prompt.get(0).text(),
                                                    prompt.get(0).at()))
                                    .count()
                            == 1) {
                sample.set(
                        i,
                        new Line(
                                line.piece(),
                                line.tokens()
                                        .subList(prompt.size(), line.tokens().size()),
                                line.tail()));
            }
        }
        return sample;
    }

    private static List<Line> cut(List<Line> lines, Repeat repeat) {
        List<Line> cut = new ArrayList<>();
        Period period = new Period(repeat, cut::add);
        lines.forEach(period);
        period.finish();
        return cut;
    }

    private Optional<Style> styleOf(List<Line> lines, Tokeniser tokeniser) {
        List<Line> filled =
                lines.stream().filter(line -> !line.tokens().isEmpty()).toList();
        // {colour} prints nothing for a disk that has none.
        return assignment
                .template()
                .map(MoveTemplate::text)
                .map(template -> Style.of(
                        Stream.of(template, template.replace("{colour}", ""))
                                .map(text -> Form.of(text, tokeniser))
                                .distinct()
                                .filter(form -> filled.stream().anyMatch(line -> form.fits(line.tokens())))
                                .toList(),
                        filled))
                .or(() -> Style.of(filled, pegs));
    }

    private int moves() {
        return named.size() / 2;
    }

    /**
     * A scribe for the whole text, or nothing if the sample holds no moves.
     *
     * @param starts the starting position for a number of sizes
     */
    Optional<Scribe> scribe(IntFunction<Position> starts) {
        if (stacks.isPresent()
                && assignment.template().isEmpty()
                && 2 * moves() < stacks.get().count() - 1) {
            return Optional.of(new StackScribe(
                    stacks.get(), starts.apply(stacks.get().sizes().size()), pegs));
        }
        if (style.isEmpty() || named.isEmpty()) {
            return Optional.empty();
        }
        style.get().rival().ifPresent(rival -> {
            throw new BadInputException(
                    "unread.fields", style.get().forms().get(0).description(), rival.description());
        });
        Position start = starts.apply(1);
        List<List<String>> orders = pegs.map(List::of)
                .orElseGet(() -> PegOrder.of(
                        PegColumns.commonest(named.stream().map(Token::key).toList()),
                        start.tower(Peg.A).height() == start.trays().size()));
        return Optional.of(new MoveScribe(
                cutter,
                repeat,
                style.get(),
                orders.get(0),
                orders.stream().map(order -> PegOrder.spelt(order, named)).toList(),
                stacks.map(Stacks::stated),
                assignment.template().isPresent() ? Integer.MAX_VALUE : lastLine));
    }
}
