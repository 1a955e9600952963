package hanoi.program.source;

import hanoi.check.submission.Submission;
import hanoi.program.source.SourceFolders.Folder;
import hanoi.program.source.SourceFolders.Source;
import hanoi.program.trace.StudentProgram;
import hanoi.solver.listing.CodeLanguage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the files that a source uses: the Python modules that it imports, and the Java classes that it names and does not
 * declare. The other files of its folder may be other students' work.
 */
public record UsedFiles(SourceFolders folders) {
    /** The program that starts in {@code file}. Throws {@link hanoi.support.BadInputException} if that cannot be read. */
    public StudentProgram programIn(Submission file) {
        return programOf(startingWith(folders.read(file)));
    }

    static StudentProgram programOf(List<Source> sources) {
        return new StudentProgram(
                sources.get(0).language,
                sources.stream().map(source -> source.file).toList());
    }

    /** {@code first}, and then all that it uses, directly or not. */
    List<Source> startingWith(Source first) {
        List<Source> used = new ArrayList<>(List.of(first));
        for (int i = 0; i < used.size(); i++) {
            Source user = used.get(i);
            List<Source> within = withinReach(user);
            for (String name : user.names.needs()) {
                if (used.stream().noneMatch(source -> source.names.offers().contains(name))) {
                    supplier(name, user, within).ifPresent(used::add);
                }
            }
        }
        return used;
    }

    /** The sources that offer something that {@code user} needs, in its own folder and in those of the packages that it imports. */
    private List<Source> withinReach(Source user) {
        Stream<Folder> imported = user.names.imports().stream()
                .map(name -> List.of(name.split("\\.", -1)))
                // An import ends in a class or a star, and a static one in a member too.
                .flatMap(parts -> IntStream.of(parts.size() - 1, parts.size() - 2)
                        .filter(length -> length > 0)
                        .mapToObj(length -> parts.subList(0, length)))
                .filter(parts -> parts.stream().allMatch(part -> part.matches("\\p{javaJavaIdentifierPart}+")))
                .map(user.root()::below);
        return Stream.concat(Stream.of(user.folder), imported)
                .distinct()
                .flatMap(folder -> folders.in(folder, user.language))
                .filter(file -> user.language == CodeLanguage.JAVA
                        || user.names.needs().contains(SourceNames.stem(file.fileName())))
                .flatMap(file -> folders.readIfPossible(file).stream())
                .filter(source -> source.names.offers().stream().anyMatch(user.names.needs()::contains))
                .toList();
    }

    /**
     * The file that is called {@code name}. Failing that, a class may be in a file that was renamed when it was handed in,
     * such as {@code zhang_Tower.java}, and then the name that begins most like the user's is the same student's.
     */
    private static Optional<Source> supplier(String name, Source user, List<Source> within) {
        List<Source> offering = within.stream()
                .filter(source -> source.names.offers().contains(name))
                .toList();
        if (offering.isEmpty() || importsFromJdk(user, name)) {
            return Optional.empty();
        }
        return offering.stream()
                .filter(source -> SourceNames.stem(source.file.name()).equals(name))
                .findFirst()
                .or(() -> offering.stream()
                        .filter(source -> !source.names.hasMain())
                        .filter(source -> sharedStart(source, user) > 1 || !jdkOffers(user, name))
                        .max(Comparator.comparingInt(source -> sharedStart(source, user))));
    }

    private static boolean importsFromJdk(Source user, String name) {
        return user.names.imports().stream().anyMatch(line -> line.startsWith("java.") && line.endsWith("." + name));
    }

    /** Whether an import such as {@code java.util.*} brings in a class of this name. */
    private static boolean jdkOffers(Source user, String name) {
        return user.names.imports().stream()
                .filter(line -> line.endsWith(".*"))
                .anyMatch(line -> Class.forName(Object.class.getModule(), line.replace("*", name)) != null);
    }

    private static int sharedStart(Source one, Source other) {
        return Arrays.mismatch(one.file.name().toCharArray(), other.file.name().toCharArray());
    }
}
