package hanoi.tracer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles the student's sources into a jar. */
final class Program {
    private final Map<String, Source> sourceOfClass = new LinkedHashMap<>();
    private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    private final DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    private final List<Source> sources = new ArrayList<>();

    boolean compile() throws IOException, URISyntaxException {
        for (String name : RunFiles.words("names")) {
            sources.add(new Source(sources.size(), name, Path.of("../source-" + sources.size())));
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<String> options = List.of("-g", "-proc:none", "-XDstringConcat=inline");
        JavacTask task =
                (JavacTask) compiler.getTask(Writer.nullWriter(), inMemory(compiler), problems, options, null, sources);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        if (reportsError()) {
            return false;
        }
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        List<Object[]> functions = new ArrayList<>();
        for (CompilationUnitTree unit : units) {
            new Declarations(positions, unit, sourceOf(unit.getSourceFile()), functions).scan(unit, null);
        }
        task.generate();
        if (reportsError()) {
            return false;
        }
        functions.forEach(TraceFile::write);
        save();
        return true;
    }

    Set<String> classNames() {
        return sourceOfClass.keySet();
    }

    Source sourceOf(String className) {
        return requireNonNull(sourceOfClass.get(className));
    }

    private Source sourceOf(FileObject file) {
        return sources.stream()
                .filter(source -> source.toUri().equals(file.toUri()))
                .findFirst()
                .orElseThrow();
    }

    private JavaFileManager inMemory(JavaCompiler compiler) {
        return new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, UTF_8)) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    JavaFileManager.Location location, String name, JavaFileObject.Kind kind, FileObject from) {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                sourceOfClass.put(name, sourceOf(from));
                classes.put(name, bytes);
                return new SimpleJavaFileObject(from.toUri(), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return bytes;
                    }
                };
            }
        };
    }

    private boolean reportsError() {
        for (Diagnostic<? extends JavaFileObject> problem : problems.getDiagnostics()) {
            if (problem.getKind() == Diagnostic.Kind.ERROR) {
                int file = problem.getSource() == null ? -1 : sourceOf(problem.getSource()).index;
                String message = problem.getMessage(Locale.ROOT).replaceFirst("\\R\\s*symbol:\\s*", ", ");
                TraceFile.write("end", "not-compiled", file, problem.getLineNumber(), message);
                return true;
            }
        }
        return false;
    }

    /** The launcher looks for main in the classes in turn: by file, and first the one that is named like its file. */
    private void save() throws IOException {
        try (ZipOutputStream jar = new ZipOutputStream(new FileOutputStream("../program.jar"))) {
            for (String name : classes.keySet()) {
                jar.putNextEntry(new ZipEntry(name.replace('.', '/') + ".class"));
                classes.get(name).writeTo(jar);
            }
        }
        List<String> names = new ArrayList<>(classNames());
        names.sort(Comparator.comparingInt(name -> {
            Source source = sourceOf(name);
            String file = "/" + name.substring(name.lastIndexOf('.') + 1) + ".java";
            return 2 * source.index + (source.getName().equals(file) ? 0 : 1);
        }));
        Files.writeString(Path.of("../classes"), names.isEmpty() ? "" : String.join("\0", names) + "\0");
    }
}
