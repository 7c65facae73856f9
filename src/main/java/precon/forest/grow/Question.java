package precon.forest.grow;

import java.util.function.UnaryOperator;
import precon.forest.NodeTest;

/** A test, with a way to put it to many examples at once that is far quicker than reading each scene. */
record Question(NodeTest test, UnaryOperator<int[]> asking) {
    /** For each of the scenes, 1 if it passes and 0 if it fails. */
    int[] answers(int[] scenes) {
        return asking.apply(scenes);
    }

    /** The scenes that pass, then those that fail. */
    int[][] divide(int[] scenes) {
        return divide(scenes, answers(scenes));
    }

    /** The scenes whose answer is 1, then those whose answer is 0. */
    static int[][] divide(int[] scenes, int[] answers) {
        int passes = 0;
        for (int answer : answers) {
            passes += answer;
        }
        int[][] sides = {new int[passes], new int[scenes.length - passes]};
        int passed = 0;
        for (int i = 0; i < scenes.length; i++) {
            int answer = answers[i];
            sides[1 - answer][answer * passed + (1 - answer) * (i - passed)] = scenes[i];
            passed += answer;
        }
        return sides;
    }

    /** 1 or 0 by the sign bit, since random bounds defeat a branch predictor. Adding zero turns -0 into 0. */
    static int notNegative(double value) {
        return (int) (~Double.doubleToRawLongBits(value + 0.0) >>> 63);
    }
}
