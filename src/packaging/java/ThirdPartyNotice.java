import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/**
 * Writes the notice that About shows: each bundled library, its licence, where its source is, and the licence texts.
 * Everything comes from the libraries' own jars and POMs, or from the JDK. Maven runs this in every build.
 */
final class ThirdPartyNotice {
    private static final Path JDK = Path.of(System.getProperty("java.home"));
    private static final Pattern LICENCE_FILE = Pattern.compile("(.*/)?[\\w-]*(LICENSE|NOTICE|OFL)(\\.txt|\\.md)?");
    private static final Pattern OPENING_COMMENT = Pattern.compile("\\s*/\\*+(.*?)\\*/", Pattern.DOTALL);
    private static final Pattern PROPERTY = Pattern.compile("\\$\\{(.+?)}");

    private record Library(String group, String artifact, String version) {
        Path fileIn(Path repository, String ending) {
            return repository.resolve(Path.of(group.replace('.', '/'), artifact, version, name() + ending));
        }

        String name() {
            return artifact + "-" + version;
        }

        @Override
        public String toString() {
            return group + ":" + artifact + ":" + version;
        }
    }

    /** Where a licence text was first found, and its number in the notice. */
    private record Origin(int number, String place) {}

    private final Path repository;
    private final Path sources;
    private final StringBuilder list = new StringBuilder();

    /** Many libraries have the same text, which is printed once. */
    private final Map<String, Origin> texts = new LinkedHashMap<>();

    private ThirdPartyNotice(Path repository, Path sources) {
        this.repository = repository;
        this.sources = sources;
    }

    /** The arguments are Maven's local repository, a folder of sources jars, the class path and the file to write. */
    public static void main(String[] args) throws Exception {
        ThirdPartyNotice notice = new ThirdPartyNotice(Path.of(args[0]).toRealPath(), Path.of(args[1]));
        for (Library library : notice.librariesOn(args[2])) {
            notice.add(library);
        }
        Path file = Path.of(args[3]);
        Files.createDirectories(file.getParent());
        Files.writeString(file, notice.text());
    }

    /** A jar's place in the repository names it: group/artifact/version/file. */
    private TreeSet<Library> librariesOn(String classPath) throws IOException {
        TreeSet<Library> libraries = new TreeSet<>(Comparator.comparing(Library::name));
        for (String entry : classPath.split(File.pathSeparator)) {
            if (entry.endsWith(".jar")) {
                Path version = repository.relativize(Path.of(entry).getParent().toRealPath());
                Path artifact = version.getParent();
                libraries.add(new Library(
                        artifact.getParent().toString().replace(File.separatorChar, '.'),
                        artifact.getFileName().toString(),
                        version.getFileName().toString()));
            }
        }
        return libraries;
    }

    private void add(Library library) throws Exception {
        list.append('\n').append(library).append('\n');
        for (String licence : inPom(library, "licenses/license/*[self::name or self::url]")) {
            line(licence.startsWith("http") ? "" : "Licence:", licence);
        }
        String address = withProperties(inPom(library, "scm/url").get(0), library);
        line("Source:", address.replace("git@github.com:", "https://github.com/"));
        line("", "and " + library.name() + "-sources.jar on Maven Central");

        List<String> numbers = licenceFiles(library);
        if (numbers.isEmpty()) {
            numbers.add(sourceHeader(library));
        }
        line("Texts:", String.join(" ", numbers));
        addWhatItsJarLacks(library);
    }

    private void addWhatItsJarLacks(Library library) throws IOException {
        if (library.group().equals("org.openjfx")) {
            line("", fromJdk("LICENSE") + ", the same licence as the JDK's");
        }
        switch (library.artifact()) {
            case "javafx-graphics" -> {
                line("Missing:", "the notices of others' code in its native libraries, which are");
                line("", "in modules/javafx.graphics/src/main/legal of its source, and");
                line("", "the terms of Microsoft's C++ runtime, which it carries for Windows");
            }
            case "picocli", "jspecify" -> line("", "The Apache License is printed in full among the texts below.");
            case "flatlaf-fonts-inter" ->
                line("Holds:", "Inter, SIL Open Font License 1.1, https://github.com/rsms/inter");
            case "flatlaf-fonts-jetbrains-mono" -> {
                line("Holds:", "JetBrains Mono, SIL Open Font License 1.1,");
                line("", "https://github.com/JetBrains/JetBrainsMono");
            }
            default -> {}
        }
    }

    private void line(String label, String value) {
        list.append("  %-9s%s\n".formatted(label, value));
    }

    /** The values at {@code path} in the library's POM, or in its nearest parent that has any. */
    private List<String> inPom(Library library, String path) throws Exception {
        Document pom = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(library.fileIn(repository, ".pom").toFile());
        List<String> values = select(pom, path);
        if (!values.isEmpty()) {
            return values;
        }
        if (select(pom, "parent").isEmpty()) {
            throw new IOException("The POM of " + library + " has no " + path);
        }
        Library parent = new Library(
                select(pom, "parent/groupId").get(0),
                select(pom, "parent/artifactId").get(0),
                select(pom, "parent/version").get(0));
        return inPom(parent, path);
    }

    private String withProperties(String value, Library library) throws Exception {
        Matcher property = PROPERTY.matcher(value);
        if (!property.find()) {
            return value;
        }
        String name = property.group(1);
        String path = name.startsWith("project.") ? name.substring("project.".length()) : "properties/" + name;
        return withProperties(
                value.replace(property.group(), inPom(library, path).get(0)), library);
    }

    private static List<String> select(Document pom, String path) throws Exception {
        NodeList nodes = (NodeList)
                XPathFactory.newInstance().newXPath().evaluate("/project/" + path, pom, XPathConstants.NODESET);
        List<String> values = new ArrayList<>();
        for (int i = 0; i < nodes.getLength(); i++) {
            values.add(nodes.item(i).getTextContent().strip());
        }
        return values;
    }

    private List<String> licenceFiles(Library library) throws IOException {
        List<String> numbers = new ArrayList<>();
        try (ZipFile jar = new ZipFile(library.fileIn(repository, ".jar").toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (LICENCE_FILE.matcher(entry.getName()).matches()) {
                    numbers.add(keep(read(jar, entry), entry.getName() + " in " + library.name() + ".jar"));
                }
            }
        }
        return numbers;
    }

    /** A library with no licence file states its terms at the top of its source files. This takes the commonest. */
    private String sourceHeader(Library library) throws IOException {
        Path file = sources.resolve(library.name() + "-sources.jar");
        if (!Files.exists(file)) {
            throw new IOException(library + " has no licence file: add it to licence-sources in pom.xml");
        }
        Map<String, Integer> counts = new LinkedHashMap<>();
        try (ZipFile jar = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                Matcher comment = OPENING_COMMENT.matcher(entry.getName().endsWith(".java") ? read(jar, entry) : "");
                if (comment.lookingAt() && comment.group(1).contains("Copyright")) {
                    counts.merge(comment.group(1).replaceAll("(?m)^ \\* ?", ""), 1, Integer::sum);
                }
            }
        }
        if (counts.isEmpty()) {
            throw new IOException(file + " states no licence");
        }
        return keep(
                Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey(),
                "The heading of source files in " + file.getFileName());
    }

    /** Debian leaves the licence out of the JDK's legal folder, but not out of its modules. */
    private String fromJdk(String name) throws IOException {
        String place = "legal/java.base/" + name;
        if (Files.exists(JDK.resolve(place))) {
            return keep(Files.readString(JDK.resolve(place)), place + " in the JDK");
        }
        try (ZipFile module = new ZipFile(JDK.resolve("jmods/java.base.jmod").toFile())) {
            return keep(read(module, module.getEntry("legal/" + name)), place + " in the JDK");
        }
    }

    private static String read(ZipFile jar, ZipEntry entry) throws IOException {
        return new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8);
    }

    /** Returns the number by which the list refers to the text. */
    private String keep(String text, String place) {
        String tidy = text.lines()
                .map(line -> line.replace("\f", "").stripTrailing())
                .dropWhile(String::isEmpty)
                .collect(Collectors.joining("\n"))
                .stripTrailing();
        texts.putIfAbsent(tidy, new Origin(texts.size() + 1, place));
        return "[" + texts.get(tidy).number() + "]";
    }

    private String text() {
        StringBuilder notice = new StringBuilder("LIBRARIES\n").append(list).append("\n\nLICENCE TEXTS\n");
        texts.forEach((text, origin) -> notice.append(
                "\n%s\n[%d] %s\n\n%s\n".formatted("-".repeat(78), origin.number(), origin.place(), text)));
        return notice.toString();
    }
}
