package hanoi.ui;

/** Work beside the window. It never keeps the program alive. */
final class BackgroundThreads {
    private BackgroundThreads() {}

    static void run(Runnable work) {
        Thread thread = new Thread(work, "background");
        thread.setDaemon(true);
        thread.start();
    }
}
