package hanoi.check.judge;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.support.Message;
import java.util.List;
import java.util.stream.Stream;

/**
 * The classic recursion with a mistake in it. In its steps, A, B and C are the source, spare and target of the call: two
 * letters print a move, and three make a call for one disk fewer. The right program has the base case {@code AC} and the
 * body {@code ACB AC BAC}.
 *
 * @param base the steps for one disk. A program that stops at no disks runs its body there, without the calls.
 * @param body the steps for more
 */
record Slip(Message cause, List<String> base, List<String> body) {
    private static final String FIRST_CALL = "ACB";
    private static final String SECOND_CALL = "BAC";

    /** A short game may fit several, so the simpler ones come first. To recognise another, add it here. */
    static final List<Slip> ALL = Stream.concat(
                    Stream.of(
                            of("cause.silent", "", "ACB AC BAC"),
                            of("cause.no-return", "AC AC", "ACB AC BAC"),
                            of("cause.print-first", "AC", "AC ACB BAC"),
                            of("cause.print-last", "AC", "ACB BAC AC"),
                            of("cause.one-call", "AC", "ACB AC"),
                            of("cause.spare-target", "AB", "ACB AB BAC"),
                            of("cause.spare-source", "BC", "ACB BC BAC")),
                    Stream.concat(
                            wrongCalls(),
                            Stream.of(
                                    of("cause.spare-target", "AC", "ACB AB BAC"),
                                    of("cause.spare-target", "AB", "ACB AC BAC"),
                                    of("cause.spare-source", "AC", "ACB BC BAC"),
                                    of("cause.spare-source", "BC", "ACB AC BAC"))))
            .toList();

    private static Slip of(String key, String base, String body) {
        return new Slip(
                Message.of(key), base.isEmpty() ? List.of() : List.of(base.split(" ")), List.of(body.split(" ")));
    }

    /** Every wrong order in which the two calls could pass the pegs. */
    private static Stream<Slip> wrongCalls() {
        return Stream.of(FIRST_CALL, "ABC", "BAC", "BCA", "CAB", "CBA")
                .flatMap(first -> Stream.of(SECOND_CALL, "ABC", "ACB", "BCA", "CAB", "CBA")
                        .map(second ->
                                new Slip(describeCalls(first, second), List.of("AC"), List.of(first, "AC", second))))
                // The first pair is the right one.
                .skip(1);
    }

    private static Message describeCalls(String first, String second) {
        boolean firstWrong = !first.equals(FIRST_CALL);
        String calls =
                second.equals(SECOND_CALL) ? "cause.call.first" : firstWrong ? "cause.call.both" : "cause.call.second";
        return Message.of(
                (firstWrong ? first : second).equals("ABC") ? "cause.unswapped" : "cause.misordered",
                Message.of(calls));
    }

    /** Whether the game is exactly what this program prints, given the source, spare and target. */
    boolean prints(Game game, int disks, List<Peg> pegs) {
        return follow(game, 0, disks, pegs) == game.size();
    }

    /** Compares one call's moves with the game's from {@code start}. Gives the index after them, or -1 if they differ. */
    private int follow(Game game, int start, int disks, List<Peg> pegs) {
        int next = start;
        for (String step : disks == 1 ? base : body) {
            List<Peg> named =
                    step.chars().mapToObj(letter -> pegs.get(letter - 'A')).toList();
            if (named.size() == 3) {
                next = follow(game, next, disks - 1, named);
            } else {
                boolean same = next < game.size()
                        && game.mayTake(next, disks)
                        && game.move(next).equals(new Move(named.get(0), named.get(1)));
                next = same ? next + 1 : -1;
            }
            if (next < 0) {
                break;
            }
        }
        return next;
    }
}
