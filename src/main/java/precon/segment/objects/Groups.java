package precon.segment.objects;

import java.util.Arrays;

/** Disjoint sets of indices. A group is known by its lowest member. */
final class Groups {
    private final int[] parent;

    Groups(int count) {
        parent = new int[count];
        Arrays.setAll(parent, member -> member);
    }

    int of(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    void join(int a, int b) {
        int first = of(a);
        int second = of(b);
        parent[Math.max(first, second)] = Math.min(first, second);
    }

    /** Each member's group, counted from 0 in the order of their lowest members. */
    int[] numbered() {
        var numbers = new int[parent.length];
        int next = 0;
        for (int member = 0; member < parent.length; member++) {
            numbers[member] = of(member) == member ? next++ : numbers[of(member)];
        }
        return numbers;
    }
}
