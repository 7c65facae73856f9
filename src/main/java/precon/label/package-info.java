/** What turns raw scans into labelled scenes: units, levelling, role proposals and the geometry of composing. */
@NullMarked
package precon.label;

import org.jspecify.annotations.NullMarked;
