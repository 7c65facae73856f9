package precon.element;

/** The three types of scene element. */
public enum ElementKind {
    OBJECT,
    PART,
    /** The points of a part that touch any other object. */
    INTERACTION
}
