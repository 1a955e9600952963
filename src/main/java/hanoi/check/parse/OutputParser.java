package hanoi.check.parse;

import hanoi.check.parse.ParsedOutput.Crash;
import hanoi.check.parse.ParsedOutput.Damage;
import hanoi.check.token.TokenLine;
import java.util.Optional;

/** Collects the moves of a text whose format is known, line by line. */
abstract class OutputParser {
    final MoveLog moves = new MoveLog();

    /** The line that made the rest of the text meaningless, if one has. */
    Optional<Damage> damage = Optional.empty();

    abstract void accept(TokenLine line);

    abstract ParsedOutput finish(int lineCount, Optional<Crash> crash);

    boolean hasStopped() {
        return damage.isPresent();
    }
}
