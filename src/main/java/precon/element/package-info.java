/** Reduces a scene to its objects, parts and interactions, and sorts them into label sets. */
@NullMarked
package precon.element;

import org.jspecify.annotations.NullMarked;
