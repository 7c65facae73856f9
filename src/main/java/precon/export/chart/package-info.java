/** Draws charts, the same in the window as in a file. */
@NullMarked
package precon.export.chart;

import org.jspecify.annotations.NullMarked;
