package hanoi.tracer;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.MethodExitEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;
import com.sun.jdi.request.MethodExitRequest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows the program from breakpoint to breakpoint. */
final class Debugger {
    private static final int MOST_TRACE_BYTES = 32_000_000;
    private static final int MOST_VARIABLES = 30;

    private final VirtualMachine machine;
    private final EventRequestManager requests;
    private final Program program;
    private final Heap heap;
    private final Values values;
    private final ValueText texts;
    private final Towers towers;
    private final int mostLines;
    private final int mostDepth;
    private final long deadline;
    /** For each open call, how many frames its thread had. */
    private final List<Integer> open = new ArrayList<>();

    private @Nullable ThreadReference mainThread;
    private boolean hasEntered;
    private boolean isOn = true;
    private int lines;
    /** The variables of a call that is about to return a value. */
    private List<Object> lastVariables = List.of();

    Debugger(VirtualMachine machine, Program program, String[] limits) {
        this.machine = machine;
        this.program = program;
        requests = machine.eventRequestManager();
        heap = new Heap(program.classNames());
        values = new Values(heap);
        texts = new ValueText(heap, values);
        towers = new Towers(values);
        mostLines = Integer.parseInt(limits[0]);
        mostDepth = Integer.parseInt(limits[1]);
        deadline = System.nanoTime() + Long.parseLong(limits[3]) * 1_000_000;
    }

    /** Returns when the program has ended, or goes on untraced. */
    void run() {
        try {
            for (String name : program.classNames()) {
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
        } catch (VMDisconnectedException | InterruptedException ended) {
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
            leave(lastVariables, result == null ? null : texts.of(result));
        }
    }

    private void setBreakpoints(ReferenceType type) throws AbsentInformationException {
        Source source = program.sourceOf(type.name());
        for (Method method : type.methods()) {
            if (method.isAbstract() || method.isNative() || method.isBridge()) {
                continue;
            }
            String name = method.name().startsWith("lambda$") ? "lambda" : method.name();
            DeclaredFunction function =
                    source.functionAt(name, method.location().lineNumber());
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
        boolean isOutside = !event.thread().equals(mainThread) || (hasEntered && open.isEmpty());
        if (isOutside || lines >= mostLines || TraceFile.bytes() > MOST_TRACE_BYTES || System.nanoTime() > deadline) {
            cut();
            return;
        }
        List<StackFrame> frames = mainThread.frames();
        open.removeIf(height -> height > frames.size());
        heap.beginStep(frames);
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
            TraceFile.write("call", open.size(), RunFiles.printed(), variables, stop.function.id, fromLine);
            open.add(frames.size());
            hasEntered = true;
        }
        if (stop.line > 0) {
            lines++;
            TraceFile.write("line", open.size() - 1, RunFiles.printed(), variables, stop.line);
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

    private void leave(List<Object> variables, @Nullable String result) {
        open.remove(open.size() - 1);
        TraceFile.write("return", open.size(), RunFiles.printed(), variables, result);
    }

    private void cut() {
        isOn = false;
        TraceFile.write("cut", RunFiles.printed());
    }

    private void endTooDeep(StackFrame caller) {
        Location from = caller.location();
        TraceFile.write("end", "too-deep", program.sourceOf(from.declaringType().name()).index, from.lineNumber(), "");
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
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
                name, texts.of(value), values.number(value), values.names(value), towers.indexOf(value))));
        return variables;
    }
}
