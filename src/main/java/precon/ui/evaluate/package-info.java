/** The Evaluate workspace. */
@NullMarked
package precon.ui.evaluate;

import org.jspecify.annotations.NullMarked;
