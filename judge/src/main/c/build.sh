#!/bin/sh
# Usage: build.sh FOLDER. Compiles the native programs for this processor into the folder of the package dev.krait.judge.
set -eu
mkdir -p "$1/core/sandbox" "$1/core/program/guest"
cd "$(dirname "$0")"

# A static program runs on any distribution. Some ship no static C library; there a dynamic one serves.
linking=-static
[ -f "$("${CC:-gcc}" -print-file-name=libc.a)" ] || linking=

compile() {
    "${CC:-gcc}" -std=gnu11 -D_GNU_SOURCE -O2 -s -Wall -Wextra -Werror ${linking:+"$linking"} "$@"
}

compile -o "$1/core/sandbox/launcher-$(uname -m)" ./*.c
compile -o "$1/core/program/guest/resident-$(uname -m)" guest/resident.c
