package hanoi.check.parse;

import hanoi.check.Assignment;
import hanoi.check.format.FormatDetector;
import hanoi.check.format.TextKind;
import hanoi.check.input.InputLine;
import hanoi.check.input.LineReader;
import hanoi.check.parse.ParsedOutput.Crash;
import hanoi.check.token.Keyword;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import hanoi.check.token.Tokeniser;
import hanoi.check.towers.TowerFormat;
import hanoi.model.Position;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a text in one pass. Its first lines, the sample, show how it is written, and the rest streams past. */
public final class OutputReader {
    private static final int SAMPLE_LINES = 2000;
    private static final int SAMPLE_CHARACTERS = 100_000;

    // A program that prints this much without a move is stuck.
    private static final int MAX_IDLE_LINES = 100_000;
    private static final int MAX_IDLE_CHARACTERS = 10_000_000;

    private static final Pattern HEADER = Pattern.compile("#\\s*hanoi\\s+--.*");

    private final LineReader lines;
    private final List<InputLine> sample = new ArrayList<>();
    private final boolean sampleIsWhole;
    private final Optional<String> header;
    private int lineCount;
    private int idleLines;
    private int idleCharacters;
    private Optional<Crash> crash = Optional.empty();

    /** Reads the sample, and throws {@link BadInputException} if the text is empty or binary. */
    public OutputReader(LineReader lines) throws IOException {
        this.lines = lines;
        int characters = 0;
        while (sample.size() < SAMPLE_LINES && characters < SAMPLE_CHARACTERS && lines.hasNext()) {
            InputLine line = lines.next();
            sample.add(line);
            characters += line.text().length();
        }
        sampleIsWhole = !lines.hasNext();
        String text = sample.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
        long controls = text.chars()
                .filter(letter -> letter < ' ' && "\t\n\f\b\032\033".indexOf(letter) < 0)
                .count();
        if (controls * 20 > text.length()) {
            throw new BadInputException("unread.binary");
        }
        if (sampleIsWhole && text.isBlank()) {
            throw new BadInputException("unread.empty");
        }
        header = Optional.of(sample.get(0).text()).filter(HEADER.asMatchPredicate());
        header.ifPresent(line -> sample.set(0, new InputLine(1, "", false)));
    }

    /** The first line, if it names a puzzle as {@code # hanoi --disks 3} does. */
    public Optional<String> header() {
        return header;
    }

    /** Throws {@link BadInputException} if the text has no moves, or no end. */
    public ParsedOutput read(Assignment assignment) throws IOException {
        FormatDetector format = FormatDetector.detect(sample, sampleIsWhole, assignment);
        if (assignment.template().isEmpty() && format.towers().isEmpty() && TextKind.isPlan(sample)) {
            throw new BadInputException("unread.plan");
        }
        if (format.pegsUsed() != assignment.pegCount() && TextKind.codeLines(sampleTokens()) == 0) {
            refuseMorePegs(assignment);
        }
        Optional<OutputParser> found = parserFor(format, assignment);
        if (found.isEmpty()) {
            sampleTokens().forEach(this::noteCrash);
            skimForOverflow();
            throw new BadInputException(whyNoMoves(assignment));
        }
        OutputParser parser = found.get();
        sample.forEach(line -> feed(parser, format.tokeniser().tokenise(line)));
        while (!parser.hasStopped() && lines.hasNext()) {
            feed(parser, format.tokeniser().tokenise(lines.next()));
        }
        skimForOverflow();
        ParsedOutput output = parser.finish(lineCount, crash);
        if (output.moves().size() == 0 && output.damage().isEmpty()) {
            throw new BadInputException(whyNoMoves(assignment));
        }
        return output;
    }

    /** Nothing if the sample holds no moves. */
    private Optional<OutputParser> parserFor(FormatDetector format, Assignment assignment) {
        if (assignment.template().isPresent()) {
            return format.moveFormat().map(found -> new MoveLineParser(format, found, Integer.MAX_VALUE));
        }
        Optional<TowerFormat> towers =
                format.towers().filter(found -> found.snapshotCount() - 1 > 2 * format.moveCount());
        if (towers.isPresent()) {
            return Optional.of(towerParser(format, towers.get(), assignment));
        }
        if (DirectionParser.canRead(format)) {
            return Optional.of(
                    new DirectionParser(assignment.setupFor(1).puzzle().start()));
        }
        int lastSampleLine = sample.get(sample.size() - 1).number();
        return format.moveFormat().map(found -> new MoveLineParser(format, found, lastSampleLine));
    }

    /** Throws {@link BadInputException} if the text reads as moves of a puzzle with one more peg. */
    private void refuseMorePegs(Assignment assignment) {
        for (PuzzleType type : Catalogue.types()) {
            Assignment other = Assignment.OPEN.withPuzzle(Optional.of(type), Optional.empty());
            if (other.pegCount() > assignment.pegCount() && assignment.pegs().isEmpty() && usesEveryPeg(other)) {
                throw new BadInputException("unread.four", type.name());
            }
        }
    }

    /** Whether the sample, read for this assignment, plainly has moves on all of its pegs. Mere numbers do not show that. */
    private boolean usesEveryPeg(Assignment assignment) {
        FormatDetector format = FormatDetector.detect(sample, sampleIsWhole, assignment);
        if (format.pegsUsed() != assignment.pegCount()) {
            return false;
        }
        if (format.moveCount() > 0) {
            return format.unexplained().isEmpty();
        }
        TowerParser parser = towerParser(format, format.towers().orElseThrow(), assignment);
        sample.forEach(line -> parser.accept(format.tokeniser().tokenise(line)));
        MoveLog moves = parser.finish(sample.size(), Optional.empty()).moves();
        return IntStream.range(0, moves.size())
                .anyMatch(i -> moves.get(i).move().to().index() == assignment.pegCount() - 1);
    }

    private static TowerParser towerParser(FormatDetector format, TowerFormat towers, Assignment assignment) {
        Position start = assignment.setupFor(towers.sizes().size()).puzzle().start();
        return new TowerParser(towers, start, format.order());
    }

    /** Keeps the first overflow, or else the first other crash. */
    private void noteCrash(TokenLine line) {
        boolean isOverflow = TextKind.isOverflow(line.source());
        if (isOverflow ? !hasOverflowed() : crash.isEmpty() && Keyword.CRASH.isIn(line.tokens())) {
            crash = Optional.of(new Crash(line.number(), line.quote(), isOverflow));
        }
    }

    private boolean hasOverflowed() {
        return crash.filter(Crash::isOverflow).isPresent();
    }

    /** A recursion without end prints thousands of lines of nonsense before the line that explains them. */
    private void skimForOverflow() throws IOException {
        for (int skimmed = 0; skimmed < MAX_IDLE_CHARACTERS && !hasOverflowed() && lines.hasNext(); ) {
            InputLine line = lines.next();
            if (TextKind.isOverflow(line)) {
                noteCrash(Tokeniser.DEFAULT.tokenise(line));
            }
            skimmed += line.text().length() + 1;
        }
    }

    private void feed(OutputParser parser, TokenLine line) {
        int movesBefore = parser.moves.size();
        if (!parser.hasStopped()) {
            parser.accept(line);
        }
        lineCount = line.number();
        boolean idle = parser.moves.size() == movesBefore;
        if (idle || Keyword.CRASH.isIn(line.tokens())) {
            noteCrash(line);
        }
        idleLines = idle ? idleLines + 1 : 0;
        idleCharacters = idle ? idleCharacters + line.text().length() : 0;
        if (idleLines > MAX_IDLE_LINES || idleCharacters > MAX_IDLE_CHARACTERS) {
            throw new BadInputException("unread.endless", lineCount);
        }
    }

    /** Whether the line of the first move has characters beyond ASCII that make no sense and may have misled the parser. */
    public boolean looksGarbled(ParsedOutput output) {
        int firstMove = output.moves().size() > 0 ? output.moves().line(0) : 0;
        return sample.stream()
                .filter(line -> line.number() == firstMove)
                .map(Tokeniser.DEFAULT::tokenise)
                .anyMatch(OutputReader::looksGarbled);
    }

    private static boolean looksGarbled(TokenLine line) {
        String foreign = line.text().replaceAll("\\p{ASCII}", "");
        // Garbage often holds a one-letter word such as "в" by chance, and the peg A spells the Spanish for "to".
        List<Token> words = line.tokens().stream()
                .filter(token -> token.isWord() || token.text().matches("[aà]"))
                .toList();
        boolean hasForeignKeyword =
                words.stream().anyMatch(word -> word.text().charAt(0) > 0xFF && Keyword.isKnown(word.key()));
        // Unknown words do no harm in "Déplacer A -> C", where the direction is plain.
        boolean harmless =
                foreign.chars().allMatch(Character::isLetter) && words.stream().anyMatch(Keyword::showsDirection);
        return !foreign.isEmpty() && !hasForeignKeyword && !harmless;
    }

    /** Says what the text seems to be instead of a list of moves. */
    private Message whyNoMoves(Assignment assignment) {

        if (TextKind.isProgram(sampleTokens())) {
            return Message.of("unread.code");
        }
        return crash.map(found -> Message.of(
                        found.isOverflow() ? "unread.overflow" : "unread.crash", found.line(), found.quote()))
                .or(() -> assignment.template().map(template -> Message.of("unread.template", template.text())))
                .or(() -> assignment.pegs().map(pegs -> Message.of("unread.pegs", pegs)))
                .orElseGet(() -> Message.of(sampleIsWhole ? "unread.none" : "unread.beginning"));
    }

    private List<TokenLine> sampleTokens() {
        return sample.stream().map(Tokeniser.DEFAULT::tokenise).toList();
    }
}
