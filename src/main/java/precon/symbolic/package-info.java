/** Learns, reads, simplifies and writes descriptions: conjunctions of predicates and bounds. */
@NullMarked
package precon.symbolic;

import org.jspecify.annotations.NullMarked;
