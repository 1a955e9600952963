package hanoi.program.source;

import hanoi.check.submission.Submission;
import hanoi.program.source.SourceFolders.Folder;
import hanoi.program.source.SourceFolders.Source;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What compilers and editors leave beside sources. A student who hands in nothing else still gets a row for it. */
final class BuildLitter {
    private static final Set<String> PACKAGE_FILES = Set.of("module-info.java", "package-info.java", "__init__.py");
    private static final Set<String> OUTPUT_FOLDERS = Set.of("__pycache__", "bin", "out", "build", "target");

    private final Set<Folder> withSources = new HashSet<>();

    /** Those folders, and all that lie above them. */
    private final Set<Folder> aboveSources = new HashSet<>();

    BuildLitter(Map<Submission, List<Source>> sources) {
        sources.keySet().stream()
                .filter(file -> !PACKAGE_FILES.contains(file.fileName()))
                .forEach(file -> withSources.add(Folder.of(file)));
        for (Folder folder : withSources) {
            Folder above = folder;
            while (aboveSources.add(above)) {
                above = above.parent();
            }
        }
    }

    boolean includes(Submission file) {
        Folder folder = Folder.of(file);
        if (PACKAGE_FILES.contains(file.fileName())) {
            return aboveSources.contains(folder);
        }
        String name = file.fileName().toLowerCase(Locale.ROOT);
        return (name.endsWith(".class") || name.endsWith(".pyc"))
                && (withSources.contains(folder) || isOutputOfSources(folder));
    }

    /** Whether it lies in a folder such as {@code bin}, with sources beside that or further down. */
    private boolean isOutputOfSources(Folder folder) {
        if (aboveSources.contains(folder) || folder.parent().equals(folder)) {
            return false;
        }
        return (OUTPUT_FOLDERS.contains(folder.name()) && aboveSources.contains(folder.parent()))
                || isOutputOfSources(folder.parent());
    }
}
