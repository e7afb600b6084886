#!/bin/sh
# Usage: junit.sh TESTS SUBMISSION. What a teacher would write: compile and run the console launcher, with no sandbox.
set -eu
jar=junit-platform-console-standalone.jar
classes=$(mktemp -d)
trap 'rm -r "$classes"' EXIT
javac -d "$classes" -cp "$jar" "$1"/*.java "$2"/*.java
java -jar "$jar" execute -cp "$classes" --scan-classpath --fail-if-no-tests >/dev/null
