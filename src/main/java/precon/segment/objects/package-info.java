/** Finds the table in a scan, and the objects on and above it. */
@NullMarked
package precon.segment.objects;

import org.jspecify.annotations.NullMarked;
