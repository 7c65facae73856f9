/** Scores learners on scenes that they have not seen, and runs the papers' experiments. */
@NullMarked
package precon.evaluate;

import org.jspecify.annotations.NullMarked;
