/**
 * What a class hands in: files, folders and zips become a list of {@link hanoi.check.submission.Submission}s, one for each
 * row of the marks. Open {@link hanoi.check.submission.SubmissionFinder} first.
 */
@NullMarked
package hanoi.check.submission;

import org.jspecify.annotations.NullMarked;
