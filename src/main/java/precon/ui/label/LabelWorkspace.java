package precon.ui.label;

import precon.ui.desk.Desk;
import precon.ui.desk.Workspace;

/** The Label workspace. */
public final class LabelWorkspace implements Workspace {
    public LabelWorkspace(Desk desk) {}
}
