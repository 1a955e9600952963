/** Hanoi and its libraries in the packaged app. It is open because picocli and JavaFX look into it. */
open module hanoi {
    requires java.desktop;
    requires java.logging;
    requires java.sql;
    requires javafx.controls;
    requires jdk.unsupported;

    uses org.apache.commons.logging.LogFactory;
    uses org.slf4j.spi.SLF4JServiceProvider;

    provides org.slf4j.spi.SLF4JServiceProvider with
            org.slf4j.nop.NOPServiceProvider;
}
