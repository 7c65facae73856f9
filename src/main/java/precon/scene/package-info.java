/** What the user decided about a skill: its scenes, their posed objects, label sets and labels. */
@NullMarked
package precon.scene;

import org.jspecify.annotations.NullMarked;
