package precon.symbolic;

import java.util.random.RandomGenerator;
import precon.geometry.Vec3;

/** Normal noise. */
public final class Gaussian {
    private Gaussian() {}

    public static Vec3 vector(RandomGenerator random) {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }
}
