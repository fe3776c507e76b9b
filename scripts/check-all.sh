#!/bin/sh
# Judges every file in a folder and its subfolders, against a puzzle or handouts if given, and ends with a tally.
# The exit status is 0 if all are Yes, 1 if some are No, and 2 if some could not be read.
set -u
PATH=$PATH:$(dirname -- "$0")/../target/release

fail() {
    printf '%s\n' "$1" >&2
    exit 2
}

[ $# -eq 1 ] || [ $# -eq 2 ] || fail "usage: check-all.sh DIR [PUZZLE]"
folder=$1
[ -d "$folder" ] || fail "check-all.sh: $folder: not a folder"
shift
[ $# -eq 0 ] || set -- --against="$1" --any-order
exec sudoku-valid --recursive --why --tally "$@" -- "$folder"
