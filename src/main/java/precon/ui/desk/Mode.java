package precon.ui.desk;

import precon.picture.Look;

/** The workspaces, in the order of the work. */
public enum Mode {
    LABEL("Label", "Cut scans into objects, and say which correspond", Look.Colouring.OBJECT),
    PARTS("Parts", "See and correct the parts that matter", Look.Colouring.PART),
    LEARN("Learn", "The forest's regions beside the symbolic description", Look.Colouring.PART),
    EVALUATE("Evaluate", "Measure how well the methods do", Look.Colouring.PART);

    private final String title;
    private final String purpose;
    private final Look.Colouring colouring;

    Mode(String title, String purpose, Look.Colouring colouring) {
        this.title = title;
        this.purpose = purpose;
        this.colouring = colouring;
    }

    public String title() {
        return title;
    }

    /** With its mnemonic. */
    public String menuTitle() {
        return this == LABEL ? "_Tools" : this == EVALUATE ? "Ev_aluate" : "_" + title;
    }

    public String purpose() {
        return purpose;
    }

    /** The colouring that it starts with. */
    public Look.Colouring colouring() {
        return colouring;
    }
}
