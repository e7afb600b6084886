package dev.krait.judge.core.input;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.signature.Parameter;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a problem's legal inputs are: a layout or a signature, and constraints. It is immutable, and any number of
 * threads may use it. The factories throw an {@link InputException} that names the line which they cannot understand.
 */
public final class InputModel {
    private static final int MOST_LINES = 500;
    private static final long LARGEST_INPUT = 512 * Quantities.MIB;

    /** Builds a fresh structure, since the constraints decide some of its types. */
    private interface Form {
        Format build(Structure structure, Declarations declared, Binder binder);
    }

    private final Form form;
    private final Function<List<Yaml>, List<Syntax.Fact>> parser;
    private final List<Syntax.Fact> facts;
    private final Structure structure;
    private final Format format;
    private final List<Constraint> constraints;

    private @Nullable InputGenerator generator;

    private InputModel(
            Origin origin, Form form, Function<List<Yaml>, List<Syntax.Fact>> parser, List<Syntax.Fact> facts) {
        this.structure = new Structure(origin);
        this.form = form;
        this.parser = parser;
        this.facts = facts;
        Binder binder = new Binder(structure);
        this.format = form.build(structure, new Declarations(facts), binder);
        this.constraints = binder.bind(facts);
    }

    /** With no constraints, every token is an integer of 64 bits. */
    public static InputModel ofLayout(Yaml input, List<Yaml> constraintLines) {
        LayoutStructure layout = new LayoutStructure(input);
        Form form = (structure, declared, binder) -> {
            layout.build(structure, declared, binder);
            return new TextFormat(structure);
        };
        return of(input, form, layout.names(), new Sentences(), constraintLines);
    }

    /** With no constraints, only the arguments' types are checked. */
    public static InputModel ofSignature(Signature signature, Yaml place, List<Yaml> constraintLines) {
        Form form = (structure, declared, binder) -> {
            new SignatureStructure(structure, declared).build(signature, binder);
            return new JsonFormat(structure, signature);
        };
        Set<String> names = SignatureStructure.parameters(signature).stream()
                .map(Parameter::name)
                .collect(Collectors.toSet());
        return of(place, form, names, new Sentences(signature), constraintLines);
    }

    private static InputModel of(
            Yaml place, Form form, Set<String> names, Sentences sentences, List<Yaml> constraintLines) {
        Function<List<Yaml>, List<Syntax.Fact>> parser = lines -> parse(lines, names, sentences);
        return new InputModel(new Origin(place.location(), ""), form, parser, parser.apply(constraintLines));
    }

    private static List<Syntax.Fact> parse(List<Yaml> lines, Set<String> names, Sentences sentences) {
        if (lines.size() > MOST_LINES) {
            throw lines.get(MOST_LINES).error("may have at most " + MOST_LINES + " lines");
        }
        List<Origin> origins = lines.stream().map(Origin::of).toList();
        List<String> texts = PastedText.cleanList(origins);
        List<Syntax.Fact> facts = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            for (String constraint : sentences.rewrite(texts.get(i))) {
                facts.addAll(Parser.facts(origins.get(i), constraint, names));
            }
        }
        return facts;
    }

    /** This model with further constraints, as for a group of tests. */
    public InputModel with(List<Yaml> more) {
        return new InputModel(
                structure.origin,
                form,
                parser,
                Stream.concat(facts.stream(), parser.apply(more).stream()).toList());
    }

    /** Why the input is illegal: its line, the variable and the broken constraint. Empty if it is legal. */
    public Optional<String> check(Content input) {
        if (input.size() > LARGEST_INPUT) {
            return Optional.of("an input may have at most " + Quantities.size(LARGEST_INPUT));
        }
        byte[] bytes = input.bytes();
        try {
            return new Validator(structure, read(bytes, false).values)
                    .firstViolation(constraints)
                    .map(found -> {
                        int line =
                                found.variable() == null ? 1 : read(bytes, true).line(found.variable(), found.row());
                        return "line " + line + ": " + found.what() + ", which breaks "
                                + found.constraint().origin();
                    });
        } catch (Format.Illegal e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    /** Throws an {@link InputException} if the constraints cannot be met, or leave a number unbounded. */
    public synchronized InputGenerator generator() {
        if (generator == null) {
            generator = new InputGenerator(new InputSpace(structure, constraints), format);
        }
        return generator;
    }

    /** Those of the generator's bounds that an input reaches. */
    public List<Bound> boundsReachedBy(Content input) {
        return read(input.bytes())
                .map(values -> generator().bounds().stream()
                        .filter(bound -> bound.isReachedBy(values))
                        .toList())
                .orElse(List.of());
    }

    /**
     * Offers legal inputs that have fewer rows than this one.
     *
     * @param effort into how many pieces an array is cut, at most
     * @param take says whether it keeps a candidate, from which the next ones are then made
     */
    public void removeRows(byte[] input, int effort, Predicate<byte[]> take) {
        read(input).ifPresent(values -> new Reductions(this, values, take).removeRows(effort));
    }

    /** As {@link #removeRows}, but with values nearer to zero. */
    public void simplifyValues(byte[] input, Predicate<byte[]> take) {
        read(input).ifPresent(values -> new Reductions(this, values, take).simplifyValues());
    }

    Structure structure() {
        return structure;
    }

    List<Constraint> constraints() {
        return constraints;
    }

    Format format() {
        return format;
    }

    /** Empty if the input is not in the form. Its constraints are not checked. */
    private Optional<Values> read(byte[] input) {
        try {
            return Optional.of(read(input, false).values);
        } catch (Format.Illegal e) {
            return Optional.empty();
        }
    }

    private Reading read(byte[] input, boolean keepsLines) {
        Reading reading = new Reading(structure, keepsLines);
        format.read(input, reading);
        reading.finish();
        return reading;
    }
}
