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
final class FormatDetector {
    private static final int MAX_PROMPT_LINE = 8;

    /** How many times as many moves a {@link RepeatPattern} must find, to be preferred to reading line by line. */
    private static final double REPEAT_ADVANTAGE = 1.4;

    /** A peg's letter inside a word, as when a space or a line break is forgotten: "fromAto", "CMove". */
    private static final Pattern RUN_TOGETHER = Pattern.compile("[ABCXYZ](?:[A-Z][a-z]|(?<=[a-z].)[a-z])");

    private static final Pattern COLOURED_DISK = Pattern.compile("\\d([byr])\\b");

    private final Assignment assignment;
    private final Tokeniser tokeniser;
    private final int lastSampleLine;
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
        order = new PegOrder(
                assignment.pegCount(),
                assignment
                        .pegNames()
                        .map(pegs -> pegs.names().stream()
                                .map(LineReader::normalise)
                                .map(Keyword::keyOf)
                                .toList()));
        tokeniser = new Tokeniser(order, names, colours > 1, splitting);
        lastSampleLine = sample.get(sample.size() - 1).number();
        List<TokenLine> tokenised = sample.stream().map(tokeniser::tokenise).toList();
        towers = TowerFormat.detect(tokenised, colours, order);
        List<TokenLine> lines = withoutPrompts(
                towers.map(found -> tokenised.stream().map(found::withoutTowers).toList())
                        .orElse(tokenised));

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
     * Tries whole words first. Words are split more finely only if they seem to run together, and that finds more moves.
     *
     * @param isWhole whether the sample is all of the text
     */
    static FormatDetector detect(List<InputLine> sample, boolean isWhole, Assignment assignment) {
        List<String> given = assignment.pegNames().map(PegNames::names).orElse(List.of());
        List<String> names = given.isEmpty() ? UnusualPegNames.in(sample, assignment.pegCount()) : given;
        FormatDetector byWords = new FormatDetector(sample, isWhole, assignment, names, Splitting.WORDS);
        long runTogether = matches(RUN_TOGETHER, sample).count();
        if (byWords.towers.isPresent() || (byWords.moveCount() > 1 && 2 * runTogether < byWords.moveCount())) {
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
            List<Token> tokens = line.tokens();
            List<Token> prompt = tokens.stream()
                    .takeWhile(token -> (token.punctuation() & Token.COLON) == 0)
                    .toList();
            if (Keyword.PROMPT.isIn(prompt) && prompt.size() < tokens.size() && occursOnce(prompt.get(0), lines)) {
                result.set(
                        i,
                        new TokenLine(
                                line.source(),
                                tokens.subList(prompt.size(), tokens.size()),
                                line.trailingPunctuation()));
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

    private int moveCount() {
        return pegTokens.size() / 2;
    }

    Tokeniser tokeniser() {
        return tokeniser;
    }

    /** A parser for the whole text, or nothing if the sample holds no moves. */
    Optional<OutputParser> newParser() {
        boolean hasTemplate = assignment.template().isPresent();
        if (towers.isPresent() && !hasTemplate && 2 * moveCount() < towers.get().snapshotCount() - 1) {
            Position start =
                    assignment.setupFor(towers.get().sizes().size()).puzzle().start();
            return Optional.of(new TowerParser(towers.get(), start, order));
        }
        long turns = moveLines.stream().filter(DirectionParser::isMove).count();
        // Beside "middle", the words "left" and "right" are pegs.
        if (!hasTemplate
                && turns > 2L * moveCount()
                && moveLines.stream()
                        .flatMap(line -> line.tokens().stream())
                        .noneMatch(token -> Keyword.MIDWAY.matches(token))) {
            return Optional.of(
                    new DirectionParser(assignment.setupFor(1).puzzle().start()));
        }
        if (format.isEmpty() || pegTokens.isEmpty()) {
            return Optional.empty();
        }
        PegLabels pegs = pegLabels();
        // Towers in a layout that is not known have a row here and there that looks like a move.
        long unreadRows =
                pegTokens.get(0).isNumber() ? rowsOfDigits(format.get().main()) - moveCount() : 0;
        if (format.get().evidence() != Evidence.DIRECTION && unreadRows > moveCount() + 1) {
            throw new BadInputException("unread.digits");
        }
        boolean isExplained = format.get().evidence() != Evidence.WEAK
                && 2 * unreadRows <= moveCount() + 1
                && format.get().explains(moveLines, pegs);
        Optional<Message> unexplained = isExplained
                ? Optional.empty()
                : Optional.of(Message.of(format.get().main().hasWords() ? "unread.unexplained" : "unread.digits"));
        format.get().rival().ifPresent(rival -> {
            throw new BadInputException("unread.fields", format.get().main().description(), rival.description());
        });
        int learnAfterLine = hasTemplate ? Integer.MAX_VALUE : lastSampleLine;
        return Optional.of(new MoveLineParser(format.get(), pegs, towers, repeat, learnAfterLine, unexplained));
    }

    /** The lines that have numbers, and no words but those of a move. */
    private long rowsOfDigits(LinePattern move) {
        return moveLines.stream()
                .filter(line -> move.wording().containsAll(line.wording())
                        && !line.indicesOf(Token::isNumber).isEmpty())
                .count();
    }

    boolean showsTowers() {
        return towers.isPresent();
    }

    /** How many pegs the moves or the towers use. A name that occurs only once is a slip. */
    long pegsUsed() {
        return pegTokens.isEmpty() && towers.isPresent()
                ? order.pegs()
                : pegTokens.stream().collect(Collectors.groupingBy(Token::key, Collectors.counting())).values().stream()
                        .filter(count -> count > 1)
                        .count();
    }

    private PegLabels pegLabels() {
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
