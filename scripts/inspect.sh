#!/bin/sh
# The assignment's single program: candidates for a puzzle (type 1), Yes or No for a solution (type 2).
# The exit status is that of the tool that answers.
set -u
PATH=$PATH:$(dirname -- "$0")/../target/release

if [ $# -ne 1 ] || [ "$1" = --help ]; then
    echo "usage: inspect.sh FILE" >&2
    exit 2
fi

# The file is read once, so that it may be a pipe. In this form it starts with its type.
records=$(sudoku-show --to assignment -- "$1") || exit 2
case $records in
    1*) tool=sudoku-cands ;;
    *) tool=sudoku-valid ;;
esac
if [ -f "$1" ] && [ "$1" != - ]; then
    # From the file itself, the tool's messages name it, and a solution is judged against the puzzle beside it.
    exec "$tool" -- "$1"
fi
printf '%s\n' "$records" | "$tool"
