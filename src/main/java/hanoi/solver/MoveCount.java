package hanoi.solver;

/** How an algorithm's number of moves is worked out, which the Count panel shows. */
public sealed interface MoveCount permits MoveCountFormula, MutualRecurrences, BestSplit {}
