package hanoi.program.source;

import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionReader;
import hanoi.program.trace.SourceFile;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The sources in folders, on disk or in zips. Each is read once, when it is first asked for. */
public final class SourceFolders {
    /** A folder on disk, or else the way to one from the zip at {@code path}. */
    record Folder(Path path, List<String> inZip) {
        static Folder of(Submission file) {
            Path path = file.file().toAbsolutePath().normalize();
            if (file.entries().isEmpty()) {
                return new Folder(Objects.requireNonNullElse(path.getParent(), path), List.of());
            }
            List<String> way = List.of(file.name().split(Pattern.quote(File.separator), -1));
            return new Folder(path, way.subList(0, way.size() - 1));
        }

        /** The folder in which {@code javaPackage} begins, if this one is named after it, or else this one. */
        Folder rootOf(List<String> javaPackage) {
            Folder root = this;
            for (int i = javaPackage.size() - 1; i >= 0; i--) {
                if (!root.name().equals(javaPackage.get(i))) {
                    return this;
                }
                root = root.parent();
            }
            return root;
        }

        String name() {
            return inZip.isEmpty() ? String.valueOf(path.getFileName()) : inZip.get(inZip.size() - 1);
        }

        Folder parent() {
            return inZip.isEmpty()
                    ? new Folder(Objects.requireNonNullElse(path.getParent(), path), inZip)
                    : new Folder(path, inZip.subList(0, inZip.size() - 1));
        }

        /** The folder at the end of {@code way}, or this one if the system allows no such name. */
        Folder below(List<String> way) {
            if (!inZip.isEmpty()) {
                return new Folder(
                        path, Stream.concat(inZip.stream(), way.stream()).toList());
            }
            try {
                return new Folder(path.resolve(String.join(File.separator, way)), inZip);
            } catch (InvalidPathException e) {
                return this;
            }
        }
    }

    /** A source file that has been read. It is equal only to itself, since students hand in the same text. */
    static final class Source {
        final Folder folder;
        final SourceFile file;
        final CodeLanguage language;
        final SourceNames names;

        private Source(Folder folder, SourceFile file, CodeLanguage language) {
            this.folder = folder;
            this.file = file;
            this.language = language;
            names = SourceNames.of(file, language);
        }

        Folder root() {
            return folder.rootOf(names.javaPackage());
        }
    }

    private record Address(Path file, List<Integer> entries) {}

    private final SubmissionReader reader;
    private final Optional<Charset> encoding;
    private final Map<Folder, List<Submission>> listings = new HashMap<>();
    private final Map<Address, Source> sources = new HashMap<>();

    /** What lies in zips is known from {@code handedIn}, whereas a folder on disk is looked into. */
    public SourceFolders(List<Submission> handedIn, SubmissionReader reader, Optional<Charset> encoding) {
        this.reader = reader;
        this.encoding = encoding;
        handedIn.stream()
                .filter(file -> !file.entries().isEmpty())
                .forEach(file -> listings.computeIfAbsent(Folder.of(file), folder -> new ArrayList<>())
                        .add(file));
    }

    /** Throws {@link BadInputException} if {@code file} is no source, or cannot be read. */
    Source read(Submission file) {
        CodeLanguage language = SourceText.languageOf(file.fileName())
                .orElseThrow(() -> new BadInputException("unread.source.language"));
        return sources.computeIfAbsent(
                new Address(file.file().toAbsolutePath().normalize(), file.entries()),
                address -> new Source(Folder.of(file), SourceText.read(file, reader, encoding), language));
    }

    /** The files of {@code folder} that are named as sources in {@code language}. */
    Stream<Submission> in(Folder folder, CodeLanguage language) {
        return listings.computeIfAbsent(folder, SourceFolders::list).stream()
                .filter(file -> SourceText.languageOf(file.fileName()).equals(Optional.of(language)));
    }

    /** A neighbour that cannot be read is left out, and the program's run then says what it lacks. */
    Optional<Source> readIfPossible(Submission file) {
        try {
            return Optional.of(read(file));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static List<Submission> list(Folder folder) {
        if (!folder.inZip().isEmpty()) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder.path())) {
            return files.filter(Files::isRegularFile)
                    .sorted()
                    .map(Submission::of)
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }
}
