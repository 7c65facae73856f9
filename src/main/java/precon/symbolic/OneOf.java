package precon.symbolic;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import precon.relation.Fact;
import precon.relation.Family;
import precon.relation.Party;
import precon.relation.Relation;
import precon.relation.Situation;

/** A predicate, or alternatives from one family. Bit i of {@code allowed} stands for the family's i-th predicate. */
public record OneOf(Family family, int allowed, String subject, String other) implements Condition {
    public static OneOf of(Fact fact) {
        return new OneOf(fact.relation().family(), 1 << fact.relation().index(), fact.subject(), fact.other());
    }

    static int everyOne(Family family) {
        return (1 << Relation.in(family).size()) - 1;
    }

    static Relation trueOne(Family family, Situation situation, Party party) {
        return family == Family.ORIENTATION
                ? Relation.of(situation.orientation())
                : situation.intervalsTo(party).relation(family);
    }

    public boolean allows(Relation relation) {
        return (allowed >> relation.index() & 1) != 0;
    }

    public List<Relation> relations() {
        return Relation.in(family).stream().filter(this::allows).toList();
    }

    /** Present if it has no alternatives. */
    public Optional<Fact> fact() {
        return Integer.bitCount(allowed) == 1
                ? Optional.of(new Fact(relations().get(0), subject, other))
                : Optional.empty();
    }

    /** Whether it is shorter to say what it excludes. */
    boolean isSaidByExclusion() {
        int excluded = Integer.bitCount(everyOne(family) & ~allowed);
        return excluded > 0 && excluded + 1 < Integer.bitCount(allowed);
    }

    OneOf opposite() {
        return new OneOf(family, everyOne(family) & ~allowed, subject, other);
    }

    @Override
    public boolean holdsFor(Situation situation, Party party) {
        return allows(trueOne(family, situation, party));
    }

    @Override
    public String text() {
        if (isSaidByExclusion()) {
            return "not " + opposite().text();
        }
        String names = relations().stream().map(Relation::name).collect(Collectors.joining("|"));
        return names.replace("-" + family.letters() + "|", "|") + Fact.arguments(subject, other);
    }

    @Override
    public OneOf about(String newSubject, String newOther) {
        return new OneOf(family, allowed, newSubject, newOther);
    }

    @Override
    public String inWords() {
        return Phrases.of(this);
    }

    @Override
    public String found(Situation situation, Party party) {
        return met(situation, party).text();
    }

    @Override
    public OneOf met(Situation situation, Party party) {
        return of(new Fact(trueOne(family, situation, party), subject, other.isEmpty() ? "" : party.argument()));
    }
}
