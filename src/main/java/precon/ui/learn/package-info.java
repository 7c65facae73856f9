/** The Learn workspace: the forest and the tools that show why it decides, beside the description. */
@NullMarked
package precon.ui.learn;

import org.jspecify.annotations.NullMarked;
