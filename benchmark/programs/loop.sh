#!/bin/sh
# Usage: loop.sh TESTS SOURCE. The baseline: compiles a source, then runs and compares each test, with no sandbox.
set -eu
work=$(mktemp -d -p .)
tests=$1
case $2 in
*.cpp) g++ -std=gnu++20 -O2 -o "$work/program" "$2" && set -- "$work/program" ;;
*.java) javac -d "$work" "$2" && set -- java -cp "$work" "$(basename "$2" .java)" ;;
*.py) set -- python3 "$2" ;;
esac
for input in "$tests"/*.in; do
    "$@" <"$input" >"$work/output"
    diff -q "$work/output" "${input%.in}.ans"
done
rm -r "$work"
