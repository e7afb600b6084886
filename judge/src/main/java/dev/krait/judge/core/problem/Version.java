package dev.krait.judge.core.problem;

/** The versions of the package format, as far as they differ to a judge. A plain folder counts as legacy. */
public enum Version {
    /** Also {@code legacy-icpc}, which is a subset. */
    LEGACY,
    /** {@code 2023-07-draft}: the metadata of 2025-09, with the legacy graders and expectations. */
    DRAFT,
    CURRENT
}
