package hanoi.timeline;

import java.math.BigInteger;

/**
 * One occurrence of a call in a timeline, like a frame on a debugger's call stack.
 *
 * @param firstMove the number of its first move
 * @param lastMove the number of its last move; one less than {@code firstMove} if it makes none
 * @param entryLine how many lines of the whole timeline have run just after the call is entered
 * @param exitLine how many lines of the whole timeline have run just after the call's last line
 */
public record Frame(Call call, BigInteger firstMove, BigInteger lastMove, BigInteger entryLine, BigInteger exitLine) {
    public CallSignature signature() {
        return call.signature();
    }

    public boolean makesMoves() {
        return lastMove.compareTo(firstMove) >= 0;
    }
}
