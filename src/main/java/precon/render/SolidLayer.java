package precon.render;

import java.util.List;
import java.util.Optional;
import precon.geometry.Vec3;
import precon.picture.Item;
import precon.picture.Projection;

/** Draws an opaque solid into the same depth buffer as the points. */
record SolidLayer(Item.Solid item, int firstId, List<Facet> facets, Projection view) implements Layer {

    @Override
    public int idCount() {
        return facets.size();
    }

    @Override
    public String tag() {
        return item.tag();
    }

    @Override
    public boolean outlined() {
        return item.outlined();
    }

    @Override
    public boolean unlit() {
        return false;
    }

    @Override
    public int colour(int index) {
        return facets.get(index).colour();
    }

    @Override
    public Optional<Vec3> position(int index) {
        return Optional.empty();
    }

    @Override
    public void draw(DepthBuffer buffer, int lane, int lanes) {
        for (int facet = lane; facet < facets.size(); facet += lanes) {
            int id = firstId + facet;
            facets.get(facet).scan(view, 0, buffer.height, (from, to, nearness, step) -> {
                for (int pixel = from; pixel < to; pixel++) {
                    buffer.offer(pixel, DepthBuffer.cell(Math.abs(1 / (nearness + step * (pixel - from))), id));
                }
            });
        }
    }
}
