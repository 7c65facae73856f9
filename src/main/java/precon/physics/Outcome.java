package precon.physics;

import java.util.List;
import precon.scene.Scene;
import precon.scene.Verdict;

/**
 * How a release ended.
 *
 * @param reason a sentence that says why it is valid or not
 * @param frames the bodies at even steps of time from the release on, if it was filmed
 */
public record Outcome(boolean valid, String reason, double seconds, List<Scene> frames) {
    public Verdict verdict() {
        return valid ? Verdict.VALID : Verdict.INVALID;
    }
}
