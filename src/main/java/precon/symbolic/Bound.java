package precon.symbolic;

import java.math.BigDecimal;
import precon.relation.Fact;
import precon.relation.Measure;
import precon.relation.Party;
import precon.relation.Situation;
import precon.work.Words;

/** Limits on a measure, ends included. An open side is infinite. */
public record Bound(Measure measure, String subject, String other, double least, double most) implements Condition {
    private static final double ROUNDING = 1e-9;

    static boolean within(double value, double least, double most) {
        return value >= least - ROUNDING && value <= most + ROUNDING;
    }

    @Override
    public boolean holdsFor(Situation situation, Party party) {
        return within(measure.of(situation, party), least, most);
    }

    @Override
    public String text() {
        if (Double.isInfinite(most)) {
            return term(other) + " >= " + amount(least);
        }
        return (Double.isInfinite(least) ? "" : amount(least) + " <= ") + term(other) + " <= " + amount(most);
    }

    @Override
    public Bound about(String newSubject, String newOther) {
        return new Bound(measure, newSubject, newOther, least, most);
    }

    /** The same limits on the measure's negative. */
    Bound mirrored() {
        return new Bound(measure, subject, other, -most, -least);
    }

    @Override
    public String inWords() {
        return Phrases.of(this);
    }

    @Override
    public String found(Situation situation, Party party) {
        double value = measure.of(situation, party);
        return term(other.isEmpty() ? "" : party.argument()) + " is "
                + (measure.isAngle() ? Words.decimal(value, 1) + " deg" : Words.length(value));
    }

    /** To a tenth of a degree or of a millimetre. */
    @Override
    public Bound met(Situation situation, Party party) {
        double value = Double.parseDouble(Words.decimal(measure.of(situation, party), measure.isAngle() ? 1 : 4));
        return new Bound(measure, subject, other.isEmpty() ? "" : party.argument(), value, value);
    }

    Bound and(Bound same) {
        return new Bound(measure, subject, other, Math.max(least, same.least), Math.min(most, same.most));
    }

    String range() {
        if (least == most) {
            return amount(most);
        }
        if (Double.isInfinite(least)) {
            return "at most " + amount(most);
        }
        return Double.isInfinite(most) ? "at least " + amount(least) : amount(least) + " to " + amount(most);
    }

    /** With every digit, since the printed conditions are the whole model. */
    private String amount(double value) {
        BigDecimal exact = BigDecimal.valueOf(value);
        double size = Math.abs(value);
        if (measure.isAngle() || size >= 1) {
            return exact.stripTrailingZeros().toPlainString() + (measure.isAngle() ? " deg" : " m");
        }
        return exact.movePointRight(size >= 0.01 ? 2 : 3).stripTrailingZeros().toPlainString()
                + (size >= 0.01 ? " cm" : " mm");
    }

    private String term(String against) {
        boolean ofTheOtherAlone = measure.kind() == Measure.Kind.SINCE_RELEASE && !against.isEmpty();
        return measure.symbol() + (ofTheOtherAlone ? Fact.arguments(against, "") : Fact.arguments(subject, against));
    }
}
