package hanoi.lesson;

import hanoi.support.BadInputException;
import hanoi.support.FileFailures;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Copies pictures into a lesson's folder, and never over another file. A failure is a {@link BadInputException}. */
public final class PictureCopies {
    /** What would mean something else in a Markdown address. */
    private static final Pattern SPECIAL = Pattern.compile("[\\p{Cntrl}\\p{Punct} &&[^./_-]]");

    private PictureCopies() {}

    /** Other kinds than PNG and JPEG count too, so that the teacher is told what is wrong with them. */
    public static boolean isNamedAsPicture(Path file) {
        return file.toString().matches("(?is).*\\.(png|jpe?g|gif|svg|webp|bmp|tiff?|heic)");
    }

    /** Refuses a file that a slide could not show. */
    public static void requireUsable(Path picture) {
        try {
            LessonPictures.load(picture, picture.getFileName().toString());
        } catch (IOException e) {
            throw new BadInputException("error.picture.copy", picture, FileFailures.reason(e));
        }
    }

    /** Copies a picture into {@code folder}, unless it is there already, and returns the Markdown that shows it. */
    public static String add(Path picture, Path folder) {
        String name = picture.getFileName().toString();
        String stem = name.replaceFirst("\\.[^.]*$", "");
        try {
            Path home = folder.toRealPath();
            Path copy = picture.toRealPath();
            if (!copy.startsWith(home)) {
                copy = home.resolve(name);
                for (int number = 2; isTakenByAnother(copy, picture); number++) {
                    copy = home.resolve(stem + "-" + number + name.substring(stem.length()));
                }
                copyIfMissing(picture, copy);
            }
            return "![" + stem.replaceAll("[\\p{Cntrl}\\p{Punct} ]+", " ").strip() + "]("
                    + address(home.relativize(copy)) + ")";
        } catch (IOException e) {
            throw new BadInputException("error.picture.copy", name, FileFailures.reason(e));
        }
    }

    /** Copies the pictures that a lesson shows to the same places in another folder. If any place is taken, none is copied. */
    public static void takeAlong(String lesson, Path from, Path to) {
        Map<Path, Path> copies = new LinkedHashMap<>();
        try {
            for (Path picture : LessonParser.picturesIn(lesson, from)) {
                Path place = from.toRealPath().relativize(picture);
                if (isTakenByAnother(to.resolve(place), picture)) {
                    throw new BadInputException("error.picture.taken", place);
                }
                copies.put(picture, to.resolve(place));
            }
            for (Map.Entry<Path, Path> copy : copies.entrySet()) {
                copyIfMissing(copy.getKey(), copy.getValue());
            }
        } catch (IOException e) {
            throw new BadInputException("error.file.write", to, FileFailures.reason(e));
        }
    }

    private static boolean isTakenByAnother(Path place, Path picture) throws IOException {
        return Files.exists(place, LinkOption.NOFOLLOW_LINKS)
                && !Files.isSameFile(place, picture)
                && !(Files.isRegularFile(place, LinkOption.NOFOLLOW_LINKS) && Files.mismatch(place, picture) < 0);
    }

    private static void copyIfMissing(Path picture, Path copy) throws IOException {
        if (!Files.exists(copy)) {
            Files.createDirectories(copy.resolveSibling(""));
            Files.copy(picture, copy);
        }
    }

    private static String address(Path relative) {
        return SPECIAL.matcher(relative.toString().replace(File.separatorChar, '/'))
                .replaceAll(sign -> "%%%02X".formatted((int) sign.group().charAt(0)));
    }
}
