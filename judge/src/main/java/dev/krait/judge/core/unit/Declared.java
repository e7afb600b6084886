package dev.krait.judge.core.unit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A member, with the file that it is in. */
record Declared(TestSource source, Member member) {

    Stream<Declared> members() {
        return member.members().stream().map(inner -> new Declared(source, inner));
    }

    /** This class, followed by those of the files that it inherits from. A class in its own file is meant first. */
    List<Declared> withBases(List<TestSource> sources) {
        List<Declared> classes = new ArrayList<>(List.of(this));
        for (int i = 0; i < classes.size(); i++) {
            Declared derived = classes.get(i);
            for (String base : derived.member.bases()) {
                Stream.concat(Stream.of(derived.source), sources.stream())
                        .flatMap(file -> file.classes().map(type -> new Declared(file, type)))
                        .filter(type -> type.member.name().equals(base) && !type.equals(derived))
                        .findFirst()
                        .filter(type -> !classes.contains(type))
                        .ifPresent(classes::add);
            }
        }
        return classes;
    }

    /** What classes declare, by name. An earlier class overrides a later one. */
    static Collection<List<Declared>> membersOf(List<Declared> classes) {
        Map<String, List<Declared>> byName = new LinkedHashMap<>();
        for (Declared type : classes) {
            type.members()
                    .collect(Collectors.groupingBy(
                            inner -> inner.member.name(), LinkedHashMap::new, Collectors.toList()))
                    .forEach(byName::putIfAbsent);
        }
        return byName.values();
    }

    static List<Declared> joined(List<Declared> first, List<Declared> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
