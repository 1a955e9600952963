package hanoi.program.source;

import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionReader;
import hanoi.program.source.SourceFolders.Folder;
import hanoi.program.source.SourceFolders.Source;
import hanoi.program.trace.StudentProgram;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The rows of a class whose sources count as programs. A program of several files has one row, that of the file in
 * which it starts.
 *
 * @param programs the program of each row that is one, in the order of the rows
 */
public record Roster(List<Submission> rows, Map<Submission, StudentProgram> programs) {
    public static final Roster EMPTY = new Roster(List.of(), Map.of());

    /** Reads the sources among {@code handedIn}. One that cannot be read keeps its row, with its problem. */
    public static Roster of(List<Submission> handedIn, Optional<Charset> encoding, ProgressListener progress) {
        Map<Submission, Message> problems = new HashMap<>();
        Map<Submission, List<Source>> sources = new LinkedHashMap<>();
        try (SubmissionReader reader = new SubmissionReader()) {
            SourceFolders folders = new SourceFolders(handedIn, reader, encoding);
            for (Submission file : handedIn) {
                if (SourceText.languageOf(file.fileName()).isPresent()) {
                    progress.report(0);
                    try {
                        sources.put(file, new UsedFiles(folders).startingWith(folders.read(file)));
                    } catch (BadInputException e) {
                        problems.put(file, e.message());
                    }
                }
            }
        }
        BuildLitter litter = new BuildLitter(sources);
        Map<Submission, List<Source>> starts = starts(sources, litter);
        Map<Submission, List<String>> unused = takeUnusedClasses(starts);
        List<Submission> rows = new ArrayList<>();
        Map<Submission, StudentProgram> programs = new LinkedHashMap<>();
        for (Submission file : new LinkedHashSet<>(handedIn)) {
            List<Source> files = starts.get(file);
            Message problem = problems.get(file);
            List<String> leftOut = unused.get(file);
            if (files != null) {
                Submission row = leftOut == null ? file : file.withWarning(Message.of("note.unused", leftOut));
                rows.add(row);
                programs.put(row, UsedFiles.programOf(files));
            } else if (problem != null) {
                rows.add(file.withProblem(problem));
            } else if (!sources.containsKey(file) && !litter.includes(file)) {
                rows.add(file);
            }
        }
        return new Roster(rows, Collections.unmodifiableMap(programs));
    }

    /** The files that no other uses. Of files that use each other, the one with {@code main} starts, or else the first. */
    private static Map<Submission, List<Source>> starts(Map<Submission, List<Source>> sources, BuildLitter litter) {
        Map<Submission, List<Source>> starts = new LinkedHashMap<>(sources);
        starts.keySet().removeIf(litter::includes);
        for (boolean withMain : List.of(true, false)) {
            sources.forEach((file, used) -> {
                if (used.get(0).names.hasMain() == withMain && starts.containsKey(file)) {
                    List<Source> parts = used.subList(1, used.size());
                    // A test class names the class that has main, but cannot be run in its place.
                    starts.values()
                            .removeIf(other -> parts.contains(other.get(0))
                                    && (withMain || !other.get(0).names.hasMain()));
                }
            });
        }
        return starts;
    }

    /**
     * Where only one Java file has {@code main}, the others there are the same student's, even if it does not use them.
     * Takes those out of {@code starts}, and returns their names for each program, so that none is skipped in silence.
     */
    private static Map<Submission, List<String>> takeUnusedClasses(Map<Submission, List<Source>> starts) {
        Map<Folder, List<Submission>> javaByFolder = starts.entrySet().stream()
                .filter(start -> start.getValue().get(0).language == CodeLanguage.JAVA)
                .collect(Collectors.groupingBy(
                        start -> start.getValue().get(0).root(),
                        Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
        Set<Submission> withMain = new HashSet<>();
        starts.forEach((file, used) -> {
            if (used.get(0).names.hasMain()) {
                withMain.add(file);
            }
        });
        Map<Submission, List<String>> unused = new HashMap<>();
        for (List<Submission> files : javaByFolder.values()) {
            List<Submission> mains = files.stream().filter(withMain::contains).toList();
            List<Submission> others =
                    files.stream().filter(file -> !withMain.contains(file)).toList();
            if (mains.size() == 1 && !others.isEmpty()) {
                unused.put(
                        mains.get(0), others.stream().map(Submission::fileName).toList());
                others.forEach(starts::remove);
            }
        }
        return unused;
    }
}
