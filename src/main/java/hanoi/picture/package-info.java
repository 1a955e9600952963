/** Layout and colour: a lesson goes in and a list of shapes comes out, the same for the screen and for files. */
@NullMarked
package hanoi.picture;

import org.jspecify.annotations.NullMarked;
