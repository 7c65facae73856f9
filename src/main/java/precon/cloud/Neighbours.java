package precon.cloud;

/** The nearest other points of every point, nearest first. */
public final class Neighbours {
    private final int size;
    private final int each;
    private final int[] table;

    private Neighbours(int size, int each) {
        this.size = size;
        this.each = each;
        table = new int[Math.multiplyExact(size, each)];
    }

    public static Neighbours of(Surface surface, int wanted) {
        var neighbours = new Neighbours(surface.size(), Math.max(0, Math.min(wanted, surface.size() - 1)));
        surface.tree().nearestOfEach(neighbours.each + 1, neighbours::keep);
        return neighbours;
    }

    public int size() {
        return size;
    }

    /** How many each point has: fewer than were wanted only in a tiny cloud. */
    public int each() {
        return each;
    }

    public int get(int point, int rank) {
        return table[point * each + rank];
    }

    private void keep(int point, Nearest nearest) {
        for (int rank = 0, kept = 0; kept < each; rank++) {
            if (nearest.point(rank) != point) {
                table[point * each + kept++] = nearest.point(rank);
            }
        }
    }
}
