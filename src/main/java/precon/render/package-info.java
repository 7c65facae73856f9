/** Turns a picture into pixels and pick ids on the CPU, for the window, PNG files and reports alike. */
@NullMarked
package precon.render;

import org.jspecify.annotations.NullMarked;
