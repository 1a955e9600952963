package hanoi.mode.checking;

import hanoi.check.Report;

/** A program's output, with the report on it. */
public record CheckedText(DisplayedText text, Report report) {}
