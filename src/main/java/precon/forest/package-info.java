/** Trees of tests that can be drawn and said in words, and the votes that they cast. */
@NullMarked
package precon.forest;

import org.jspecify.annotations.NullMarked;
