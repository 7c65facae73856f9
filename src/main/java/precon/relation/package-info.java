/** Describes how one object's box lies to the others, with RCC8, Allen and orientation predicates. */
@NullMarked
package precon.relation;

import org.jspecify.annotations.NullMarked;
