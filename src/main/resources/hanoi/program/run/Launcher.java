package hanoi.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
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
import java.util.stream.Collectors;

/**
 * Starts a student's {@code main}, in the same process. It adds to the trace what the program reads and how it fails,
 * and so goes on doing that after the tracer has left. JavaTracer compiles it with the student's sources.
 */
public final class Launcher {
    private static final int FIRST_JAVA_WITH_INSTANCE_MAIN = 21;

    private static List<String> sourceNames;
    private static OutputStream trace;
    /** Let go of when memory runs out, to leave room for saying so. */
    private static byte[] spareMemory = new byte[1 << 20];

    private Launcher() {}

    /** The argument is how many milliseconds the program may outlive a Hanoi that does not stop it. */
    public static void main(String[] args) throws Exception {
        sourceNames = List.of(words("names"));
        trace = new FileOutputStream("../trace", true);
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.setIn(new Input(Files.readAllBytes(Path.of("../input"))));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> endBy(error));
        Runtime.getRuntime().addShutdownHook(new Thread(Launcher::endChildren));
        Thread mainThread = Thread.currentThread();
        Thread watcher = new Thread(() -> watch(mainThread, Long.parseLong(args[0])));
        watcher.setDaemon(true);
        watcher.start();
        for (String name : words("classes")) {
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
                || method.getParameterCount() == 0
                        && Arrays.stream(method.getDeclaringClass().getDeclaredMethods())
                                .noneMatch(other -> other.getParameterCount() == 1 && isMain(other));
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
            main.invoke(self, main.getParameterCount() == 0 ? new Object[0] : new Object[] {words("arguments")});
        } catch (InvocationTargetException thrown) {
            endBy(thrown.getCause());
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
        String place = Arrays.stream(stack)
                .filter(frame ->
                        frame.getModuleName() == null && !frame.getClassName().startsWith("hanoi.launcher."))
                .filter(frame -> frame.getFileName() != null && sourceNames.contains(frame.getFileName()))
                .map(frame -> sourceNames.indexOf(frame.getFileName()) + "," + frame.getLineNumber())
                .findFirst()
                .orElse("-1,0");
        write("\"end\"", quoted(how), place, quoted(detail));
        endChildren();
        Runtime.getRuntime().halt(0);
    }

    private static void endChildren() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }

    private static String[] words(String file) throws IOException {
        String[] words = Files.readString(Path.of("..", file)).split("\0", -1);
        return Arrays.copyOf(words, words.length - 1);
    }

    private static String printed() {
        return Long.toString(new File("../output").length());
    }

    private static String quoted(String text) {
        return text.chars()
                .mapToObj(
                        letter -> "\\u" + Integer.toHexString(0x10000 | letter).substring(1))
                .collect(Collectors.joining("", "\"", "\""));
    }

    private static void write(String... fields) {
        try {
            trace.write(("[" + String.join(",", fields) + "]\n").getBytes(UTF_8));
        } catch (IOException unwritable) {
            // Hanoi reports a trace that has no end.
        }
    }

    /** Hands over the input a line at a time, as a keyboard does, so that the trace can say when each was read. */
    private static final class Input extends InputStream {
        private final byte[] bytes;
        private int next;
        private int endOfLine;
        private String starvedAt = "";

        Input(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            if (next == bytes.length) {
                if (!starvedAt.equals(printed())) {
                    starvedAt = printed();
                    write("\"starved\"", starvedAt);
                }
                return -1;
            }
            if (next == endOfLine) {
                while (bytes[endOfLine] != '\n') {
                    endOfLine++;
                }
                write("\"read\"", printed(), quoted(new String(bytes, next, endOfLine++ - next, UTF_8)));
            }
            int count = Math.min(length, endOfLine - next);
            System.arraycopy(bytes, next, buffer, offset, count);
            next += count;
            return count;
        }
    }
}
