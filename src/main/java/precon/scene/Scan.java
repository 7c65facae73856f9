package precon.scene;

import precon.cloud.CloudRef;
import precon.geometry.Pose;

/** The raw scan that a scene was cut from, with the pose that levels it. Points in no object are its backdrop. */
public record Scan(CloudRef cloud, Pose pose) {}
