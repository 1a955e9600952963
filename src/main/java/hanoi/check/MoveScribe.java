package hanoi.check;

import hanoi.check.Token.Kind;
import hanoi.model.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes down the lines that are in a {@link Style}, passes over the rest, and stops at one that is neither clearly. */
final class MoveScribe implements Scribe {
    /** A form with this many words is no accident, whatever stands before it. */
    private static final int UNMISTAKABLE = 3;

    /** A line as it was first seen, without any towers. */
    private record Seen(Line words, Sense sense) {}

    private final Cutter cutter;
    private final SeenLines<Seen> seen;
    private final Optional<SeenRepeats> period;
    private final Optional<Splitter> splitter;
    private final LateWordings late;
    private final boolean spansLines;
    private final Style style;
    private final Form main;
    private final List<String> pegs;
    private final List<List<String>> orders;
    private final Transcript transcript = new Transcript();
    private final Map<String, Phrase> doubts = new LinkedHashMap<>();
    private Optional<StatedCount> stated;
    private int linesRead;
    private int latestLine;

    /** The line on which the last move ended. */
    private int lastLine;

    /** The first line since the last move that would be damage if another move followed. */
    private @Nullable Line suspect;

    /** The first that is damage even if none does. */
    private @Nullable Line broken;

    /** Whether another such line follows it, so that the program was not merely stopped there. */
    private boolean brokenAgain;

    private boolean stopped;
    private boolean hasGuessed;

    /**
     * @param repeat the pattern of the moves, if they are not one to a line
     * @param pegs the keys of the pegs' names, from left to right
     * @param orders as in {@link Reading}
     * @param sampled the line after which further wordings are learnt
     */
    MoveScribe(
            Cutter cutter,
            Optional<Repeat> repeat,
            Style style,
            List<String> pegs,
            List<List<String>> orders,
            Optional<StatedCount> stated,
            int sampled) {
        this.cutter = cutter;
        this.pegs = List.copyOf(pegs);
        seen = new SeenLines<>(this::study, cutter.tokeniser(), pegs);
        period = repeat.map(found -> new SeenRepeats(found, line -> Sense.of(line, style, this.pegs), this::read));
        splitter = repeat.map(found -> new Splitter(found.lead(), pegs));
        spansLines = repeat.filter(Repeat::spansLines).isPresent();
        late = new LateWordings(style, this.pegs, sampled, this::read);
        this.style = style;

        this.orders = orders;
        this.stated = stated;
        main = style.forms().get(0);
    }

    private Seen study(Piece piece) {
        // A piece of its own, so that the buffer it came from is not kept with it.
        Line words = cutter.tokeniser().line(new Piece(piece.number(), piece.text(), piece.continues()));
        return new Seen(words, period.isPresent() ? Sense.Other.UNKNOWN : Sense.of(words, style, pegs));
    }

    @Override
    public void accept(Piece piece) {
        latestLine = piece.number();
        Piece words = cutter.withoutStacks(piece);
        if (splitter.isPresent() && words.length() > Memory.LONGEST) {
            for (Piece part : splitter.get().parts(words)) {
                accept(part, part);
            }
        } else {
            accept(words, piece);
        }
    }

    private void accept(Piece words, Piece piece) {
        Seen known = seen.of(words);
        Line line = Cutter.widened(known.words(), piece);
        if (period.isPresent()) {
            period.get().accept(line);
        } else {
            late.accept(line, known.sense());
        }
    }

    private void read(Line line, Sense sense) {
        if (stopped) {
            return;
        }
        if (sense instanceof Sense.Step step) {
            take(step, line);
        } else if (sense == Sense.Other.REMARK ? moves() == 0 : sense != Sense.Other.ASIDE) {
            guess(line, sense);
        }
    }

    private void guess(Line line, Sense sense) {
        hasGuessed |= moves() > 0;
        if (sense == Sense.Other.MISFILLED) {
            // Bare numbers before the first move are the input, or a count.
            distrust(line, moves() > 0 || !main.wording().isEmpty());
        } else if (!takeEmbedded(line)) {
            passOver(line);
        }
    }

    private void take(Sense.Step step, Line line) {
        stopped = suspect != null;
        if (!stopped) {
            transcript.add(line.number(), step);
            int end = spansLines ? latestLine : line.number();
            linesRead += end - Math.max(lastLine, line.number() - 1);
            lastLine = end;
        }
    }

    /** Takes the moves that share their line with a prompt, a remark or each other. */
    private boolean takeEmbedded(Line line) {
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
                            && Sense.of(tokens.subList(stop - known.size(), stop), known, pegs) instanceof Sense.Step)
                    .max(Comparator.comparing(Form::size));
            end -= form.map(Form::size).orElse(1);
            if (form.isPresent()) {
                found.put(end, Sense.of(tokens.subList(end, stop), form.get(), pegs));
            } else {
                rest.add(tokens.get(end));
            }
        }
        if (found.isEmpty() || !isBesideMoves(rest, line, found.firstKey())) {
            return false;
        }
        found.values().forEach(step -> read(line, step));
        return true;
    }

    /** Whether the {@code rest} of a line leaves the moves from {@code start} on what they seem. */
    private boolean isBesideMoves(List<Token> rest, Line line, int start) {
        boolean plain = main.wording().size() >= UNMISTAKABLE;
        boolean morePegs = rest.stream()
                .anyMatch(token -> isSpeltAsPeg(token)
                        && (token.kind() == Kind.NAME || main.wording().isEmpty()));
        if (start == 0 || moves() > 0) {
            boolean remark = moves() == 0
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
        boolean prompt = Cue.PROMPT.isIn(rest) && (setOff || !main.wording().isEmpty() || !isSpeltAsPeg(rest.get(0)));
        return endsLine && (plain || prompt || (setOff && !morePegs && !Cue.ASIDE.isIn(rest)));
    }

    /** Among other words the case counts, or every "a" would be a peg. */
    private boolean isSpeltAsPeg(Token token) {
        return orders.get(0).contains(token.text());
    }

    private void passOver(Line line) {
        List<Token> tokens = line.tokens();
        List<Token> unusual = tokens.stream()
                .filter(token -> !main.symbols().contains(token.key()))
                .toList();
        List<Integer> named = line.where(this::isSpeltAsPeg);
        boolean joinsPegs = named.size() >= 2
                && tokens.subList(named.get(0) + 1, named.get(named.size() - 1)).stream()
                        .anyMatch(Cue::pointsTheWay);
        if (Cue.CRASH.isIn(tokens)) {
            doubt("doubt.crash", line);
        } else if (moves() == 0 && stated.isEmpty()) {
            stated = StatedCount.in(line);
        }
        if (Cue.ASIDE.isIn(unusual) && !Cue.REFUSAL.isIn(unusual)) {
            if (joinsPegs) {
                doubt("doubt.passed", line);
            }
            return;
        }
        boolean nearly = isNearlyAMove(line);
        // A summary names the peg that the game began on.
        boolean furtherMove = joinsPegs
                && moves() > 0
                && named.stream()
                        .noneMatch(i -> pegs.indexOf(tokens.get(i).key())
                                == transcript.move(0).from().index());
        // What follows a damaged move, such as the towers, must not disguise it.
        boolean beginsAsOne = !named.isEmpty()
                && named.get(0) < main.size()
                && tokens.size() > main.size()
                && main.isNearly(tokens.subList(0, main.size()));
        boolean isPartOfOne = period.isPresent()
                && !named.isEmpty()
                && line.wording().stream().anyMatch(main.wording()::contains);
        if (nearly
                || joinsPegs
                || beginsAsOne
                || isPartOfOne
                || main.resembles(line)
                || (line.number() == lastLine && !named.isEmpty())) {
            distrust(line, nearly || furtherMove);
        }
        if (joinsPegs || (named.size() >= 2 && main.resembles(line))) {
            doubt("doubt.passed", line);
        }
    }

    private boolean isNearlyAMove(Line line) {
        List<Token> tokens = line.tokens();
        boolean heading = moves() == 0 && (line.tail() & Token.COLON) != 0;
        // Bare values look like many things, so they must follow a move and be as bare.
        boolean comparable = !main.wording().isEmpty()
                || (moves() > 0
                        && tokens.stream().allMatch(token -> main.symbols().contains(token.symbol())));
        return !heading
                && comparable
                && tokens.stream().anyMatch(Token::isValue)
                && style.forms().stream().anyMatch(form -> form.isNearly(tokens));
    }

    private void distrust(Line line, boolean anywhere) {
        if (suspect == null && (anywhere || moves() > 0)) {
            suspect = line;
        }
        brokenAgain |= broken != null && anywhere && line.number() > broken.number();
        if (broken == null && anywhere) {
            broken = line;
        }
    }

    private void doubt(String key, Line line) {
        doubts.computeIfAbsent(key, absent -> Phrase.of(key, line.number(), line.quoted()));
    }

    @Override
    public int moves() {
        return transcript.size();
    }

    @Override
    public boolean hasStopped() {
        return stopped;
    }

    @Override
    public boolean isSure() {
        // In a short sample, a second wording may be only the echo of the first.
        int forms = style.forms().size();
        return !hasGuessed && !stopped && moves() >= (forms == 1 ? CONVINCING_MOVES : forms * Style.LONG_SAMPLE);
    }

    @Override
    public Reading finish(int lines) {
        period.ifPresent(SeenRepeats::finish);
        late.finish();
        Optional<Reading.Damage> damage = Optional.ofNullable(stopped ? suspect : broken)
                .map(line -> new Reading.Damage(
                        line.number(),
                        Phrase.of("unread.line", line.number(), line.quoted()),
                        !stopped && !brokenAgain));
        Phrase layout = Stream.concat(style.forms().stream(), late.learnt().stream())
                .map(Form::description)
                .distinct()
                .reduce((one, other) -> Phrase.of("reading.or", one, other))
                .orElseThrow();
        return new Reading(
                transcript,
                layout,
                orders,
                lines - linesRead,
                stated,
                damage,
                damage.isPresent() ? List.of() : List.copyOf(doubts.values()),
                doubts.containsKey("doubt.crash"));
    }
}
