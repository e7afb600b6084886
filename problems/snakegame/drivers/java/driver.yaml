# The class by its usual name, or by its method when it has another name.
detect: '\b(?:class|record)\s+SnakeGame\b|\b(?:int|long|Integer)\s+move\s*\(\s*(?:final\s+)?(?:String|CharSequence|char|Character)\s+\w+\s*\)'
entry: krait/KraitDriver.java
runtime: true
