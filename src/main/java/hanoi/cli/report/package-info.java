/**
 * Prints the checker's reports, with one class for each form. Open {@link hanoi.cli.report.ReportPrinter} first.
 */
@NullMarked
package hanoi.cli.report;

import org.jspecify.annotations.NullMarked;
