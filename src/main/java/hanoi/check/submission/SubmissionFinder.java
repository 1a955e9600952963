package hanoi.check.submission;

import hanoi.check.input.WordProcessorFiles;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/**
 * Lists what a class has handed in, in order of name. Nobody is skipped in silence: an empty folder, a link to a folder
 * or a damaged zip is listed with its problem. Only hidden files, what operating systems leave behind and
 * Blackboard's {@link Receipts} are left out.
 */
public final class SubmissionFinder {
    static final int MAX_ZIP_ENTRIES = 20_000;
    private static final int MAX_ZIP_DEPTH = 2;
    private static final Pattern LITTER = Pattern.compile("(?i)\\.(?!\\.?$).*|__MACOSX|Thumbs\\.db|desktop\\.ini");

    private final SubmissionReader reader;
    private final Optional<Charset> encoding;
    private final List<Submission> found = new ArrayList<>();
    private int zipEntries;

    private SubmissionFinder(SubmissionReader reader, Optional<Charset> encoding) {
        this.reader = reader;
        this.encoding = encoding;
    }

    public static List<Submission> find(List<Path> paths) {
        return find(paths, Optional.empty());
    }

    /**
     * Throws {@link BadInputException} if {@code paths} are only folders with nothing in them.
     *
     * @param encoding that of the names in a zip that does not state its own
     */
    public static List<Submission> find(List<Path> paths, Optional<Charset> encoding) {
        try (SubmissionReader reader = new SubmissionReader()) {
            SubmissionFinder finder = new SubmissionFinder(reader, encoding);
            paths.forEach(path -> finder.add(Submission.of(path), true));
            if (finder.found.stream()
                    .allMatch(row -> paths.contains(row.file())
                            && row.problem().equals(Optional.of(Message.of("unread.folder.empty"))))) {
                throw new BadInputException("error.check.empty", paths);
            }
            return withUniqueNames(Receipts.removeFrom(finder.found));
        }
    }

    private void add(Submission item, boolean given) {
        Path file = item.file();
        if (Files.isDirectory(file)) {
            // A student's link could lead to another's work, or round in a circle.
            if (given || !Files.isSymbolicLink(file)) {
                addFolder(item, given);
            } else {
                found.add(item.withProblem(Message.of("unread.folder.link")));
            }
        } else if (Files.isSymbolicLink(file) && Files.notExists(file)) {
            found.add(item.withProblem(Message.of("unread.link")));
        } else if (!given && Files.exists(file) && !Files.isRegularFile(file)) {
            // Reading a pipe or a device could wait for ever.
            found.add(item.withProblem(Message.of("unread.binary")));
        } else if (Submission.isZip(file.toString())) {
            zipEntries = 0;
            addZip(item, given);
        } else {
            found.add(item);
        }
    }

    private void addFolder(Submission folder, boolean given) {
        try (Stream<Path> listing = Files.list(folder.file())) {
            List<Path> children = listing.filter(child -> !isLitter(String.valueOf(child.getFileName())))
                    .sorted(Comparator.comparing(child -> Files.isDirectory(child) ? child.resolve(".") : child))
                    .toList();
            if (children.isEmpty()) {
                found.add(folder.withProblem(Message.of("unread.folder.empty")));
            }
            for (Path child : children) {
                add(folder.child(String.valueOf(child.getFileName()), given, child, List.of()), false);
            }
        } catch (IOException e) {
            found.add(folder.withProblem(SubmissionReader.reasonFor(e)));
        } catch (UncheckedIOException e) {
            found.add(folder.withProblem(SubmissionReader.reasonFor(new IOException(e))));
        }
    }

    /** A zip past a limit gets one row in place of all its own. */
    private void addZip(Submission zip, boolean given) {
        int before = found.size();
        try {
            if (zip.entries().size() >= MAX_ZIP_DEPTH) {
                throw new BadInputException("unread.zip.deep", MAX_ZIP_DEPTH);
            }
            addEntries(zip, given, reader.entriesOf(zip));
            if (zipEntries > MAX_ZIP_ENTRIES) {
                throw new BadInputException("unread.zip.entries", MAX_ZIP_ENTRIES);
            }
            if (found.size() == before) {
                found.add(zip.withProblem(Message.of("unread.zip.empty")));
            }
        } catch (BadInputException e) {
            found.subList(before, found.size()).clear();
            found.add(zip.withProblem(e.message()));
        }
    }

    private void addEntries(Submission zip, boolean given, List<ZipArchiveEntry> entries) {
        zipEntries += entries.size();
        ZipNames zipNames = ZipNames.of(entries, encoding);
        List<String> names = entries.stream().map(zipNames::nameOf).toList();
        WordProcessorFiles.refuseZipOf(names);
        List<Integer> order = IntStream.range(0, entries.size())
                .filter(index -> Arrays.stream(names.get(index).split("/")).noneMatch(SubmissionFinder::isLitter))
                .boxed()
                .sorted(Comparator.comparing(names::get))
                .toList();
        for (int place = 0; place < order.size() && zipEntries <= MAX_ZIP_ENTRIES; place++) {
            int index = order.get(place);
            String name = names.get(index);
            List<Integer> way =
                    Stream.concat(zip.entries().stream(), Stream.of(index)).toList();
            Submission child =
                    zip.child(name.replaceFirst("/$", "").replace("/", File.separator), given, zip.file(), way);
            Submission item =
                    zipNames.noteOn(entries.get(index)).map(child::withWarning).orElse(child);
            if (name.endsWith("/")) {
                if (place + 1 == order.size()
                        || !names.get(order.get(place + 1)).startsWith(name)) {
                    found.add(item.withProblem(Message.of("unread.folder.empty")));
                }
            } else if (entries.get(index).isUnixSymlink()) {
                found.add(item.withProblem(Message.of("unread.link")));
            } else if (Submission.isZip(name)) {
                addZip(item, false);
            } else {
                found.add(item);
            }
        }
    }

    private static boolean isLitter(String name) {
        return LITTER.matcher(name).matches();
    }

    private static List<Submission> withUniqueNames(List<Submission> rows) {
        UniqueNames names = new UniqueNames(UniqueNames::printable);
        UniqueNames shortNames = new UniqueNames(UniqueNames::printable);
        List<Submission> named = new ArrayList<>();
        Map<Submission, Submission> done = new HashMap<>();
        for (Submission row : rows) {
            // A file that was given twice is still one file, and keeps its name.
            named.add(done.computeIfAbsent(
                    row,
                    first -> (row.name().contains("\uFFFD") ? row.withWarning(Message.of("note.name")) : row)
                            .withNames(names.next(row.name()), shortNames.next(row.shortName()))));
        }
        return named;
    }
}
