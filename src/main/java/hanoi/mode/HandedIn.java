package hanoi.mode;

import hanoi.check.submission.Submission;
import hanoi.mode.checking.ClassList;
import hanoi.mode.checking.ProgramSource;
import hanoi.program.ProgramExample;
import hanoi.program.ProgramFiles;
import hanoi.program.trace.StudentProgram;
import hanoi.solver.FaultyProgram;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Takes a student's work to the mode that shows it: a source to Program mode, and all else to Check. It runs nothing. */
public record HandedIn(Workspace workspace) {
    public void paste(String text) {
        CheckMode checking = enterCheckMode(PanelId.TEXT);
        ProgramFiles.pasted(text)
                .ifPresentOrElse(
                        program -> step(ProgramSource.of(program, Optional.empty())), () -> checking.paste(text));
    }

    public void open(List<Path> paths) {
        boolean isClass = paths.size() > 1 || Submission.isCollection(paths.get(0));
        if (!isClass && ProgramFiles.isSource(paths.get(0).toString())) {
            ProgramSource source =
                    ProgramSource.read(paths.get(0), workspace.checkMode().assignment());
            enterCheckMode(PanelId.TEXT);
            step(source);
        } else {
            enterCheckMode(isClass ? PanelId.FILES : PanelId.TEXT).open(paths);
        }
    }

    /** Opens one row of the class, with its run if the class has been run. */
    public void open(Submission row) {
        ClassList list = workspace.checkMode().classList();
        Optional<StudentProgram> program = list.programOf(row);
        workspace.enter(ModeId.CHECK);
        if (program.isPresent()) {
            workspace.checkMode().choose(row);
            Optional<Path> file =
                    Optional.of(row.file()).filter(path -> row.entries().isEmpty() && Files.isRegularFile(path));
            step(ProgramSource.of(program.get(), file).with(list.resultOf(row)));
            workspace.programMode().joinClass();
        } else {
            workspace.checkMode().open(row);
        }
    }

    /** Opens the row {@code offset} below the chosen one, or the nearest that there is. */
    public void openNext(int offset) {
        List<Submission> rows = workspace.checkMode().classList().submissions();
        if (!rows.isEmpty()) {
            open(rows.get(
                    Math.max(0, Math.min(rows.size() - 1, workspace.checkMode().chosenIndex() + offset))));
        }
    }

    public void show(ProgramExample example) {
        step(ProgramSource.of(example));
    }

    public void show(FaultyProgram example) {
        enterCheckMode(PanelId.TEXT).show(example);
    }

    private void step(ProgramSource source) {
        workspace.enter(ModeId.PROGRAM);
        workspace.programMode().open(source, workspace.checkMode().assignment());
        workspace.panels().choose(PanelId.CODE);
    }

    private CheckMode enterCheckMode(PanelId panel) {
        CheckMode checking = workspace.checkMode();
        if (!(workspace.mode() instanceof JudgingMode)) {
            // An old text would keep its puzzle, and the new work is about the puzzle on the board.
            checking.closeText();
        }
        workspace.enter(ModeId.CHECK);
        workspace.panels().choose(panel);
        return checking;
    }
}
