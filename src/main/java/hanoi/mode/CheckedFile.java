package hanoi.mode;

import hanoi.check.Assignment;
import hanoi.check.Checker;
import hanoi.check.Folders;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One student's file, with the verdict on it. */
public record CheckedFile(Path file, String name, Verdict verdict, Message message) {
    /** Checks every file in {@code paths}. A folder stands for the files inside it. */
    static List<CheckedFile> judge(List<Path> paths, Assignment assignment, ProgressListener progress) {
        Map<Path, String> names = new LinkedHashMap<>();
        for (Path path : paths) {
            try {
                if (Files.isDirectory(path)) {
                    Folders.filesIn(path)
                            .forEach(found ->
                                    names.put(found, path.relativize(found).toString()));
                } else {
                    names.put(path, String.valueOf(path.getFileName()));
                }
            } catch (IOException e) {
                throw new BadInputException("error.check-mode.folder", path);
            }
        }
        if (names.isEmpty()) {
            throw new BadInputException("error.check-mode.empty", paths);
        }
        List<CheckedFile> judged = new ArrayList<>();
        names.forEach((path, name) -> {
            progress.report((double) judged.size() / names.size());
            Report report =
                    Checker.check(path, assignment, share -> progress.report((judged.size() + share) / names.size()));
            judged.add(new CheckedFile(path, name, report.verdict(), report.message()));
        });
        return judged;
    }
}
