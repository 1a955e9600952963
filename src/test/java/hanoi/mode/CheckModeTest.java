package hanoi.mode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.check.Assignment;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.check.submission.Submission;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.picture.Pictures;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.panel.Panel;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.support.BackgroundTasks;
import hanoi.support.BadInputException;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A verdict always belongs to the text and the settings that are shown with it. */
class CheckModeTest {
    private final Workspace workspace = new Workspace(Setup.of(Catalogue.named("classic"), 2));
    private final CheckMode mode = workspace.checkMode();
    private Path right;
    private Path wrong;

    @BeforeEach
    void handIn(@TempDir Path folder) throws IOException {
        right = Files.writeString(folder.resolve("right.txt"), "A -> B\nA -> C\nB -> C\n");
        wrong = Files.writeString(folder.resolve("wrong.txt"), "A -> B\nA -> B\n");
        workspace.enter(ModeId.CHECK);
    }

    @Test
    void aCancelledCheckLeavesNoVerdictAndNothingToEdit() {
        mode.open(List.of(right));
        assertThat(mode.report().map(Report::verdict)).contains(Verdict.SHORTEST);
        workspace.tasks().postpone();
        mode.open(List.of(wrong));
        assertThatThrownBy(() -> mode.setEditing(true)).isInstanceOf(BadInputException.class);
        workspace.tasks().cancel(BackgroundTasks.Kind.TEXT);
        assertThat(mode.report()).isEmpty();
        assertThat(mode.text().lines()).isZero();
        assertThat(mode.player().timeline().length()).isZero();
        assertThat(mode.headline().idea().key()).isEqualTo("check-mode.unchecked");
    }

    @Test
    void theMistakeIsTheStrayMoveAndTheIllegalOneFollows() throws IOException {
        mode.open(List.of(Files.writeString(wrong, "1 A -> B\n2 A -> C\n1 B -> A\n2 C -> A\n")));
        assertThat(mode.mistakeHere().map(Report.Mistake::line)).contains(3);
        assertThat(mode.headline().toString()).contains("check-mode.wrong-way", "judged.strayed");

        mode.player().seek(mode.player().timeline().length());
        assertThat(mode.mistakeHere().map(Report.Mistake::line)).contains(4);
        assertThat(mode.headline().toString()).contains("check-mode.verdict.illegal", "judged.illegal");

        mode.seekMistake();
        assertThat(mode.mistakeHere().map(Report.Mistake::line)).contains(3);
    }

    @Test
    void theCardAndTheRowLeadWithTheStrayMove() throws IOException {
        Files.writeString(wrong, "1 A -> B\n2 A -> C\n1 B -> A\n2 C -> A\n");
        new HandedIn(workspace).open(List.of(right, wrong));
        Submission row = mode.classList().submissions().get(1);
        new HandedIn(workspace).open(row);

        assertThat(mode.classList().markOf(row).map(mark -> mark.message().key()))
                .contains("judged.strayed");
        assertThat(String.join(" ", panel())).containsSubsequence("Move 3 (line 3", "Move 4 (line 4");
    }

    @Test
    void otherSettingsTakeTheOldVerdictsAwayAtOnce() {
        mode.open(List.of(right, wrong));
        mode.open(List.of(right));
        assertThat(mode.classList().passes()).isEqualTo(1);
        workspace.tasks().postpone();
        workspace.chooseSizes(3);
        assertThat(mode.report()).isEmpty();
        assertThat(mode.classList().submissions())
                .hasSize(2)
                .allMatch(row -> mode.classList().markOf(row).isEmpty());
    }

    @Test
    void theReplayOfAFaultyTextHasItsPanelAndEndsOnItsMistake() {
        mode.open(List.of(wrong));
        Workspace replay = new Workspace(workspace.replay().withPanel(PanelId.TEXT), new BackgroundTasks());
        replay.player().toEnd();
        assertThat(replay.mode().suggestion()).contains(new Mode.Suggestion(new Move(Peg.A, Peg.B), true));
        assertThat(replay.mode().headline().idea().key()).isEqualTo("check-mode.verdict.illegal");
    }

    @Test
    void anyTargetOutlastsAPuzzleThatHasNone() {
        mode.requireTarget(Optional.empty());
        workspace.choose(Catalogue.named("two-colour"));
        assertThat(mode.assignment().anyTarget()).isFalse();
        workspace.choose(Catalogue.named("classic"));
        assertThat(mode.assignment().anyTarget()).isTrue();
    }

    static Stream<Named<Consumer<Workspace>>> changesElsewhere() {
        Bookmark slide = Bookmark.of(Setup.of(Catalogue.named("two-colour"), 3));
        return Stream.of(
                Named.of("more disks", workspace -> workspace.chooseSizes(5)),
                Named.of("another puzzle", workspace -> workspace.choose(Catalogue.named("adjacent"))),
                Named.of(
                        "another target",
                        workspace -> workspace.setNotation(Notation.DEFAULT.with(Notation.Setting.TARGET, "B"))),
                Named.of("a slide", workspace -> workspace.open(slide)),
                Named.of(
                        "a slide in Check mode",
                        workspace -> workspace.open(slide.withCheck(
                                Assignment.OPEN.withPuzzle(Optional.empty(), Optional.of(slide.setup())),
                                Optional.empty()))),
                Named.of("an arrangement", workspace -> {
                    workspace.enter(ModeId.ARRANGE);
                    workspace.arrangeMode().shuffle(new Random(1));
                }));
    }

    @ParameterizedTest
    @MethodSource("changesElsewhere")
    void aChangeInAnotherModeLeavesTheMarks(Consumer<Workspace> change) {
        mode.open(List.of(right, wrong));
        mode.open(List.of(right));
        workspace.enter(ModeId.WATCH);

        change.accept(workspace);
        workspace.enter(ModeId.CHECK);

        assertThat(mode.classList().passes()).isEqualTo(1);
        assertThat(mode.report().map(Report::verdict)).contains(Verdict.SHORTEST);
    }

    @Test
    void withNothingOpenItTakesUpTheChosenPuzzle() {
        workspace.enter(ModeId.WATCH);
        workspace.choose(Catalogue.named("adjacent"));
        workspace.enter(ModeId.CHECK);

        assertThat(mode.assignment().typeOrDefault().name()).isEqualTo("adjacent");
    }

    @Test
    void aClassClearsTheLastFilesVerdictAndAPickedRowShowsItsCause() throws IOException {
        Files.writeString(wrong, "A -> C\nA -> C\nB -> C\n");
        mode.open(List.of(right));
        new HandedIn(workspace).open(List.of(right, wrong));
        assertThat(mode.report()).isEmpty();

        new HandedIn(workspace).open(mode.classList().submissions().get(1));

        assertThat(panel()).contains("right.txt").anyMatch(line -> line.startsWith("Likely cause"));
    }

    private List<String> panel() {
        Appearance appearance = new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH));
        return Pictures.strings(Panel.create(workspace.panels().visible()).draw(workspace, appearance, 400, 600));
    }
}
