package hanoi.picture.board;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.Bookmark;
import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.picture.Pictures;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Picture;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.support.BackgroundTasks;
import hanoi.text.Caption;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    private static final Messages ENGLISH = Messages.in(Language.ENGLISH);

    private static Workspace comparing(String puzzle, int sizes) {
        return new Workspace(
                Bookmark.of(Setup.of(Catalogue.named(puzzle), sizes)).comparing(), new BackgroundTasks());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            two-colour   | 4 | 14 | Park sizes 1–3 on C (both)     | The textbook does the same
            two-colour   | 4 | 15 | Yellow disk 4 to B (both)      | Blue 4 will wait on A until C is free
            two-colour   | 4 | 23 | Pair to A (shortest)           | Pair 3 turns back onto the waiting blue
            two-colour   | 4 | 38 | Blue disk 4 to C (shortest)    | The textbook moves it twice
            two-colour   | 4 | 53 | Blue disk 1 to C (shortest)    | Sizes 2 and 1 are settled together
            two-colour   | 4 | 55 | Shortest sends the largest pair straight home | 2 moves are saved
            three-colour | 3 | 11 | Red and yellow to C (shortest) | Blue 3 waits on A
            three-colour | 3 | 42 | Red disk 3 to A (shortest)     | In the textbook they make nine
            three-colour | 3 | 53 | Yellow disk 1 to B (shortest)  | The textbook moves yellow twice
            """)
    void theCaptionContrastsEachStep(String puzzle, int sizes, int move, String idea, String reason) {
        Workspace workspace = comparing(puzzle, sizes);
        workspace.player().seek(BigInteger.valueOf(move));
        Caption caption = Caption.of(workspace, ENGLISH);

        assertThat(caption.idea()).isEqualTo(idea);
        assertThat(caption.detail()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({"two-colour, 1", "two-colour, 3", "two-colour, 4", "three-colour, 1", "three-colour, 3"})
    void everyMoveIsTidyInBothLanguages(String puzzle, int sizes) {
        Workspace workspace = comparing(puzzle, sizes);
        for (int move = 0; move <= workspace.player().timeline().length().intValueExact(); move++) {
            workspace.player().seek(BigInteger.valueOf(move));
            for (Language language : Language.values()) {
                Picture picture =
                        Board.draw(workspace, new Appearance(Palette.LIGHT, Messages.in(language)), 1024, 768);
                Pictures.assertTidy(picture, "move " + move);
                assertThat(Pictures.strings(picture)).noneMatch(text -> text.contains("{"));
            }
        }
    }

    @Test
    void bothSidesKeepTheirGoalLabelsOverAKey() {
        List<String> texts = Pictures.strings(
                Board.draw(comparing("three-colour", 3), new Appearance(Palette.LIGHT, ENGLISH), 1024, 768));

        assertThat(texts).filteredOn(List.of("red", "yellow", "blue")::contains).hasSize(6);
        assertThat(String.join(" ", texts)).contains("marks where they part", "green is a saving");
    }

    @Test
    void byCallEachClickIsAStepOfTheShortestBothWays() {
        Workspace workspace = comparing("two-colour", 2);
        workspace.stepping().setSize(StepSize.CALL);
        List<Integer> stops = new ArrayList<>();
        for (int click = 0; click < 16; click++) {
            if (click < 8) {
                workspace.mode().forward();
            } else {
                workspace.mode().back();
            }
            workspace.player().seek(workspace.player().destination());
            stops.add(workspace.player().moment().moves().intValueExact());
        }

        assertThat(stops).containsExactly(2, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 4, 3, 2, 0);
    }
}
