package precon.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import precon.forest.CountTest;
import precon.forest.Tree;
import precon.geometry.Box;
import precon.geometry.Vec3;

class TreeLayoutTest {
    private static Tree randomTree(Random random, int tests) {
        var nodes = new ArrayList<>(List.of(new Tree.Node(null, -1, -1, true, 0, 0)));
        while (nodes.size() < 2 * tests + 1) {
            int leaf = random.nextInt(nodes.size());
            if (nodes.get(leaf).isLeaf()) {
                nodes.add(nodes.get(leaf));
                nodes.add(nodes.get(leaf));
                nodes.set(
                        leaf,
                        new Tree.Node(
                                new CountTest(0, 0, Box.around(Vec3.ZERO, Vec3.ZERO), 1),
                                nodes.size() - 2,
                                nodes.size() - 1,
                                true,
                                0,
                                0));
            }
        }
        return new Tree(nodes);
    }

    @Test
    void noTwoNodesShareAPlaceAndNoEdgeCrossesAnother() {
        var random = new Random(3);
        for (int round = 0; round < 200; round++) {
            Tree tree = randomTree(random, random.nextInt(25));
            var layout = new TreeLayout(tree);
            List<Integer> nodes =
                    IntStream.range(0, tree.nodes().size()).boxed().toList();

            assertThat(nodes.stream().map(node -> List.of(layout.depth(node), layout.lane(node))))
                    .doesNotHaveDuplicates();
            for (int a : nodes.subList(1, nodes.size())) {
                assertThat(nodes.subList(1, nodes.size()))
                        .noneMatch(b -> layout.depth(a) == layout.depth(b)
                                && layout.lane(layout.parent(a)) < layout.lane(layout.parent(b))
                                && layout.lane(a) >= layout.lane(b));
            }
        }
    }
}
