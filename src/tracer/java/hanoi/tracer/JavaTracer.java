package hanoi.tracer;

import static java.util.Objects.requireNonNull;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Compiles a student's program, runs it under the debugger, and writes down its calls, lines and values. */
public final class JavaTracer {
    private static final String CONNECTOR = "com.sun.jdi.SocketListen";
    private static final String LOOPBACK = "127.0.0.1";

    private JavaTracer() {}

    /** The arguments are the limits: lines, depth, megabytes, and the milliseconds of tracing and of running. */
    public static void main(String[] args) throws Exception {
        Program program = new Program();
        if (!program.compile()) {
            return;
        }
        ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(each -> each.name().equals(CONNECTOR))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        requireNonNull(settings.get("localAddress")).setValue(LOOPBACK);
        requireNonNull(settings.get("port")).setValue("0");
        requireNonNull(settings.get("timeout")).setValue("30000");
        Process process = null;
        try {
            String address = connector.startListening(settings);
            process = launch(address.substring(address.lastIndexOf(':')), args[2], args[4]);
            VirtualMachine machine = connector.accept(settings);
            connector.stopListening(settings);
            // The process's end ends the run. Under Wine the debugger does not always hear of it.
            Thread debugger = new Thread(new Debugger(machine, program, args)::run);
            debugger.setDaemon(true);
            debugger.start();
            int status = process.waitFor();
            TraceFile.write(
                    "end", status == 0 ? "finished" : "exit", -1, 0, status == 0 ? "" : Integer.toString(status));
        } catch (IOException failure) {
            TraceFile.write("end", "not-started", -1, 0, failure.toString());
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
                        "../program.jar" + File.pathSeparator + System.getProperty("java.class.path"),
                        Launcher.class.getName(),
                        milliseconds)
                .inheritIO()
                .start();
    }
}
