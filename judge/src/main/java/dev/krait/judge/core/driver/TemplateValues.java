package dev.krait.judge.core.driver;

import dev.krait.judge.core.signature.Method;
import dev.krait.judge.core.signature.Parameter;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.signature.Type;
import dev.krait.judge.core.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Spells a signature's names and types in one language, as the values for that language's templates. */
final class TemplateValues {
    private final Yaml language;
    private final List<String> reserved;
    private final Set<String> usedTypes = new HashSet<>();

    private TemplateValues(Yaml language) {
        this.language = language;
        this.reserved = language.get("reserved").words();
    }

    static Map<String, Object> of(Signature signature, Yaml language) {
        TemplateValues spelling = new TemplateValues(language);
        Map<String, Object> values = new HashMap<>();
        if (signature instanceof Signature.Function function) {
            values.put("class", "Solution");
            values.put("function", spelling.methods(List.of(function.method()), "function", function.changed()));
            values.put("methods", values.get("function"));
        } else if (signature instanceof Signature.Design design) {
            values.put("class", spelling.id(design.className(), "class", new HashSet<>()));
            values.put("design", true);
            values.put("constructor", spelling.parameters(design.constructor(), Optional.empty()));
            values.put("methods", spelling.methods(design.methods(), "method", Optional.empty()));
        }
        Stream.of("ListNode", "TreeNode").forEach(node -> values.put(node, spelling.usedTypes.contains(node)));
        return values;
    }

    private List<Map<String, Object>> methods(List<Method> methods, String role, Optional<Parameter> changed) {
        List<Map<String, Object>> all = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Method method : methods) {
            Map<String, Object> values = item(all, methods.size(), method.returns());
            values.put("name", method.name());
            values.put("id", id(method.name(), role, taken));
            values.put("void", method.returns().isEmpty());
            values.put("result", changed.map(method.parameters()::indexOf).orElse(-1));
            values.put("parameters", parameters(method.parameters(), changed));
        }
        return all;
    }

    private List<Map<String, Object>> parameters(List<Parameter> parameters, Optional<Parameter> changed) {
        List<Map<String, Object>> all = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Parameter parameter : parameters) {
            Map<String, Object> values = item(all, parameters.size(), Optional.of(parameter.type()));
            values.put("id", id(parameter.name(), "parameter", taken));
            values.put("sequence", parameter.type() instanceof Type.Sequence);
            values.put("changed", changed.map(Parameter::name).equals(Optional.of(parameter.name())));
        }
        return all;
    }

    /** Adds an item to a list that will have so many, with its place and its type. */
    private Map<String, Object> item(List<Map<String, Object>> list, int count, Optional<Type> type) {
        Map<String, Object> values = new HashMap<>();
        values.put("index", list.size());
        values.put("last", list.size() == count - 1);
        values.put("comma", list.size() == count - 1 ? "" : ", ");
        values.put("kind", type.map(this::kind).orElse("void"));
        values.put(
                "type",
                type.map(this::spelled).orElse(language.get("types").get("void").text("")));
        list.add(values);
        return values;
    }

    /** The same in every language: as in Java, with each list as an array. */
    private String kind(Type type) {
        if (type instanceof Type.Sequence sequence) {
            return kind(sequence.element()) + "[]";
        }
        String name =
                switch ((Type.Basic) type) {
                    case STRING -> "String";
                    case LIST_NODE -> "ListNode";
                    case TREE_NODE -> "TreeNode";
                    default -> type.toString().toLowerCase(Locale.ROOT);
                };
        usedTypes.add(name);
        return name;
    }

    private String spelled(Type type) {
        Yaml types = language.get("types");
        if (!(type instanceof Type.Sequence sequence)) {
            return types.get(kind(type)).text();
        }
        String element = spelled(sequence.element());
        return sequence.isList() && types.get("list").isPresent()
                ? types.get("list")
                        .text()
                        .formatted(language.get("types_in_lists").get(element).text(element))
                : types.get("array").text().formatted(element);
    }

    /** In the language's case for that role, with underscores added until it is neither reserved nor taken. */
    private String id(String name, String role, Set<String> taken) {
        String id =
                switch (language.get("cases").get(role).text("")) {
                    case "snake" ->
                        name.replaceAll("(?<=[a-z\\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_")
                                .toLowerCase(Locale.ROOT);
                    case "capital" -> Character.toUpperCase(name.charAt(0)) + name.substring(1);
                    default -> name;
                };
        while (reserved.contains(id) || !taken.add(id)) {
            id += "_";
        }
        return id;
    }
}
