package hanoi.program;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.check.Assignment;
import hanoi.check.Verdict;
import hanoi.solver.Setup;
import hanoi.solver.Setups;
import hanoi.solver.listing.Notation;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandedInProgramsTest {
    private static final Path FOLDER = Checked.RESOURCES.resolve("handed-in");

    @Test
    void eachGetsItsVerdictAndItsLine() {
        Assertions.assertAll(Checked.read(FOLDER.resolve("expected.tsv")).lines().skip(1).toList().parallelStream()
                .map(row -> {
                    String[] cells = row.split("\t", -1);
                    Path file = FOLDER.resolve(cells[0]);
                    Assignment task = cells[1].isEmpty()
                            ? Assignment.OPEN
                            : Checked.disks(Integer.parseInt(cells[1].substring("-n ".length())));
                    CheckedProgram checked = Checked.program(file.getFileName().toString(), Checked.read(file), task);
                    return () -> {
                        assertThat(checked.report().verdict().id()).as(row).matches(cells[2]);
                        assertThat(Checked.blamed(checked)).as(row).matches(cells[3]);
                        assertThat(checked.trace().ending().kind().id()).as(row).matches(cells[4].replace("any", ".*"));
                    };
                }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"python", "java"})
    void everyListingPassesUnblamed(String language) {
        Notation notation = Notation.DEFAULT.with(Notation.Setting.LANGUAGE, language);
        Stream<Named<Setup>> setups = Setups.at(2)
                .filter(named -> language.equals("python") || named.getPayload().isDefault());
        Assertions.assertAll(setups.toList().parallelStream().map(named -> {
            Setup setup = named.getPayload();
            String name = language.equals("python") ? "hanoi.py" : "Hanoi.java";
            CheckedProgram checked =
                    Checked.program(name, setup.program(notation, Checked.ENGLISH::get), Checked.task(setup));
            return () -> {
                assertThat(checked.report().verdict())
                        .as(named.getName())
                        .isEqualTo(setup.isMinimal() ? Verdict.SHORTEST : Verdict.SOLVED);
                assertThat(checked.fault()).as(named.getName()).isEmpty();
                assertThat(checked.moves())
                        .as(named.getName())
                        .allMatch(move -> move.step().isPresent());
            };
        }));
    }
}
