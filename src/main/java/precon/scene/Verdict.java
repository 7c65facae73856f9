package precon.scene;

import com.fasterxml.jackson.annotation.JsonValue;

/** The label that the user gave a scene. */
public enum Verdict {
    VALID("valid"),
    INVALID("invalid"),
    /** Shows the contacts that parts grow from. */
    DEMO("demo"),
    UNLABELLED("");

    private final String word;

    Verdict(String word) {
        this.word = word;
    }

    /** As a scene table spells it. */
    @JsonValue
    public String word() {
        return word;
    }

    public boolean isExample() {
        return this == VALID || this == INVALID;
    }
}
