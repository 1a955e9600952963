package hanoi.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Times some tasks several times each, and prints the median and the range of each. */
final class Timings {
    /** Does something, and returns the nanoseconds that it took. */
    interface Task {
        long run() throws IOException, InterruptedException;
    }

    private record Row(String name, Task task, List<Double> seconds) {}

    private final List<Row> rows = new ArrayList<>();

    Timings add(String name, Task task) {
        rows.add(new Row(name, task, new ArrayList<>()));
        return this;
    }

    /** The tasks take turns, so that a busy spell of the machine slows all of them alike. */
    void measure(int runs) throws IOException, InterruptedException {
        for (int run = 0; run < runs; run++) {
            for (Row row : rows) {
                row.seconds().add(row.task().run() / 1e9);
            }
        }
        for (Row row : rows) {
            List<Double> seconds = row.seconds();
            Collections.sort(seconds);
            System.out.printf(
                    "%-28s median %.2f s (%.2f to %.2f)%n",
                    row.name(), seconds.get(runs / 2), seconds.get(0), seconds.get(runs - 1));
        }
    }
}
