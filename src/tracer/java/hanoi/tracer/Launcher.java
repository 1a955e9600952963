package hanoi.tracer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Starts a student's {@code main}, in the same process. It adds to the trace what the program reads and how it fails,
 * and so goes on doing that after the tracer has left.
 */
public final class Launcher {
    private static final int FIRST_JAVA_WITH_INSTANCE_MAIN = 21;

    private static List<String> sourceNames = List.of();
    /** Let go of when memory runs out, to leave room for saying so. */
    @SuppressWarnings("UnusedVariable")
    private static byte @Nullable [] spareMemory = new byte[1 << 20];

    private Launcher() {}

    /** The argument is how many milliseconds the program may outlive a Hanoi that does not stop it. */
    public static void main(String[] args) throws Exception {
        sourceNames = List.of(RunFiles.words("names"));
        // Loads the class now, while there is memory for that.
        TraceFile.bytes();
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.setIn(new TypedInput(Files.readAllBytes(Path.of("../input"))));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> endBy(error));
        Runtime.getRuntime().addShutdownHook(new Thread(Launcher::endChildren));
        Thread mainThread = Thread.currentThread();
        Thread watcher = new Thread(() -> watch(mainThread, Long.parseLong(args[0])));
        watcher.setDaemon(true);
        watcher.start();
        for (String name : RunFiles.words("classes")) {
            Class<?> type = Class.forName(name, false, Launcher.class.getClassLoader());
            for (Method method : type.getDeclaredMethods()) {
                if (isMain(method)) {
                    new File("../started").createNewFile();
                    start(method);
                    return;
                }
            }
        }
        end("no-main", new StackTraceElement[0], "");
    }

    private static boolean isMain(Method method) {
        if (!method.getName().equals("main")) {
            return false;
        }
        boolean takesArguments = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
        if (Runtime.version().feature() < FIRST_JAVA_WITH_INSTANCE_MAIN) {
            return takesArguments && Modifier.isStatic(method.getModifiers());
        }
        return takesArguments
                || (method.getParameterCount() == 0
                        && Arrays.stream(method.getDeclaringClass().getDeclaredMethods())
                                .noneMatch(other -> other.getParameterCount() == 1 && isMain(other)));
    }

    private static void start(Method main) throws IOException, ReflectiveOperationException {
        try {
            Object self = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                self = constructor.newInstance();
            }
            main.setAccessible(true);
            main.invoke(
                    self, main.getParameterCount() == 0 ? new Object[0] : new Object[] {RunFiles.words("arguments")});
        } catch (InvocationTargetException thrown) {
            endBy(thrown.getTargetException());
        }
    }

    /** Ends the program when Hanoi asks for that, or is no longer there to ask. */
    private static void watch(Thread mainThread, long milliseconds) {
        long start = System.nanoTime();
        File stop = new File("../stop");
        while (!stop.exists() && (System.nanoTime() - start) / 1_000_000 < milliseconds) {
            try {
                Thread.sleep(50);
            } catch (InterruptedException interrupted) {
                // Only Hanoi ends the watch.
            }
        }
        end("stopped", mainThread.getStackTrace(), "");
    }

    private static void endBy(Throwable thrown) {
        spareMemory = null;
        Throwable error =
                thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (error instanceof StackOverflowError) {
            end("too-deep", commonestFirst(error.getStackTrace()), "");
        } else if (error instanceof OutOfMemoryError) {
            end("memory", error.getStackTrace(), "");
        } else {
            String message = error.getMessage() == null ? "" : ": " + error.getMessage();
            end("error", error.getStackTrace(), error.getClass().getSimpleName() + message);
        }
    }

    /** The innermost frame is only where the stack happened to run out. The call that piled up is the commonest. */
    private static StackTraceElement[] commonestFirst(StackTraceElement[] stack) {
        Map<StackTraceElement, Long> counts =
                Arrays.stream(stack).collect(Collectors.groupingBy(frame -> frame, Collectors.counting()));
        Arrays.sort(stack, Comparator.comparing(counts::get).reversed());
        return stack;
    }

    private static void end(String how, StackTraceElement[] stack, String detail) {
        Optional<StackTraceElement> place = Arrays.stream(stack)
                .filter(frame ->
                        frame.getModuleName() == null && !frame.getClassName().startsWith("hanoi.tracer."))
                .filter(frame -> frame.getFileName() != null && sourceNames.contains(frame.getFileName()))
                .findFirst();
        int file = place.map(frame -> sourceNames.indexOf(frame.getFileName())).orElse(-1);
        TraceFile.write(
                "end", how, file, place.map(StackTraceElement::getLineNumber).orElse(0), detail);
        endChildren();
        Runtime.getRuntime().halt(0);
    }

    private static void endChildren() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }
}
