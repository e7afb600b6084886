# The definition of the class, as opposed to a forward declaration.
detect: '\b(?:class|struct)\s+SnakeGame\s*(?:final\s*)?[:{]'
entry: krait_driver.cpp
runtime: true
