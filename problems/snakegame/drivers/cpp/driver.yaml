# The definition of the class, as opposed to a forward declaration.
detect: '\b(?:class|struct)\s+SnakeGame\s*(?:final\s*)?[:{]'
entry: krait_driver.cpp
includes_submission: true
options:
  - -include
  - ./krait_prelude.h
  # The program starts at __wrap_main, so a contestant's main compiles as usual and is never called.
  - -Wl,--wrap=main
