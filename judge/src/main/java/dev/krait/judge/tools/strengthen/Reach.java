package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.base.Once;
import dev.krait.judge.tools.mutate.Mutant;
import java.util.List;
import java.util.Set;

/** Tells whether an input comes to a mutant's change at all. One traced run of a solution answers for all its mutants. */
final class Reach {
    private final Once<List<Object>, Set<Mutant>> reached = new Once<>();

    /** True for a suspect that is no mutant. */
    boolean test(Suspect suspect, Candidate candidate) {
        return !(suspect.role instanceof Suspect.Role.Mutated mutated)
                || reached.get(
                                List.of(mutated.siblings(), candidate.test()),
                                () -> Set.copyOf(mutated.siblings().reachedBy(candidate.test())))
                        .contains(mutated.mutant());
    }
}
