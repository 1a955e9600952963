package hanoi.ui;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/**
 * Keeps the heap near what is in use. Left alone, Java lets short-lived shapes spread over hundreds of megabytes, and a
 * jar cannot carry the options that would stop it. The packaged app has those options, and lacks the module used here.
 */
final class Footprint {
    private static final long AMPLE = 80L << 20;
    private static final long LOOK_EVERY_MILLISECONDS = 2000;

    private Footprint() {}

    /** Never returns; it is for a daemon thread. */
    static void keepSmall() {
        if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
            return;
        }
        try {
            Thread.sleep(LOOK_EVERY_MILLISECONDS);
            HotSpotDiagnosticMXBean machine = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            machine.setVMOption("MinHeapFreeRatio", "20");
            machine.setVMOption("MaxHeapFreeRatio", "40");
            long needed = 0;
            while (true) {
                if (Runtime.getRuntime().totalMemory() > Math.max(AMPLE, needed * 4 / 3)) {
                    System.gc();
                    needed = Runtime.getRuntime().totalMemory();
                }
                Thread.sleep(LOOK_EVERY_MILLISECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (IllegalArgumentException e) {
            // Another make of virtual machine has no such options, and sizes its heap in its own way.
        }
    }
}
