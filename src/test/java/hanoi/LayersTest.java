package hanoi;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayersTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("hanoi");

    /** Each may use those before it. */
    private static final List<String> LAYERS = List.of(
            "support",
            "model",
            "timeline",
            "solver",
            "check",
            "program",
            "mode",
            "options",
            "lesson",
            "text",
            "picture",
            "export",
            "ui",
            "cli");

    @Test
    void everyPackageIsALayer() {
        assertThat(CLASSES.stream()
                        .map(type -> type.getPackageName().replaceFirst("(hanoi\\.\\w+).*", "$1"))
                        .distinct()
                        .filter(name -> !name.equals("hanoi")))
                .containsExactlyInAnyOrderElementsOf(
                        LAYERS.stream().map(layer -> "hanoi." + layer).toList());
    }

    @Test
    void noLayerUsesALaterOne() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            String[] later = LAYERS.stream()
                    .skip(i + 1L)
                    .map(layer -> "hanoi." + layer + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("hanoi." + LAYERS.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(CLASSES);
        }
    }

    @ParameterizedTest
    @CsvSource({"javafx.., hanoi.ui..", "java.awt.., hanoi.export.."})
    void eachToolkitHasOneUser(String toolkit, String user) {
        noClasses()
                .that()
                .resideOutsideOfPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(toolkit)
                .check(CLASSES);
    }

    @Test
    void theCommandsDoNotUseTheWindow() {
        noClasses()
                .that()
                .resideInAPackage("hanoi.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("hanoi.ui..")
                .check(CLASSES);
    }

    @Test
    void noTwoFilesShareAName() {
        assertThat(CLASSES.stream()
                        .filter(type -> type.isTopLevelClass())
                        .map(type -> type.getSimpleName())
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void onlyOptionsAndCommandsUsePicocli() {
        noClasses()
                .that()
                .resideOutsideOfPackages("hanoi.options", "hanoi.cli..")
                .and()
                .haveNameNotMatching(".*\\.(PuzzleOptions|PuzzleHeader)")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(CLASSES);
    }

    @Test
    void theFoldersOfTheWindowHaveNoCycle() {
        slices().matching("hanoi.(**)").should().beFreeOfCycles().check(CLASSES.that(resideInAPackage("hanoi.ui..")));
    }
}
