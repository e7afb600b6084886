# A declaration, or the assignment of a class or function; not `const SnakeGame = require(...)`.
detect: '\b(?:class|function)\s+SnakeGame\b|\bSnakeGame\s*=\s*(?:class\b|function\b|\()'
entry: krait_driver.js
runtime: true
