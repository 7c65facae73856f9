/** Finds the parts of objects from contacts and dabs, and carries them over to other objects. */
@NullMarked
package precon.segment.parts;

import org.jspecify.annotations.NullMarked;
