package hanoi.lesson;

import hanoi.support.BadInputException;
import hanoi.support.Bitmap;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a lesson's pictures, which lie in its folder or below it and nowhere else. */
public final class LessonPictures {
    public static final int MAX_BYTES = 8 << 20;

    private static final int MAX_MEGAPIXELS = 16;

    private record Version(Path file, FileTime changed) {}

    private final Optional<Path> folder;

    /** The editor reads the lesson again for every letter that is typed. */
    private final Map<Version, Bitmap> known = new HashMap<>();

    LessonPictures(Optional<Path> folder) {
        this.folder = folder;
    }

    /** Throws {@link BadInputException} with the reason if there is no picture to show. */
    Bitmap read(String address) {
        if (address.matches("(?i)([a-z][a-z0-9+.-]+://|data:|//).*")) {
            throw new BadInputException("warning.picture.remote");
        }
        try {
            Path home =
                    folder.orElseThrow(() -> new NoSuchFileException(address)).toRealPath();
            Path named = home.resolve(unescaped(address).replace('\\', '/')).normalize();
            // The second test is for a link that leads out of the folder.
            if (!named.startsWith(home) || !named.toRealPath().startsWith(home)) {
                throw new BadInputException("warning.picture.outside", address);
            }
            Version version = new Version(named, Files.getLastModifiedTime(named));
            Bitmap bitmap = known.get(version);
            if (bitmap == null) {
                bitmap = load(named, address);
                known.put(version, bitmap);
            }
            return bitmap;
        } catch (IOException | InvalidPathException e) {
            throw new BadInputException("warning.picture.missing", address);
        }
    }

    /** The files of the pictures that have been read. */
    List<Path> files() {
        return known.keySet().stream().map(Version::file).distinct().toList();
    }

    /** Editors write a space in a name as {@code %20}. */
    private static String unescaped(String address) {
        try {
            return URLDecoder.decode(address.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException percentSign) {
            return address;
        }
    }

    static Bitmap load(Path file, String address) throws IOException {
        BadInputException large =
                new BadInputException("warning.picture.large", address, MAX_BYTES >> 20, MAX_MEGAPIXELS);
        if (Files.size(file) > MAX_BYTES) {
            throw large;
        }
        byte[] bytes = Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            String type = "image/" + reader.getFormatName().toLowerCase(Locale.ROOT);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_MEGAPIXELS * 1_000_000L) {
                throw large;
            }
            if (type.matches("image/(png|jpeg)")) {
                requireWhole(reader, address);
                return new Bitmap(
                        type,
                        reader.getWidth(0),
                        reader.getHeight(0),
                        Base64.getEncoder().encodeToString(bytes));
            }
        } catch (IOException | NoSuchElementException noPicture) {
            // It gets the same message as a picture of another kind.
        }
        throw new BadInputException("warning.picture.kind", address);
    }

    /** Decodes the picture to see that it can be, and keeps few of its pixels. */
    private static void requireWhole(ImageReader reader, String address) {
        ImageReadParam sparse = reader.getDefaultReadParam();
        sparse.setSourceSubsampling(16, 16, 0, 0);
        try {
            reader.read(0, sparse);
        } catch (IOException | RuntimeException damaged) {
            throw new BadInputException("warning.picture.damaged", address);
        }
    }
}
