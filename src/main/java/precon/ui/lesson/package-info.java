/** Guided lessons that run in the window and wait for the student to act. */
@NullMarked
package precon.ui.lesson;

import org.jspecify.annotations.NullMarked;
