package precon.ui.parts;

import precon.ui.desk.Desk;
import precon.ui.desk.Workspace;

/** The Parts workspace. */
public final class PartsWorkspace implements Workspace {
    public PartsWorkspace(Desk desk) {}
}
