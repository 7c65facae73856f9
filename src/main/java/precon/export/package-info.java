/** Writes results for other programs and for readers. */
@NullMarked
package precon.export;

import org.jspecify.annotations.NullMarked;
