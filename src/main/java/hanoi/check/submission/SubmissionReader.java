package hanoi.check.submission;

import hanoi.support.BadInputException;
import hanoi.support.FileFailures;
import hanoi.support.Message;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Opens submissions. A zip stays open until another is needed, and is never unpacked on disk. */
public final class SubmissionReader implements AutoCloseable {
    /** A zip inside a zip has to be held in memory. */
    private static final int MAX_INNER_ZIP_MEBIBYTES = 32;

    /** A submission's bytes, and how many there are. */
    public record Content(InputStream bytes, long size) implements Closeable {
        @Override
        public void close() throws IOException {
            bytes.close();
        }
    }

    private record OpenZip(Path file, List<Integer> way, ZipFile zip, List<ZipArchiveEntry> entries) {}

    /** The outer zip, and then the one inside it. */
    private final List<OpenZip> open = new ArrayList<>();

    /** Throws {@link BadInputException} with the submission's problem, if it has one. */
    public Content read(Submission submission) throws IOException {
        if (submission.problem().isPresent()) {
            Message problem = submission.problem().get();
            throw new BadInputException(problem.key(), problem.values().toArray());
        }
        return read(submission.file(), submission.entries());
    }

    /** Says in a sentence why reading failed. */
    public static Message reasonFor(IOException e) {
        if (e instanceof NoSuchFileException) {
            return Message.of("unread.missing");
        }
        return e instanceof AccessDeniedException
                ? Message.of("unread.denied")
                : Message.of("unread.failed", FileFailures.reason(e));
    }

    /** Throws {@link BadInputException} if the zip cannot be read. */
    List<ZipArchiveEntry> entriesOf(Submission zip) {
        try {
            return zipAt(zip.file(), zip.entries()).entries();
        } catch (NoSuchFileException | AccessDeniedException e) {
            throw new BadInputException(reasonFor(e).key());
        } catch (IOException e) {
            throw new BadInputException("unread.zip.damaged");
        }
    }

    private Content read(Path file, List<Integer> way) throws IOException {
        if (way.isEmpty()) {
            long size = Files.size(file);
            return new Content(Files.newInputStream(file), size);
        }
        OpenZip zip = zipAt(file, way.subList(0, way.size() - 1));
        int index = way.get(way.size() - 1);
        // The zip may have been replaced since it was listed.
        if (index >= zip.entries().size()) {
            throw new NoSuchFileException(file.toString());
        }
        ZipArchiveEntry entry = zip.entries().get(index);
        if (!zip.zip().canReadEntryData(entry)) {
            throw new BadInputException("unread.zip.locked");
        }
        return new Content(zip.zip().getInputStream(entry), entry.getSize());
    }

    private OpenZip zipAt(Path file, List<Integer> way) throws IOException {
        int depth = way.size();
        if (depth < open.size()
                && open.get(depth).file().equals(file)
                && open.get(depth).way().equals(way)) {
            return open.get(depth);
        }
        closeFrom(depth);
        ZipFile.Builder builder = depth == 0
                ? ZipFile.builder().setPath(file)
                : ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(innerZip(file, way)));
        ZipFile zip = builder.get();
        open.add(new OpenZip(file, way, zip, Collections.list(zip.getEntries())));
        return open.get(depth);
    }

    private byte[] innerZip(Path file, List<Integer> way) throws IOException {
        try (Content content = read(file, way)) {
            int limit = MAX_INNER_ZIP_MEBIBYTES << 20;
            byte[] bytes = content.bytes().readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new BadInputException("unread.zip.large", MAX_INNER_ZIP_MEBIBYTES);
            }
            return bytes;
        }
    }

    private void closeFrom(int depth) {
        while (open.size() > depth) {
            ZipFile.closeQuietly(open.remove(open.size() - 1).zip());
        }
    }

    @Override
    public void close() {
        closeFrom(0);
    }
}
