package precon.forest.grow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import precon.geometry.Box;
import precon.geometry.Vec3;

class SightingsTest {
    @Test
    void countsAsAPlainLoopOverTheScenesDoes() {
        var random = new Random(1);
        // A coarse lattice puts many members exactly on a box's faces.
        Supplier<Vec3> place = () -> new Vec3(random.nextInt(5) - 2, random.nextInt(5) - 2, random.nextInt(3) - 1);
        for (int round = 0; round < 500; round++) {
            int least = round % 2;
            List<List<Vec3>> members = Stream.generate(() -> Stream.generate(place)
                            .limit(least + random.nextInt(4))
                            .toList())
                    .limit(8)
                    .toList();
            List<List<Vec3>> references = Stream.generate(() -> Stream.generate(place)
                            .limit(Math.max(least, random.nextInt(2)))
                            .toList())
                    .limit(8)
                    .toList();
            int[] scenes = random.ints(6, 0, 8).toArray();
            Box box = Box.spanning(place.get(), place.get());
            int[] counts = new Sightings(IntStream.range(0, 8).toArray(), new Places(members), new Places(references))
                    .among(scenes)
                    .counts(box);

            int[] expected = Arrays.stream(scenes)
                    .map(scene -> (int) references.get(scene).stream()
                            .flatMap(origin -> members.get(scene).stream().map(member -> member.minus(origin)))
                            .filter(box::contains)
                            .count())
                    .toArray();
            assertThat(counts).isEqualTo(expected);
        }
    }
}
