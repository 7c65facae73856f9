/** The four experiments of Kroemer and Sukhatme. */
@NullMarked
package precon.evaluate.paper;

import org.jspecify.annotations.NullMarked;
