/** The use cases that the window and the command line both call, one class each. */
@NullMarked
package precon.workbench;

import org.jspecify.annotations.NullMarked;
