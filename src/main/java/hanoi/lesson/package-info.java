/**
 * A prepared sequence of slides, and its file. {@link hanoi.lesson.LessonParser} reads Markdown into a
 * {@link hanoi.lesson.Lesson}, and a {@link hanoi.lesson.Presentation} clicks through it by driving a workspace. Open
 * {@code Presentation} first.
 */
@NullMarked
package hanoi.lesson;

import org.jspecify.annotations.NullMarked;
