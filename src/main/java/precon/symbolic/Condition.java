package precon.symbolic;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import precon.relation.Party;
import precon.relation.Situation;

/** One line of a description. Against a group it must hold for every member; against a missing object it fails. */
public sealed interface Condition permits OneOf, Bound {
    /** The argument besides the subject; empty if there is none. */
    String other();

    boolean holdsFor(Situation situation, Party party);

    /** As it is typed. */
    String text();

    String inWords();

    /** The same condition on other arguments. */
    Condition about(String newSubject, String newOther);

    /** With the objects' own names in place of the paper's mo, do and oo1. */
    default String inWords(Situation situation) {
        List<Party> parties = parties(situation);
        boolean single = !other().isEmpty()
                && parties.size() == 1
                && parties.get(0).argument().equals(other());
        return about(situation.subject().spoken(), single ? parties.get(0).spoken() : other())
                .inWords();
    }

    /** What is so instead, for a party that breaks it. */
    String found(Situation situation, Party party);

    /** The narrowest condition of this kind that a party does meet. */
    Condition met(Situation situation, Party party);

    default List<Party> parties(Situation situation) {
        return other().isEmpty() ? List.of(situation.subject()) : situation.called(other());
    }

    default boolean holds(Situation situation) {
        List<Party> parties = parties(situation);
        for (Party party : parties) {
            if (!holdsFor(situation, party)) {
                return false;
            }
        }
        return !parties.isEmpty() || other().equals(Party.CLUTTER);
    }

    /** Empty if it holds. */
    default Optional<String> breach(Situation situation) {
        return breach(situation, party -> found(situation, party));
    }

    default Optional<String> breachInWords(Situation situation) {
        return breach(
                situation,
                party -> met(situation, party)
                        .about(situation.subject().spoken(), other().isEmpty() ? "" : party.spoken())
                        .inWords());
    }

    private Optional<String> breach(Situation situation, Function<Party, String> wording) {
        if (holds(situation)) {
            return Optional.empty();
        }
        return Optional.of(parties(situation).stream()
                .filter(party -> !holdsFor(situation, party))
                .findFirst()
                .map(wording)
                .orElse("there is no " + other()));
    }
}
