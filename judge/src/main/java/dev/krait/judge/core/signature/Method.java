package dev.krait.judge.core.signature;

import java.util.List;
import java.util.Optional;

/**
 * A method that a solution must have.
 *
 * @param returns empty for {@code void}
 */
public record Method(String name, List<Parameter> parameters, Optional<Type> returns) {}
