package precon.ui.learn;

import precon.explain.Why;
import precon.ui.desk.Training;

/** A scene's verdict with its reasons, and the same in one line. */
record Explained(Training.Judged judged, Why why, String headline) {
    static Explained of(Training.Judged judged) {
        Why why = Why.of(judged.forest(), judged.reading());
        return new Explained(judged, why, why.headline(judged.forest()));
    }
}
