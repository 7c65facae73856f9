package precon.forest.grow;

import java.util.List;
import precon.geometry.Vec3;

/** Where one label set's members are in every scene, side by side in memory. */
final class Places {
    private final int[] firstMember;
    private final double[] positions;
    private final int mostMembers;

    Places(List<List<Vec3>> byScene) {
        firstMember = new int[byScene.size() + 1];
        positions = new double[3 * byScene.stream().mapToInt(List::size).sum()];
        int member = 0;
        for (int scene = 0; scene < byScene.size(); scene++) {
            for (Vec3 position : byScene.get(scene)) {
                positions[3 * member] = position.x();
                positions[3 * member + 1] = position.y();
                positions[3 * member + 2] = position.z();
                member++;
            }
            firstMember[scene + 1] = member;
        }
        mostMembers = byScene.stream().mapToInt(List::size).max().orElse(0);
    }

    int countIn(int scene) {
        return firstMember[scene + 1] - firstMember[scene];
    }

    int mostMembers() {
        return mostMembers;
    }

    /** A coordinate of the scene's first member for rank 0, of its second for rank 1, and so on. */
    double coordinate(int scene, int rank, int axis) {
        return positions[3 * (firstMember[scene] + rank) + axis];
    }
}
