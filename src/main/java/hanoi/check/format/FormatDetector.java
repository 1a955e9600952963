package hanoi.check.format;

import hanoi.check.Assignment;
import hanoi.check.format.OutputFormat.Evidence;
import hanoi.check.input.InputLine;
import hanoi.check.input.LineReader;
import hanoi.check.token.Keyword;
import hanoi.check.token.PegOrder;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import hanoi.check.token.Tokeniser;
import hanoi.check.token.Tokeniser.Splitting;
import hanoi.check.towers.TowerFormat;
import hanoi.model.Colour;
import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.model.Position;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out from a sample of a text how it is written: its tokens, its towers, the wording of its moves and its pegs. */
public final class FormatDetector {
    private static final int MAX_PROMPT_LINE = 8;

    /** How many times as many moves a {@link RepeatPattern} must find, to be preferred to reading line by line. */
    private static final double REPEAT_ADVANTAGE = 1.4;

    /** A peg's letter inside a word, as when a space or a line break is forgotten: "fromAto", "CMove". */
    private static final Pattern JOINED_WORDS = Pattern.compile("[ABCXYZ](?:[A-Z][a-z]|(?<=[a-z].)[a-z])");

    private static final Pattern COLOURED_DISK = Pattern.compile("\\d([byr])\\b");

    private final Assignment assignment;
    private final Tokeniser tokeniser;

    private final PegOrder order;
    private final Optional<TowerFormat> towers;
    private final Optional<RepeatPattern> repeat;
    private final Optional<OutputFormat> format;

    /** The source and the target of each move in the sample. */
    private final List<Token> pegTokens;

    /** The sample as the format sees it: without towers, and with one move to a line. */
    private final List<TokenLine> moveLines;

    private FormatDetector(
            List<InputLine> sample, boolean isWhole, Assignment assignment, List<String> names, Splitting splitting) {
        int colours = Math.max(assignment.typeOrDefault().colours(), coloursShown(sample));
        this.assignment = assignment;
        order = new PegOrder(assignment.pegCount(), assignment.pegNames().map(FormatDetector::keysOf));
        tokeniser = new Tokeniser(order, names, colours > 1, splitting);

        List<TokenLine> tokenised = sample.stream().map(tokeniser::tokenise).toList();
        towers = TowerFormat.detect(tokenised, colours, order);
        List<TokenLine> lines =
                withoutPrompts(tokenised.stream().map(this::withoutTowers).toList());

        // Read the sample as one move to a line, and again as a repeating pattern, and keep the better reading.
        Optional<OutputFormat> byLine = formatOf(
                lines.stream().filter(line -> !line.source().isContinuation()).toList());
        List<Token> pegsByLine = byLine.map(found -> found.pegTokensIn(lines)).orElse(List.of());
        Optional<RepeatPattern> pattern = RepeatPattern.find(lines, isWhole)
                .filter(found -> !found.isBareValues() || (byLine.isEmpty() && towers.isEmpty()));
        List<TokenLine> repeats =
                pattern.map(found -> RepeatSplitter.split(lines, found)).orElse(List.of());
        Optional<OutputFormat> byRepeat = formatOf(repeats);
        List<Token> pegsByRepeat =
                byRepeat.map(found -> found.pegTokensIn(repeats)).orElse(List.of());
        boolean repeatWins = pegsByRepeat.size() > Math.max(2, REPEAT_ADVANTAGE * pegsByLine.size());
        repeat = repeatWins ? pattern : Optional.empty();
        moveLines = repeatWins ? repeats : lines;
        format = repeatWins ? byRepeat : byLine;
        pegTokens = repeatWins ? pegsByRepeat : pegsByLine;
    }

    /**
     * Tries whole words first. Words are split more finely only if they seem to be joined, and that finds more moves.
     *
     * @param isWhole whether the sample is all of the text
     */
    public static FormatDetector detect(List<InputLine> sample, boolean isWhole, Assignment assignment) {
        List<String> given = assignment.pegNames().map(PegNames::names).orElse(List.of());
        List<String> names = given.isEmpty() ? UnusualPegNames.in(sample, assignment.pegCount()) : given;
        FormatDetector byWords = new FormatDetector(sample, isWhole, assignment, names, Splitting.WORDS);
        long joinedWords = matches(JOINED_WORDS, sample).count();
        if (byWords.towers.isPresent() || (byWords.moveCount() > 1 && 2 * joinedWords < byWords.moveCount())) {
            return byWords;
        }
        int toBeat =
                Math.max(byWords.moveCount(), assignment.template().isPresent() ? 0 : Math.max(2, sample.size() / 4));
        return Stream.of(Splitting.LETTERS, Splitting.DIGITS)
                .map(splitting -> new FormatDetector(sample, isWhole, assignment, given, splitting))
                .filter(finer -> finer.moveCount() > toBeat)
                .findFirst()
                .orElse(byWords);
    }

    private static List<String> keysOf(PegNames pegs) {
        return pegs.names().stream()
                .map(LineReader::normalise)
                .map(Keyword::keyOf)
                .toList();
    }

    /** Counts the colours of disks such as {@code 2b}, so that they are recognised even if the wrong puzzle was chosen. */
    private static int coloursShown(List<InputLine> sample) {
        Set<String> letters =
                matches(COLOURED_DISK, sample).map(disk -> disk.group(1)).collect(Collectors.toSet());
        return letters.containsAll(List.of(Colour.BLUE.letter(), Colour.YELLOW.letter())) ? letters.size() : 1;
    }

    private static Stream<MatchResult> matches(Pattern pattern, List<InputLine> sample) {
        return sample.stream().flatMap(line -> pattern.matcher(line.text()).results());
    }

    /** Typed input is not part of the output, so a prompt often shares its line with the first move. */
    private static List<TokenLine> withoutPrompts(List<TokenLine> lines) {
        List<TokenLine> result = new ArrayList<>(lines);
        for (int i = 0; i < Math.min(lines.size(), MAX_PROMPT_LINE); i++) {
            TokenLine line = lines.get(i);
            List<Token> prompt = line.tokens().stream()
                    .takeWhile(token -> (token.punctuation() & Token.COLON) == 0)
                    .toList();
            List<Token> rest =
                    line.tokens().subList(prompt.size(), line.tokens().size());
            if (Keyword.PROMPT.isIn(prompt) && !rest.isEmpty() && occursOnce(prompt.get(0), lines)) {
                result.set(i, new TokenLine(line.source(), rest, line.trailingPunctuation()));
            }
        }
        return result;
    }

    private static boolean occursOnce(Token word, List<TokenLine> lines) {
        return lines.stream()
                        .filter(line -> line.text().startsWith(word.text(), word.start()))
                        .count()
                == 1;
    }

    private Optional<OutputFormat> formatOf(List<TokenLine> lines) {
        List<TokenLine> filled =
                lines.stream().filter(line -> !line.tokens().isEmpty()).toList();
        return assignment
                .template()
                .map(template -> FormatLearner.fromTemplate(template.text(), tokeniser, filled))
                .or(() -> FormatLearner.learn(filled, order));
    }

    public int moveCount() {
        return pegTokens.size() / 2;
    }

    public Tokeniser tokeniser() {
        return tokeniser;
    }

    public PegOrder order() {
        return order;
    }

    public Optional<TowerFormat> towers() {
        return towers;
    }

    public Optional<RepeatPattern> repeat() {
        return repeat;
    }

    public List<TokenLine> moveLines() {
        return moveLines;
    }

    public TokenLine withoutTowers(TokenLine line) {
        return towers.map(found -> found.withoutTowers(line)).orElse(line);
    }

    /** How the moves are worded, if there are any. Throws {@link BadInputException} if no one format can be trusted. */
    public Optional<OutputFormat> moveFormat() {
        Optional<OutputFormat> found = format.filter(any -> moveCount() > 0);
        if (found.isPresent() && found.get().evidence() != Evidence.DIRECTION && unreadRows() > moveCount() + 1) {
            throw new BadInputException("unread.digits");
        }
        found.flatMap(OutputFormat::rival).ifPresent(rival -> {
            throw new BadInputException("unread.fields", found.get().main().description(), rival.description());
        });
        return found;
    }

    /** Why the lines that {@link #moveFormat} reads may be no moves at all. */
    public Optional<Message> unexplained() {
        return format.filter(found -> found.evidence() == Evidence.WEAK
                        || 2 * unreadRows() > moveCount() + 1
                        || !found.explains(moveLines, pegLabels()))
                .map(found -> Message.of(found.main().hasWords() ? "unread.unexplained" : "unread.digits"));
    }

    /** The rows of numbers that are not read. Towers in an unknown layout have many, and a few that look like moves. */
    private long unreadRows() {
        List<String> words = format.orElseThrow().main().wording();
        long rows = moveLines.stream()
                .filter(line -> words.containsAll(line.wording())
                        && !line.indicesOf(Token::isNumber).isEmpty())
                .count();
        return pegTokens.get(0).isNumber() ? rows - moveCount() : 0;
    }

    /** How many pegs the moves or the towers use. A name that occurs only once is a slip. */
    public long pegsUsed() {
        return pegTokens.isEmpty() && towers.isPresent()
                ? order.pegs()
                : pegTokens.stream().collect(Collectors.groupingBy(Token::key, Collectors.counting())).values().stream()
                        .filter(count -> count > 1)
                        .count();
    }

    public PegLabels pegLabels() {
        Position start = assignment.setupFor(1).puzzle().start();
        boolean startsOnLeft = start.tower(Peg.A).height() == start.trays().size();
        List<String> names = order.commonest(pegTokens.stream().map(Token::key).toList());
        List<List<String>> orders = order.given()
                .map(List::of)
                .orElseGet(() -> order.possibleOrders(names, startsOnLeft && !assignment.anyTarget()));
        return new PegLabels(
                orders.get(0),
                orders.stream().map(keys -> PegOrder.spellings(keys, pegTokens)).toList());
    }
}
