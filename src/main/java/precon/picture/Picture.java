package precon.picture;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import precon.geometry.Box;
import precon.geometry.Vec3;

/**
 * Everything that a view shows, whatever the camera.
 *
 * @param focus what a camera should frame
 * @param ground the height of the surface that things cast shadows on, if there is one
 */
public record Picture(List<Item> items, Box focus, OptionalDouble ground) {
    public static final Picture EMPTY =
            new Picture(List.of(), Box.around(Vec3.ZERO, Vec3.all(1)), OptionalDouble.empty());

    public Picture {
        items = List.copyOf(items);
    }

    public Picture with(List<? extends Item> more) {
        return new Picture(Stream.concat(items.stream(), more.stream()).toList(), focus, ground);
    }

    public <T extends Item> List<T> all(Class<T> kind) {
        return items.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public long pointCount() {
        return all(Item.Points.class).stream()
                .mapToLong(points -> points.cloud().size())
                .sum();
    }
}
