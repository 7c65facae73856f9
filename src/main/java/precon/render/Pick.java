package precon.render;

import precon.geometry.Vec3;

/**
 * What is under a pixel.
 *
 * @param tag an object's name, {@code Look.BACKDROP}, or whatever an item was tagged with
 * @param point its index in that item's cloud, or -1 on a solid
 */
public record Pick(String tag, int point, Vec3 position) {}
