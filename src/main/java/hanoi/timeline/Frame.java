package hanoi.timeline;

import java.math.BigInteger;

/**
 * One occurrence of a call in a timeline, like a frame on a debugger's call stack.
 *
 * @param first the number of its first move
 * @param last the number of its last move
 * @param entry how many lines of the whole timeline have run just after the call is entered
 * @param exit how many lines of the whole timeline have run just after the call's last line
 */
public record Frame(Call call, BigInteger first, BigInteger last, BigInteger entry, BigInteger exit) {
    public CallSignature signature() {
        return call.signature();
    }
}
