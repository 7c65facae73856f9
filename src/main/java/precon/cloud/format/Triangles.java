package precon.cloud.format;

import java.util.Arrays;
import precon.work.Words;

/** A mesh's triangles, collected as its faces are read. */
final class Triangles {
    private int[] corners = new int[0];
    private int size;
    private int first;
    private int previous;

    int count() {
        return size / 3;
    }

    int corner(int triangle, int which) {
        return corners[3 * triangle + which];
    }

    /** Takes a polygon's corners one by one, and makes a fan of them. */
    void addCorner(int rankInFace, double vertex) {
        if (vertex < 0 || vertex != (int) vertex) {
            throw new Damage("a face names the vertex " + Words.decimal(vertex, 3) + ", which does not exist");
        }
        if (rankInFace == 0) {
            first = (int) vertex;
        } else if (rankInFace > 1) {
            add(first, previous, (int) vertex);
        }
        previous = (int) vertex;
    }

    Triangles renumbered(int[] pointOfRow) {
        var kept = new Triangles();
        for (int at = 0; at < size; at += 3) {
            int highest = Math.max(corners[at], Math.max(corners[at + 1], corners[at + 2]));
            if (highest >= pointOfRow.length) {
                throw new Damage("triangle " + (at / 3 + 1) + " names a vertex beyond the " + pointOfRow.length
                        + " that the file has");
            }
            int a = pointOfRow[corners[at]];
            int b = pointOfRow[corners[at + 1]];
            int c = pointOfRow[corners[at + 2]];
            if (a >= 0 && b >= 0 && c >= 0) {
                kept.add(a, b, c);
            }
        }
        return kept;
    }

    private void add(int a, int b, int c) {
        Limits.triangles(count() + 1L);
        if (size == corners.length) {
            corners = Arrays.copyOf(corners, 2 * size + 48);
        }
        corners[size++] = a;
        corners[size++] = b;
        corners[size++] = c;
    }
}
