package hanoi.lesson;

import hanoi.check.Assignment;
import hanoi.check.Checker;
import hanoi.check.Folders;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.model.BadInput;
import hanoi.model.Phrase;
import hanoi.model.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One of a class's files, with its verdict. */
public record HandedIn(Path file, String name, Verdict verdict, Phrase message) {
    /** Judges the files among {@code paths}, and those in the folders among them. */
    static List<HandedIn> judge(List<Path> paths, Assignment assignment, Progress progress) {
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
                throw new BadInput("error.review.folder", path);
            }
        }
        if (names.isEmpty()) {
            throw new BadInput("error.review.empty", paths);
        }
        List<HandedIn> judged = new ArrayList<>();
        names.forEach((path, name) -> {
            progress.reached((double) judged.size() / names.size());
            Report report =
                    Checker.check(path, assignment, share -> progress.reached((judged.size() + share) / names.size()));
            judged.add(new HandedIn(path, name, report.verdict(), report.message()));
        });
        return judged;
    }
}
