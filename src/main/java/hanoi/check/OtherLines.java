package hanoi.check;

import hanoi.support.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Weighs the lines that hold no move: one may be a damaged move, a crash, or the number of disks. */
final class OtherLines {
    private final Style style;
    private final Form main;
    private final NamedPegs pegs;
    private final boolean isRecut;
    private final Transcript transcript;
    private final Map<String, Message> doubts = new LinkedHashMap<>();
    private Optional<StatedCount> stated;

    /** The first line since the last move that would be damage if another move followed. */
    private @Nullable Line suspect;

    /** The first that is damage even if none does. */
    private @Nullable Line broken;

    /** Whether another such line follows it, so that the program was not merely stopped there. */
    private boolean brokenAgain;

    /**
     * @param isRecut whether a {@link Period} cuts the lines, so that one may be only a part of a move
     * @param transcript the moves so far, which it only reads
     */
    OtherLines(Style style, NamedPegs pegs, boolean isRecut, Transcript transcript, Optional<StatedCount> stated) {
        this.style = style;
        this.pegs = pegs;
        this.isRecut = isRecut;
        this.transcript = transcript;
        this.stated = stated;
        main = style.forms().get(0);
    }

    void passMisfilled(Line line) {
        // Bare numbers before the first move are the input, or a count.
        distrust(line, transcript.size() > 0 || !main.wording().isEmpty());
    }

    /** @param sharesLine whether the last move ended on the same line */
    void passOver(Line line, boolean sharesLine) {
        List<Token> tokens = line.tokens();
        List<Token> unusual = tokens.stream()
                .filter(token -> !main.symbols().contains(token.key()))
                .toList();
        List<Integer> named = line.where(pegs::spell);
        boolean joinsPegs = named.size() >= 2
                && tokens.subList(named.get(0) + 1, named.get(named.size() - 1)).stream()
                        .anyMatch(Cue::pointsTheWay);
        if (Cue.CRASH.isIn(tokens)) {
            doubt("doubt.crash", line);
        } else if (transcript.size() == 0 && stated.isEmpty()) {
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
                && transcript.size() > 0
                && named.stream()
                        .noneMatch(i -> pegs.keys().indexOf(tokens.get(i).key())
                                == transcript.move(0).from().index());
        // What follows a damaged move, such as the towers, must not disguise it.
        boolean beginsAsOne = !named.isEmpty()
                && named.get(0) < main.size()
                && tokens.size() > main.size()
                && main.isNearly(tokens.subList(0, main.size()));
        boolean isPartOfOne =
                isRecut && !named.isEmpty() && line.wording().stream().anyMatch(main.wording()::contains);
        if (nearly
                || joinsPegs
                || beginsAsOne
                || isPartOfOne
                || main.resembles(line)
                || (sharesLine && !named.isEmpty())) {
            distrust(line, nearly || furtherMove);
        }
        if (joinsPegs || (named.size() >= 2 && main.resembles(line))) {
            doubt("doubt.passed", line);
        }
    }

    private boolean isNearlyAMove(Line line) {
        List<Token> tokens = line.tokens();
        boolean heading = transcript.size() == 0 && (line.tail() & Token.COLON) != 0;
        // Bare values look like many things, so they must follow a move and be as bare.
        boolean comparable = !main.wording().isEmpty()
                || (transcript.size() > 0
                        && tokens.stream().allMatch(token -> main.symbols().contains(token.symbol())));
        return !heading
                && comparable
                && tokens.stream().anyMatch(Token::isValue)
                && style.forms().stream().anyMatch(form -> form.isNearly(tokens));
    }

    private void distrust(Line line, boolean anywhere) {
        if (suspect == null && (anywhere || transcript.size() > 0)) {
            suspect = line;
        }
        brokenAgain |= broken != null && anywhere && line.number() > broken.number();
        if (broken == null && anywhere) {
            broken = line;
        }
    }

    private void doubt(String key, Line line) {
        doubts.computeIfAbsent(key, absent -> Message.of(key, line.number(), line.quoted()));
    }

    /** Whether a further move would show one of them to be damage. */
    boolean hasSuspect() {
        return suspect != null;
    }

    /** @param movesFollow whether a move has come after the suspect */
    Optional<Reading.Damage> damage(boolean movesFollow) {
        return Optional.ofNullable(movesFollow ? suspect : broken)
                .map(line -> new Reading.Damage(
                        line.number(),
                        Message.of("unread.line", line.number(), line.quoted()),
                        !movesFollow && !brokenAgain));
    }

    Optional<StatedCount> stated() {
        return stated;
    }

    List<Message> doubts() {
        return List.copyOf(doubts.values());
    }

    boolean showCrash() {
        return doubts.containsKey("doubt.crash");
    }
}
