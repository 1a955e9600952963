import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.ByteValue;
import com.sun.jdi.CharValue;
import com.sun.jdi.ClassType;
import com.sun.jdi.Field;
import com.sun.jdi.IntegerValue;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.LongValue;
import com.sun.jdi.Method;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.PrimitiveValue;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.ShortValue;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.MethodExitEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;
import com.sun.jdi.request.MethodExitRequest;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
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

/**
 * Compiles a student's program, runs it under the debugger, and writes down its calls, lines and values.
 *
 * <p>Hanoi's RunFolder describes the files beside this one, and TraceEvents the trace. It is one file in Java 11, so
 * that any JDK since then runs it as it is. For the same reason, null stands for "none".
 */
public final class JavaTracer {
    private static final String CONNECTOR = "com.sun.jdi.SocketListen";
    private static final String LOOPBACK = "127.0.0.1";

    private static OutputStream trace;
    private static long traceBytes;

    private JavaTracer() {}

    /** The arguments are the limits: lines, depth, megabytes, and the milliseconds of tracing and of running. */
    public static void main(String[] args) throws Exception {
        trace = new FileOutputStream("../trace", true);
        Program program = new Program();
        if (!program.compile()) {
            return;
        }
        ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(each -> each.name().equals(CONNECTOR))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        settings.get("localAddress").setValue(LOOPBACK);
        settings.get("port").setValue("0");
        settings.get("timeout").setValue("30000");
        Process process = null;
        try {
            String address = connector.startListening(settings);
            process = launch(address.substring(address.lastIndexOf(':')), args[2], args[4]);
            VirtualMachine machine = connector.accept(settings);
            connector.stopListening(settings);
            new Debugger(machine, program, args).run();
            int status = process.waitFor();
            write("end", status == 0 ? "finished" : "exit", -1, 0, status == 0 ? "" : Integer.toString(status));
        } catch (IOException failure) {
            write("end", "not-started", -1, 0, failure.toString());
        } finally {
            if (process != null) {
                process.destroyForcibly().waitFor();
            }
        }
    }

    private static Process launch(String port, String megabytes, String milliseconds) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-agentlib:jdwp=transport=dt_socket,suspend=y,address=" + LOOPBACK + port,
                        "-Xmx" + megabytes + "m",
                        "-Xlog:disable",
                        "-XX:+DisplayVMOutputToStderr",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-XX:TieredStopAtLevel=1",
                        "-Dfile.encoding=UTF-8",
                        "-Djava.awt.headless=true",
                        "-Djava.io.tmpdir=.",
                        "-cp",
                        "../program.jar",
                        "hanoi.launcher.Launcher",
                        milliseconds)
                .inheritIO()
                .start();
    }

    /** Each event is one write, because the launcher adds to the same file. */
    private static void write(Object... event) throws IOException {
        StringBuilder line = new StringBuilder();
        appendJson(Arrays.asList(event), line);
        traceBytes += line.length();
        trace.write(line.append('\n').toString().getBytes(UTF_8));
    }

    private static void appendJson(Object value, StringBuilder json) {
        if (value instanceof List) {
            String separator = "";
            json.append('[');
            for (Object item : (List<?>) value) {
                appendJson(item, json.append(separator));
                separator = ",";
            }
            json.append(']');
        } else if (value instanceof String) {
            json.append('"');
            for (char letter : ((String) value).toCharArray()) {
                if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
                    json.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
                } else {
                    json.append(letter);
                }
            }
            json.append('"');
        } else {
            json.append(value);
        }
    }

    /** A source file. It is in memory, so that its name may be in any script and unlike its class's. */
    private static final class Source extends SimpleJavaFileObject {
        /** Its place among the student's files, or -1. */
        final int index;

        final String text;
        final List<Function> functions = new ArrayList<>();
        /** For each line, the one on which its statement begins. */
        final Map<Integer, Integer> statements = new HashMap<>();

        Source(int index, String name, Path file) throws IOException, URISyntaxException {
            super(new URI("source", null, "/" + name, null), Kind.SOURCE);
            this.index = index;
            text = Files.readString(file).replaceFirst("^\uFEFF", "");
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }

        boolean isClosingBrace(int line) {
            return text.lines().skip(line - 1).findFirst().orElse("").matches("\\s*}\\s*(//.*)?");
        }

        /** The innermost function of this name round that line. */
        Function functionAt(String name, int line) {
            Function found = null;
            for (Function function : functions) {
                if (function.name.equals(name) && function.firstLine <= line && line <= function.lastLine) {
                    found = function;
                }
            }
            return found;
        }
    }

    /** A method or a lambda. Its id is -1 if it is always stepped over. */
    private static final class Function {
        int id = -1;
        String name;
        int firstLine;
        int lastLine;
    }

    /** Compiles the student's sources and the launcher into a jar. */
    private static final class Program {
        final Map<String, Source> sourceOfClass = new LinkedHashMap<>();
        private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
        private final DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        private final List<Source> sources = new ArrayList<>();

        boolean compile() throws IOException, URISyntaxException {
            for (String name : Files.readString(Path.of("../names")).split("\0")) {
                sources.add(new Source(sources.size(), name, Path.of("../source-" + sources.size())));
            }
            sources.add(new Source(-1, "Launcher.java", Path.of("../Launcher.java")));
            JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
            List<String> options = List.of("-g", "-proc:none", "-XDstringConcat=inline");
            JavacTask task = (JavacTask)
                    compiler.getTask(Writer.nullWriter(), inMemory(compiler), problems, options, null, sources);
            Iterable<? extends CompilationUnitTree> units = task.parse();
            if (reportsError()) {
                return false;
            }
            Declarations declarations = new Declarations(Trees.instance(task).getSourcePositions());
            for (CompilationUnitTree unit : units) {
                declarations.read(unit, sourceOf(unit.getSourceFile()));
            }
            task.generate();
            if (reportsError()) {
                return false;
            }
            for (Object[] event : declarations.events) {
                write(event);
            }
            save();
            return true;
        }

        private Source sourceOf(FileObject file) {
            return sources.stream()
                    .filter(source -> source.toUri() == file.toUri())
                    .findFirst()
                    .orElseThrow();
        }

        private JavaFileManager inMemory(JavaCompiler compiler) {
            return new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, UTF_8)) {
                @Override
                public JavaFileObject getJavaFileForOutput(
                        JavaFileManager.Location location, String name, JavaFileObject.Kind kind, FileObject from) {
                    if (sourceOf(from).index >= 0) {
                        sourceOfClass.put(name, sourceOf(from));
                    }
                    classes.put(name, new ByteArrayOutputStream());
                    return new SimpleJavaFileObject(from.toUri(), kind) {
                        @Override
                        public OutputStream openOutputStream() {
                            return classes.get(name);
                        }
                    };
                }
            };
        }

        private boolean reportsError() throws IOException {
            for (Diagnostic<? extends JavaFileObject> problem : problems.getDiagnostics()) {
                if (problem.getKind() == Diagnostic.Kind.ERROR) {
                    int file = problem.getSource() == null ? -1 : sourceOf(problem.getSource()).index;
                    String message = problem.getMessage(Locale.ROOT).replaceFirst("\\R\\s*symbol:\\s*", ", ");
                    write("end", "not-compiled", file, problem.getLineNumber(), message);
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
            List<String> names = new ArrayList<>(sourceOfClass.keySet());
            names.sort(Comparator.comparingInt(name -> {
                Source source = sourceOfClass.get(name);
                String file = "/" + name.substring(name.lastIndexOf('.') + 1) + ".java";
                return 2 * source.index + (source.getName().equals(file) ? 0 : 1);
            }));
            Files.writeString(Path.of("../classes"), names.isEmpty() ? "" : String.join("\0", names) + "\0");
        }
    }

    /** Finds the functions and the statements of the sources. */
    private static final class Declarations extends TreeScanner<Void, Void> {
        private static final Set<String> STEPPED_OVER = Set.of("<init>", "toString", "equals", "hashCode", "compareTo");

        final List<Object[]> events = new ArrayList<>();
        private final SourcePositions positions;
        private CompilationUnitTree unit;
        private Source source;
        private int invocations;

        Declarations(SourcePositions positions) {
            this.positions = positions;
        }

        void read(CompilationUnitTree unit, Source source) {
            this.unit = unit;
            this.source = source;
            if (source.index >= 0) {
                scan(unit, null);
            }
        }

        /** A statement inside another is met later, and so takes its own lines back. */
        @Override
        public Void scan(Tree tree, Void nothing) {
            if (tree instanceof StatementTree && tree.getKind() != Tree.Kind.BLOCK) {
                for (int line = firstLine(tree); line <= lastLine(tree); line++) {
                    source.statements.put(line, firstLine(tree));
                }
            }
            return super.scan(tree, nothing);
        }

        @Override
        public Void visitMethodInvocation(MethodInvocationTree invocation, Void nothing) {
            invocations++;
            return super.visitMethodInvocation(invocation, nothing);
        }

        @Override
        public Void visitMethod(MethodTree method, Void nothing) {
            Function function = add(method.getName().toString(), method);
            int before = invocations;
            super.visitMethod(method, nothing);
            if (method.getBody() != null && !STEPPED_OVER.contains(function.name)) {
                List<? extends StatementTree> body = method.getBody().getStatements();
                boolean onlyReturns = body.size() == 1 && body.get(0).getKind() == Tree.Kind.RETURN;
                if (!onlyReturns || invocations > before) {
                    int header =
                            method.getReturnType() == null ? function.firstLine : firstLine(method.getReturnType());
                    declare(function, header, method.getParameters(), onlyReturns ? "brief" : "whole");
                }
            }
            return null;
        }

        @Override
        public Void visitLambdaExpression(LambdaExpressionTree lambda, Void nothing) {
            Function function = add("lambda", lambda);
            int before = invocations;
            super.visitLambdaExpression(lambda, nothing);
            if (invocations > before) {
                declare(function, function.firstLine, lambda.getParameters(), "lambda");
            }
            return null;
        }

        private Function add(String name, Tree tree) {
            Function function = new Function();
            function.name = name;
            function.firstLine = firstLine(tree);
            function.lastLine = lastLine(tree);
            source.functions.add(function);
            return function;
        }

        private void declare(Function function, int header, List<? extends VariableTree> parameters, String kind) {
            List<String> names = new ArrayList<>();
            for (VariableTree parameter : parameters) {
                names.add(parameter.getName().toString());
            }
            function.id = events.size();
            events.add(new Object[] {"function", function.id, source.index, header, function.name, names, kind});
        }

        private int firstLine(Tree tree) {
            return (int) unit.getLineMap().getLineNumber(Math.max(0, positions.getStartPosition(unit, tree)));
        }

        private int lastLine(Tree tree) {
            return (int) unit.getLineMap().getLineNumber(Math.max(0, positions.getEndPosition(unit, tree)));
        }
    }

    /** What a breakpoint stands for: any of the start of a function, the start of a line, and a return. */
    private static final class Stop {
        Function function;
        int line;
        boolean isReturn;
    }

    /**
     * Chooses a method's breakpoints. Returns are found in its bytecode, because asking to hear of every method's exit
     * would slow the library's methods too.
     */
    private static final class Stops {
        private static final int GOTO = 167;
        private static final int TABLE_SWITCH = 170;
        private static final int LOOKUP_SWITCH = 171;
        private static final int FIRST_RETURN = 172;
        private static final int LAST_RETURN = 177;
        private static final int THROW = 191;
        private static final Set<Integer> STORES_OF_OBJECTS = Set.of(58, 75, 76, 77, 78);
        private static final int WIDE = 196;
        private static final int INCREMENT = 132;
        /** The length of each instruction, by its opcode, twenty to a line. Those of no fixed length have 0. */
        private static final String LENGTHS = "11111111111111112323"
                + "32222211111111111111"
                + "11111111111111222221"
                + "11111111111111111111"
                + "11111111111111111111"
                + "11111111111111111111"
                + "11111111111131111111"
                + "11111111111113333333"
                + "33333333320011111133"
                + "33333553231133110433"
                + "55";

        final Map<Long, Stop> byIndex = new HashMap<>();
        private final Function function;

        Stops(Method method, Source source, Function function) throws AbsentInformationException {
            this.function = function;
            at(0);
            int previous = 0;
            for (Location location : method.allLineLocations()) {
                int line = source.statements.getOrDefault(location.lineNumber(), location.lineNumber());
                if (!source.isClosingBrace(location.lineNumber())) {
                    if (line != previous) {
                        at(location.codeIndex()).line = line;
                    }
                    previous = line;
                }
            }
            ByteBuffer code = ByteBuffer.wrap(method.bytecodes());
            boolean followsJump = false;
            for (int index = 0; index < code.limit(); index += length(code, index)) {
                int opcode = code.get(index) & 0xFF;
                boolean isReturn = opcode >= FIRST_RETURN && opcode <= LAST_RETURN;
                if (isReturn) {
                    at(index).isReturn = true;
                } else if (followsJump && STORES_OF_OBJECTS.contains(opcode)) {
                    // Only a catch begins so. Stopping there shows that the exception has left the calls above.
                    at(index).line = method.locationOfCodeIndex(index).lineNumber();
                } else if (opcode == GOTO && code.getShort(index + 1) < 0) {
                    // Each turn of a loop that is all on one line is a step too.
                    int target = index + code.getShort(index + 1);
                    int line = method.locationOfCodeIndex(index).lineNumber();
                    if (!byIndex.containsKey((long) target) && !hasLineBetween(target, index)) {
                        at(index).line = line;
                    }
                }
                followsJump = isReturn || opcode == GOTO || opcode == THROW;
            }
        }

        private boolean hasLineBetween(int from, int to) {
            return byIndex.keySet().stream().anyMatch(index -> from < index && index <= to && at(index).line > 0);
        }

        private Stop at(long index) {
            Stop stop = byIndex.computeIfAbsent(index, missing -> new Stop());
            stop.function = function;
            return stop;
        }

        private static int length(ByteBuffer code, int index) {
            int opcode = code.get(index) & 0xFF;
            int table = (index + 4) / 4 * 4;
            switch (opcode) {
                case TABLE_SWITCH:
                    return table + 12 + 4 * (code.getInt(table + 8) - code.getInt(table + 4) + 1) - index;
                case LOOKUP_SWITCH:
                    return table + 8 + 8 * code.getInt(table + 4) - index;
                case WIDE:
                    return (code.get(index + 1) & 0xFF) == INCREMENT ? 6 : 4;
                default:
                    return LENGTHS.charAt(opcode) - '0';
            }
        }
    }

    /** Follows the program from breakpoint to breakpoint. */
    private static final class Debugger {
        private static final int MOST_TRACE_BYTES = 32_000_000;
        private static final int MOST_VARIABLES = 30;

        private final VirtualMachine machine;
        private final EventRequestManager requests;
        private final Program program;
        private final Values values;
        private final Towers towers;
        private final File output = new File("../output");
        private final int mostLines;
        private final int mostDepth;
        private final long deadline;
        /** For each open call, how many frames its thread had. */
        private final List<Integer> open = new ArrayList<>();

        private ThreadReference mainThread;
        private boolean hasEntered;
        private boolean isOn = true;
        private int lines;
        /** The variables of a call that is about to return a value. */
        private List<Object> lastVariables;

        Debugger(VirtualMachine machine, Program program, String[] limits) {
            this.machine = machine;
            this.program = program;
            requests = machine.eventRequestManager();
            values = new Values(program.sourceOfClass.keySet());
            towers = new Towers(values);
            mostLines = Integer.parseInt(limits[0]);
            mostDepth = Integer.parseInt(limits[1]);
            deadline = System.nanoTime() + Long.parseLong(limits[3]) * 1_000_000;
        }

        /** Returns when the program has ended, or goes on untraced. */
        void run() throws IOException, InterruptedException {
            try {
                for (String name : program.sourceOfClass.keySet()) {
                    ClassPrepareRequest request = requests.createClassPrepareRequest();
                    request.addClassFilter(name);
                    enable(request);
                }
                while (isOn) {
                    EventSet events = machine.eventQueue().remove();
                    try {
                        for (Event event : events) {
                            handle(event);
                        }
                    } catch (VMDisconnectedException ended) {
                        throw ended;
                    } catch (Exception unreadable) {
                        cut();
                    }
                    if (isOn) {
                        events.resume();
                    }
                }
                requests.deleteAllBreakpoints();
                machine.dispose();
            } catch (VMDisconnectedException ended) {
                // There is nothing more to follow.
            }
        }

        private void handle(Event event) throws Exception {
            if (event instanceof ClassPrepareEvent) {
                setBreakpoints(((ClassPrepareEvent) event).referenceType());
            } else if (event instanceof BreakpointEvent) {
                stopAt((BreakpointEvent) event, (Stop) event.request().getProperty(Stop.class));
            } else if (event instanceof MethodExitEvent) {
                requests.deleteEventRequest(event.request());
                Value result = ((MethodExitEvent) event).returnValue();
                leave(lastVariables, result == null ? null : values.text(result));
            }
        }

        private void setBreakpoints(ReferenceType type) throws AbsentInformationException {
            Source source = program.sourceOfClass.get(type.name());
            for (Method method : type.methods()) {
                if (method.isAbstract() || method.isNative() || method.isBridge()) {
                    continue;
                }
                String name = method.name().startsWith("lambda$") ? "lambda" : method.name();
                Function function = source.functionAt(name, method.location().lineNumber());
                if (function != null && function.id >= 0) {
                    new Stops(method, source, function).byIndex.forEach((index, stop) -> {
                        EventRequest request = requests.createBreakpointRequest(method.locationOfCodeIndex(index));
                        request.putProperty(Stop.class, stop);
                        enable(request);
                    });
                }
            }
        }

        private static void enable(EventRequest request) {
            request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
            request.enable();
        }

        private void stopAt(BreakpointEvent event, Stop stop) throws Exception {
            if (!hasEntered && stop.function.name.equals("main")) {
                mainThread = event.thread();
            }
            if (mainThread == null) {
                return;
            }
            boolean isOutside = !event.thread().equals(mainThread) || hasEntered && open.isEmpty();
            if (isOutside || lines >= mostLines || traceBytes > MOST_TRACE_BYTES || System.nanoTime() > deadline) {
                cut();
                return;
            }
            List<StackFrame> frames = mainThread.frames();
            open.removeIf(height -> height > frames.size());
            values.beginStep(frames);
            Map<String, Value> held = variablesOf(frames.get(0));
            boolean isNew = !open.contains(frames.size());
            if (isNew && open.size() > mostDepth) {
                endTooDeep(caller(frames));
                return;
            }
            if (isNew) {
                towers.lookAmong(held.values());
            }
            towers.writeChanges();
            List<Object> variables = describe(held);
            if (isNew) {
                int fromLine = open.isEmpty() ? 0 : caller(frames).location().lineNumber();
                write("call", open.size(), output.length(), variables, stop.function.id, fromLine);
                open.add(frames.size());
                hasEntered = true;
            }
            if (stop.line > 0) {
                lines++;
                write("line", open.size() - 1, output.length(), variables, stop.line);
            }
            if (stop.isReturn && event.location().method().signature().endsWith(")V")) {
                leave(variables, null);
            } else if (stop.isReturn) {
                lastVariables = variables;
                MethodExitRequest request = requests.createMethodExitRequest();
                request.addThreadFilter(mainThread);
                enable(request);
            }
        }

        private StackFrame caller(List<StackFrame> frames) {
            return frames.get(frames.size() - open.get(open.size() - 1));
        }

        private void leave(List<Object> variables, String result) throws IOException {
            open.remove(open.size() - 1);
            write("return", open.size(), output.length(), variables, result);
        }

        private void cut() throws IOException {
            isOn = false;
            write("cut", output.length());
        }

        private void endTooDeep(StackFrame caller) throws IOException {
            Location from = caller.location();
            write(
                    "end",
                    "too-deep",
                    program.sourceOfClass.get(from.declaringType().name()).index,
                    from.lineNumber(),
                    "");
            for (ProcessHandle process : ProcessHandle.current().descendants().toArray(ProcessHandle[]::new)) {
                process.destroyForcibly();
            }
        }

        /** The method's own object, its parameters, and then its other variables. */
        private static Map<String, Value> variablesOf(StackFrame frame) throws AbsentInformationException {
            Map<String, Value> held = new LinkedHashMap<>();
            Method method = frame.location().method();
            if (!method.isStatic()) {
                held.put("this", frame.thisObject());
            }
            if (!method.isStatic() || !method.argumentTypeNames().isEmpty() || hasVariables(method)) {
                List<LocalVariable> variables = new ArrayList<>(frame.visibleVariables());
                variables.sort(null);
                Map<LocalVariable, Value> found = frame.getValues(variables);
                for (LocalVariable variable : variables.subList(0, Math.min(variables.size(), MOST_VARIABLES))) {
                    held.put(variable.name(), found.get(variable));
                }
            }
            return held;
        }

        /** The compiler leaves out the table of variables if it would be empty. */
        private static boolean hasVariables(Method method) {
            try {
                return !method.variables().isEmpty();
            } catch (AbsentInformationException none) {
                return false;
            }
        }

        private List<Object> describe(Map<String, Value> held) {
            List<Object> variables = new ArrayList<>();
            held.forEach((name, value) -> variables.add(Arrays.asList(
                    name, values.text(value), values.number(value), values.names(value), towers.indexOf(value))));
            return variables;
        }
    }

    /** The three lists that may be the towers. */
    private static final class Towers {
        private final Values values;
        private List<Value> lists = List.of();
        private List<List<Integer>> last = List.of();

        Towers(Values values) {
            this.values = values;
        }

        void lookAmong(Iterable<Value> arguments) {
            Map<Object, List<Value>> byType = new LinkedHashMap<>();
            for (Value argument : lists.isEmpty() ? arguments : List.<Value>of()) {
                for (Value list : values.listsIn(argument)) {
                    if (values.disks(list) != null) {
                        Object type = list.equals(argument) ? List.class : argument.type();
                        List<Value> group = byType.computeIfAbsent(type, missing -> new ArrayList<>());
                        if (group.size() < 3 && !group.contains(list)) {
                            group.add(list);
                        }
                        break;
                    }
                }
            }
            for (List<Value> group : byType.values()) {
                if (group.size() == 3
                        && group.stream().anyMatch(list -> !values.disks(list).isEmpty())) {
                    lists = group;
                    group.forEach(list -> ((ObjectReference) list).disableCollection());
                    return;
                }
            }
        }

        Integer indexOf(Value value) {
            Set<Value> held = new HashSet<>(lists.isEmpty() ? lists : values.listsIn(value));
            held.retainAll(lists);
            return held.size() == 1 ? lists.indexOf(held.iterator().next()) : null;
        }

        void writeChanges() throws IOException {
            List<List<Integer>> now = lists.stream().map(values::disks).collect(Collectors.toList());
            if (!now.equals(last) && !now.contains(null)) {
                last = now;
                write("towers", now);
            }
        }
    }

    /** Reads the program's values from their fields, and so runs none of its code. */
    private static final class Values {
        private static final int LONGEST_TEXT = 120;
        private static final int LONGEST_NAME = 30;
        private static final int MOST_ITEMS = 64;
        private static final Set<String> LISTS =
                Set.of("java.util.ArrayList", "java.util.Vector", "java.util.ArrayDeque", "java.util.LinkedList");

        private final Set<String> ownClasses;
        /** Each question to the program is slow, so an answer is kept for the step, or for good if it cannot change. */
        private final Map<Value, Map<String, Value>> fieldsNow = new HashMap<>();

        private final Map<Value, List<Value>> itemsNow = new HashMap<>();
        private final Map<Value, Map<String, Value>> finalFields = new HashMap<>();
        private boolean isInConstructor;

        Values(Set<String> ownClasses) {
            this.ownClasses = ownClasses;
        }

        void beginStep(List<StackFrame> frames) {
            fieldsNow.clear();
            itemsNow.clear();
            isInConstructor =
                    frames.stream().anyMatch(frame -> frame.location().method().isConstructor());
        }

        /** The value as a student would write it, cut short if it is long. */
        String text(Value value) {
            return text(value, 3);
        }

        private String text(Value value, int depth) {
            String whole = wholeText(unboxed(value), depth);
            return whole.length() <= LONGEST_TEXT ? whole : whole.substring(0, LONGEST_TEXT - 1) + "\u2026";
        }

        private String wholeText(Value value, int depth) {
            if (value instanceof CharValue) {
                return "'" + escaped(value.toString()) + "'";
            } else if (value instanceof StringReference) {
                return '"' + escaped(((StringReference) value).value()).replace("\"", "\\\"") + '"';
            } else if (!(value instanceof ObjectReference)) {
                return String.valueOf(value);
            } else if (isA(value, "java.lang.Enum")) {
                return name(fields(value).get("name"));
            } else if (depth == 0) {
                return "\u2026";
            }
            List<Value> items = items(value);
            return items != null ? "[" + joined(items, depth) + "]" : objectText(value, depth);
        }

        /** Tower A, Pile [3, 2] or Tray(3). */
        private String objectText(Value value, int depth) {
            String type = value.type().name().replaceFirst("\\$\\$Lambda.*", ".lambda");
            type = type.replaceFirst("\\$\\d+$", "").replaceFirst(".*[.$]\\d*", "");
            List<Value> held = parts(value);
            List<Value> lists = listsIn(value);
            List<String> labels = names(value);
            labels.sort(Comparator.comparing(label -> label.matches("-?\\d+")));
            boolean hasName = !labels.isEmpty() && !labels.get(0).matches("-?\\d+");
            if (hasName && (held.size() == 1 || held.stream().anyMatch(part -> items(part) != null))
                    || !labels.isEmpty() && !lists.isEmpty()) {
                return type + " " + labels.get(0);
            } else if (lists.size() == 1) {
                return type + " " + text(lists.get(0), depth - 1);
            }
            return held.isEmpty() || !lists.isEmpty() ? type : type + "(" + joined(held, depth) + ")";
        }

        /** As many whole items as fit. */
        private String joined(List<Value> items, int depth) {
            List<String> shown = new ArrayList<>();
            int room = LONGEST_TEXT - 5;
            for (Value item : items) {
                String text = text(item, depth - 1);
                room -= text.length() + 2;
                if (room < 0 && !shown.isEmpty()) {
                    shown.add("\u2026");
                    break;
                }
                shown.add(text);
            }
            return String.join(", ", shown);
        }

        private static String escaped(String text) {
            return text.replace("\\", "\\\\")
                    .replace("\n", "\\n")
                    .replace("\r", "\\r")
                    .replace("\t", "\\t")
                    .replace("\0", "\\0");
        }

        Integer number(Value boxed) {
            Value value = unboxed(boxed);
            if (value instanceof IntegerValue
                    || value instanceof LongValue
                    || value instanceof ShortValue
                    || value instanceof ByteValue) {
                long number = ((PrimitiveValue) value).longValue();
                return number == (int) number ? Integer.valueOf((int) number) : null;
            }
            return null;
        }

        /** What a move might call this value, if it is a peg. */
        List<String> names(Value value) {
            List<String> names = new ArrayList<>();
            names.add(name(value));
            parts(value).forEach(part -> names.add(name(part)));
            names.removeIf(name -> name == null || name.length() > LONGEST_NAME);
            return names;
        }

        private String name(Value boxed) {
            Value value = unboxed(boxed);
            if (value instanceof StringReference) {
                return ((StringReference) value).value();
            } else if (isA(value, "java.lang.Enum")) {
                return name(fields(value).get("name"));
            }
            return value instanceof CharValue || number(value) != null ? value.toString() : null;
        }

        /** The value itself if it is a list, or else those that it holds, also inside a stack of the program's own. */
        List<Value> listsIn(Value value) {
            List<Value> lists = new ArrayList<>();
            addLists(value, 2, lists);
            return lists;
        }

        private void addLists(Value value, int depth, List<Value> lists) {
            if (LISTS.stream().anyMatch(type -> isA(value, type))) {
                lists.add(value);
            } else if (depth > 0) {
                parts(value).forEach(part -> addLists(part, depth - 1, lists));
            }
        }

        /** The numbers of the disks in a list, or null if it holds anything else. */
        List<Integer> disks(Value list) {
            List<Integer> disks = new ArrayList<>();
            for (Value item : items(list)) {
                Integer number = number(item);
                for (Value part : parts(item)) {
                    number = number != null ? number : number(part);
                }
                disks.add(number);
            }
            return disks.contains(null) || disks.size() > MOST_ITEMS ? null : disks;
        }

        /** What one of the program's own objects holds. */
        private List<Value> parts(Value value) {
            List<Value> parts = new ArrayList<>();
            if (value instanceof ObjectReference
                    && ownClasses.contains(value.type().name())) {
                for (Field field : instanceFields(value)) {
                    if (ownClasses.contains(field.declaringType().name())) {
                        parts.add(fields(value).get(field.name()));
                    }
                }
            }
            return parts;
        }

        /** The first items of an array or a list, in its own order, or else null. */
        private List<Value> items(Value value) {
            if (!itemsNow.containsKey(value)) {
                itemsNow.put(value, readItems(value));
            }
            return itemsNow.get(value);
        }

        private List<Value> readItems(Value value) {
            if (value instanceof ArrayReference) {
                return slice(value, 0, ((ArrayReference) value).length());
            } else if (isA(value, "java.util.ArrayList")) {
                return slice(
                        fields(value).get("elementData"),
                        0,
                        number(fields(value).get("size")));
            } else if (isA(value, "java.util.Vector")) {
                return slice(
                        fields(value).get("elementData"),
                        0,
                        number(fields(value).get("elementCount")));
            } else if (isA(value, "java.util.ArrayDeque")) {
                Value ring = fields(value).get("elements");
                int head = number(fields(value).get("head"));
                int tail = number(fields(value).get("tail"));
                List<Value> items = slice(ring, head, head <= tail ? tail : ((ArrayReference) ring).length());
                items.addAll(slice(ring, 0, head <= tail ? 0 : tail));
                return items;
            } else if (isA(value, "java.util.LinkedList")) {
                List<Value> items = new ArrayList<>();
                Value node = fields(value).get("first");
                for (;
                        node != null && items.size() <= MOST_ITEMS;
                        node = fields(node).get("next")) {
                    items.add(fields(node).get("item"));
                }
                return items;
            } else if (isA(value, "java.util.Arrays$ArrayList")) {
                return items(fields(value).get("a"));
            } else if (isA(value, "java.util.ImmutableCollections$ListN")) {
                return items(fields(value).get("elements"));
            }
            return null;
        }

        private static List<Value> slice(Value array, int from, int to) {
            int count = Math.min(to - from, MOST_ITEMS + 1);
            return count == 0 ? new ArrayList<>() : new ArrayList<>(((ArrayReference) array).getValues(from, count));
        }

        private Value unboxed(Value value) {
            boolean isBox = isA(value, "java.lang.Character")
                    || isA(value, "java.lang.Boolean")
                    || isA(value, "java.lang.Number") && value.type().name().startsWith("java.lang.");
            return isBox ? fields(value).get("value") : value;
        }

        private static boolean isA(Value value, String name) {
            if (value instanceof ObjectReference && value.type() instanceof ClassType) {
                for (ClassType type = (ClassType) value.type(); type != null; type = type.superclass()) {
                    if (type.name().equals(name)) {
                        return true;
                    }
                }
            }
            return false;
        }

        private Map<String, Value> fields(Value object) {
            Map<String, Value> known = finalFields.getOrDefault(object, fieldsNow.get(object));
            if (known != null) {
                return known;
            }
            List<Field> fields = instanceFields(object);
            Map<Field, Value> found = ((ObjectReference) object).getValues(fields);
            Map<String, Value> byName = new HashMap<>();
            fields.forEach(field -> byName.put(field.name(), found.get(field)));
            boolean isFinal = !isInConstructor && fields.stream().allMatch(Field::isFinal);
            (isFinal ? finalFields : fieldsNow).put(object, byName);
            return byName;
        }

        private static List<Field> instanceFields(Value object) {
            List<Field> fields = new ArrayList<>(((ReferenceType) object.type()).allFields());
            fields.removeIf(field -> field.isStatic() || field.isSynthetic());
            return fields;
        }
    }
}
