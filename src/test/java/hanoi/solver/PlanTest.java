package hanoi.solver;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.Colour;
import hanoi.model.Tray;
import hanoi.solver.listing.Notation;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.timeline.Moment;
import hanoi.timeline.Plan;
import hanoi.timeline.Timeline;
import hanoi.timeline.TrayMove;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A plan must cover every move, and whatever it says of a disk must be true. */
class PlanTest {
    static Stream<Arguments> small() {
        return Setups.withEachBase(1, 2, 3, 4, 5);
    }

    static Stream<Arguments> all() {
        return Setups.withEachBase(1, 2, 3, 4, 5, 64);
    }

    @ParameterizedTest
    @MethodSource("all")
    void theStepsCoverEveryMoveAndCanBeSaid(Setup setup, Notation notation) {
        Timeline timeline = setup.timeline(notation);
        BigInteger made = BigInteger.ZERO;
        for (Plan.Step step : timeline.plan().steps()) {
            assertThat(step.firstMove()).isEqualTo(made.add(BigInteger.ONE));
            made = step.lastMove();
            assertThat(step.end(timeline).moves()).isEqualTo(made);
            assertThat(timeline.plan().stepAt(timeline.at(step.firstMove()))).contains(step);
            assertThat(timeline.plan().stepAt(timeline.at(made))).contains(step);
            for (Language language : Language.values()) {
                assertThat(Stream.of(step.action(), step.reason())
                                .flatMap(message -> Stream.of(message, message.form("long")))
                                .map(Messages.in(language)::get))
                        .noneMatch(text -> text.isBlank() || text.contains("{"));
            }
        }
        assertThat(made).isEqualTo(timeline.length());
    }

    @ParameterizedTest
    @MethodSource("small")
    void aDiskIsHomeExactlyWhenItHasMadeItsLastMove(Setup setup, Notation notation) {
        Timeline timeline = setup.timeline(notation);
        Set<Tray> home = new HashSet<>(setup.puzzle().start().trays());
        for (int move = timeline.length().intValueExact(); move >= 0; move--) {
            Moment moment = timeline.at(BigInteger.valueOf(move));
            assertThat(timeline.traysAtHome(moment)).isEqualTo(home);
            moment.trayMove().ifPresent(made -> home.remove(made.tray()));
        }
    }

    @ParameterizedTest
    @MethodSource("small")
    void aStepNamesTheDiskThatMovesAndCallsItHomeOnlyIfItIs(Setup setup, Notation notation) {
        Timeline timeline = setup.timeline(notation);
        Messages english = Messages.in(Language.ENGLISH);
        for (Plan.Step step : timeline.plan().steps()) {
            Moment end = step.end(timeline);
            TrayMove last = timeline.at(step.lastMove()).trayMove().orElseThrow();
            assertThat(english.get(step.action())).endsWith(" " + last.move().to());
            assertThat(step.action().values())
                    .filteredOn(Tray.class::isInstance)
                    .allMatch(last.tray()::equals);
            for (Colour colour : Colour.values()) {
                if (english.get(step.reason()).contains(colour.id() + " is home")) {
                    assertThat(timeline.traysAtHome(end))
                            .contains(new Tray(last.tray().size(), colour));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"two-colour, 30 15 7 3, 30 14 7 2, 15", "three-colour, 69 33 15 9, 68 33 15 6, 0"})
    void aComparisonCountsTheMovesOfEachSize(String puzzle, String textbook, String shortest, int shared) {
        Comparison comparison = Comparison.of(Setup.of(Catalogue.named(puzzle), 4));
        assertThat(comparison.textbook().movesBySize()).map(String::valueOf).containsExactly(textbook.split(" "));
        assertThat(comparison.shortest().movesBySize()).map(String::valueOf).containsExactly(shortest.split(" "));
        assertThat(comparison.sharedMoves()).isEqualTo(shared);
    }

    @Test
    void aComparisonAddsUpAtAnySize() {
        Comparison comparison = Comparison.of(Setup.of(Catalogue.named("two-colour"), 100));
        assertThat(comparison.shortest().moves(1, 100))
                .isEqualTo(comparison.shortest().timeline().length());
        assertThat(comparison.sharedMoves()).isEqualTo(BigInteger.TWO.pow(100).subtract(BigInteger.ONE));
    }
}
