package precon.segment.objects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import precon.geometry.Vec3;

/** Cuts a skin into nearly flat patches, so small that none spans two objects. A curved surface becomes strips. */
final class Patches {
    static final int NONE = -1;
    private static final double TURN_DEGREES = 16.5;
    private static final double THICKNESS_IN_NOISES = 2.7;
    private static final int LEAST_POINTS = 8;
    private static final double CLAIM_IN_TOLERANCES = 2.5;

    private final Skin skin;
    private final double tolerance;
    private final int[] patchOf;
    private final List<Patch> patches = new ArrayList<>();

    /** A rough patch is a lump that no plane fits, so its normal means little. */
    record Patch(Vec3 centre, Plane plane, boolean rough) {}

    private record Claim(double cost, int point, int patch) {}

    Patches(Skin skin) {
        this.skin = skin;
        tolerance = 0.0005 + THICKNESS_IN_NOISES * skin.noise();
        patchOf = new int[skin.size()];
        Arrays.fill(patchOf, NONE);
        growFromFlattest();
        claimCreases();
        gatherLumps();
    }

    int count() {
        return patches.size();
    }

    int of(int point) {
        return patchOf[point];
    }

    Patch get(int patch) {
        return patches.get(patch);
    }

    /** How far a point may lie off its patch's plane. */
    double tolerance() {
        return tolerance;
    }

    private void growFromFlattest() {
        var order = new long[skin.size()];
        Arrays.setAll(order, point -> (long) Float.floatToIntBits((float) skin.roughness(point)) << 32 | point);
        Arrays.sort(order);
        var tried = new BitSet();
        for (long entry : order) {
            int seed = (int) entry;
            if (patchOf[seed] != NONE || tried.get(seed)) {
                continue;
            }
            List<Integer> members = grow(seed);
            if (members.size() >= LEAST_POINTS) {
                patches.add(fit(members, false));
            } else {
                for (int member : members) {
                    patchOf[member] = NONE;
                    tried.set(member);
                }
            }
        }
    }

    private List<Integer> grow(int seed) {
        double leastCosine = Math.cos(Math.toRadians(TURN_DEGREES));
        var members = new ArrayList<>(List.of(seed));
        patchOf[seed] = count();
        Plane plane = Plane.through(skin.at(seed), skin.normal(seed));
        int fitted = LEAST_POINTS;
        for (int next = 0; next < members.size(); next++) {
            if (members.size() > 1.5 * fitted) {
                plane = fit(members, false).plane();
                fitted = members.size();
            }
            Plane current = plane;
            skin.eachBeside(members.get(next), other -> {
                if (patchOf[other] == NONE
                        && skin.normal(other).dot(current.normal()) > leastCosine
                        && Math.abs(current.heightOf(skin.at(other))) < tolerance) {
                    patchOf[other] = count();
                    members.add(other);
                }
            });
        }
        return members;
    }

    private Patch fit(List<Integer> members, boolean rough) {
        Vec3 centre = Vec3.ZERO;
        Vec3 normal = Vec3.ZERO;
        for (int member : members) {
            centre = centre.plus(skin.at(member));
            normal = normal.plus(skin.normal(member));
        }
        centre = centre.times(1.0 / members.size());
        return new Patch(centre, Plane.through(centre, normal.unit()), rough);
    }

    /** Normals blur at edges, so the points there go to the neighbouring plane that they lie nearest. */
    private void claimCreases() {
        var claims = new PriorityQueue<>(Comparator.comparingDouble(Claim::cost));
        for (int point = 0; point < skin.size(); point++) {
            if (patchOf[point] != NONE) {
                claimAround(new Claim(0, point, patchOf[point]), claims);
            }
        }
        while (!claims.isEmpty()) {
            Claim claim = claims.remove();
            if (patchOf[claim.point] == NONE) {
                patchOf[claim.point] = claim.patch;
                claimAround(claim, claims);
            }
        }
    }

    private void claimAround(Claim from, Queue<Claim> claims) {
        skin.eachBeside(from.point, other -> {
            if (patchOf[other] == NONE) {
                double off = Math.abs(get(from.patch).plane.heightOf(skin.at(other)));
                if (off < CLAIM_IN_TOLERANCES * tolerance) {
                    claims.add(new Claim(
                            from.cost + off + 0.1 * skin.at(other).distanceTo(skin.at(from.point)), other, from.patch));
                }
            }
        });
    }

    private void gatherLumps() {
        for (int seed = 0; seed < skin.size(); seed++) {
            if (patchOf[seed] != NONE) {
                continue;
            }
            var members = new ArrayList<>(List.of(seed));
            patchOf[seed] = count();
            for (int next = 0; next < members.size(); next++) {
                skin.eachBeside(members.get(next), other -> {
                    if (patchOf[other] == NONE) {
                        patchOf[other] = count();
                        members.add(other);
                    }
                });
            }
            patches.add(fit(members, true));
        }
    }
}
