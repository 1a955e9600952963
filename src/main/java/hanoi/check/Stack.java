package hanoi.check;

import hanoi.model.Tray;
import java.util.List;
import java.util.Optional;

/**
 * What a text shows on one peg.
 *
 * @param label the peg's name, if it has one
 * @param trays as numbered in the text, which may be from 0 or by width, and either way up
 * @param at where it starts in its {@link Folded} line
 */
record Stack(Optional<Token> label, List<Tray> trays, int at) {}
