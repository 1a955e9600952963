package hanoi.check.towers;

import hanoi.check.token.Token;
import hanoi.model.Tray;
import java.util.List;
import java.util.Optional;

/**
 * What a text shows on one peg.
 *
 * @param label the peg's name, if it is printed
 * @param trays as numbered in the text, which may be from 0 or by width, and either way up
 * @param start its index in the line
 */
public record PrintedTower(Optional<Token> label, List<Tray> trays, int start) {}
