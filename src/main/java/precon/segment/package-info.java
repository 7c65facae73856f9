/** Divides points: contacts between objects, the table from the objects, and objects into parts. */
@NullMarked
package precon.segment;

import org.jspecify.annotations.NullMarked;
