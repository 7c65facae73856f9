package precon.solid;

/** A solid that fills the unit cube about zero. The round ones turn about z, and a cone's tip is at the top. */
public enum Form {
    BOX,
    CYLINDER,
    SPHERE,
    CONE,
    RING
}
