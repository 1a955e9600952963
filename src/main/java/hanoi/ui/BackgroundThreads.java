package hanoi.ui;

/** Runs work on daemon threads, so that unfinished work does not keep the program alive after the window closes. */
final class BackgroundThreads {
    private BackgroundThreads() {}

    static void run(Runnable work) {
        Thread thread = new Thread(work, "background");
        thread.setDaemon(true);
        thread.start();
    }
}
