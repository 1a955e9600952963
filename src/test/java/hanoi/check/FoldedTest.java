package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.Tray;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FoldedTest {
    private static final List<String> BITS =
            List.of("1", "2", "12", "100", "b", "y", " ", ",", ", ", "'", "-", ":", "A", "柱", "\0", "] [", ", D");

    @Test
    void runsGiveWayToMarksAndPlacesLeadBack() {
        String line = "Step 1234: A:[9,8,7] B:[6,5] C:[4]";
        Folded folded = new Folded(false, "");
        folded.fold(new Piece(1, line, false));

        assertThat(folded.text(line)).isEqualTo("Step 1000: A:[1001,7] B:[1002,5] C:[4]");
        assertThat(folded.placeInLine(folded.text(line).indexOf('C'))).isEqualTo(line.indexOf('C'));
    }

    @Test
    void wordsBetweenTheDisksAreFoldedAwayOnceTheyAreKnown() {
        String line = "[disk 9, disk 8, disk 7, disk 6] [disk 5] []";
        Piece piece = new Piece(1, line, false);
        StackFinder finder = new StackFinder(StackStyle.BRACKETS, Tokeniser.plain()).usedTo(piece);

        assertThat(finder.in(piece)).hasSize(3);
        assertThat(finder.folded().text(line)).isEqualTo("[disk 1000, disk 6] [disk 5] []");
    }

    @Property(tries = 3000, seed = "5")
    void foldingNeverChangesTheStacksOfALine(@ForAll long seed) {
        Random random = new Random(seed);
        boolean coloured = random.nextBoolean();
        String inside = random.ints(random.nextInt(9), 0, BITS.size())
                .mapToObj(BITS::get)
                .collect(Collectors.joining());
        // The tokeniser takes ",100" for thousands, and no disk has a number like -100 or 1000.
        Assume.that(!inside.matches(".*([-,]\\d{3}|\\d{4}).*"));
        Piece piece = new Piece(1, "[3,2] [" + inside + "] [5 4]", false);
        Tokeniser tokeniser = new Tokeniser(List.of(), coloured, Tokeniser.Grain.WORDS);
        StackFinder finder = new StackFinder(StackStyle.BRACKETS, tokeniser)
                .usedTo(new Piece(1, random.nextBoolean() ? "[D4, D3, D2, D1]" : "", false));
        assertThat(finder.in(piece).stream().map(stack -> unfolded(stack, finder.folded())))
                .as(piece.text())
                .containsExactlyElementsOf(StackStyle.BRACKETS.in(tokeniser.line(piece)).stream()
                        .map(Stack::trays)
                        .toList());
    }

    private static List<Tray> unfolded(Stack stack, Folded line) {
        Trays trays = new Trays();
        line.unfold(stack, trays);
        assertThat(line.height(stack)).isEqualTo(trays.count());
        return trays.toList();
    }
}
