#!/bin/sh
# Usage: build.sh OUTPUT_FOLDER. Compiles the launcher for this processor into OUTPUT_FOLDER/launcher-<processor>.
set -eu
output=$1/launcher-$(uname -m)
mkdir -p "$1"
cd "$(dirname "$0")"

compile() {
    "${CC:-gcc}" -std=gnu11 -D_GNU_SOURCE -O2 -s -Wall -Wextra -Werror "$@" -o "$output" ./*.c
}

# A static launcher runs on any distribution. Some ship no static C library; there a dynamic one serves.
if [ -f "$("${CC:-gcc}" -print-file-name=libc.a)" ]; then
    compile -static
else
    compile
fi
