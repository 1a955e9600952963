/**
 * Opening and making lessons in the window. Start at {@link hanoi.ui.lesson.LessonDocument}, which holds the open lesson and
 * its file. {@link hanoi.ui.lesson.SlideActions} edits it, and {@link hanoi.ui.lesson.LessonPanes} has the parts that show it.
 */
@NullMarked
package hanoi.ui.lesson;

import org.jspecify.annotations.NullMarked;
