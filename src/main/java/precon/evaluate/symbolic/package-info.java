/** The second paper's experiments. */
@NullMarked
package precon.evaluate.symbolic;

import org.jspecify.annotations.NullMarked;
