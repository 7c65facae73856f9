/** The immutable project, its edits and their history. */
@NullMarked
package precon.project;

import org.jspecify.annotations.NullMarked;
