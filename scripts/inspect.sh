#!/bin/sh
# The assignment's single program: candidates for a puzzle (type 1), Yes or No for a solution (type 2).
# The exit status is that of the tool that answers.
set -u
PATH=$PATH:$(dirname -- "$0")/../target/release

if [ $# -ne 1 ] || [ "$1" = --help ]; then
    echo "usage: inspect.sh FILE" >&2
    exit 2
fi

# In the assignment format, a record starts with its type, after any line of rules.
choose_tool() {
    case $(sed -e '/^sudoku:/d' -e q) in
        2) echo sudoku-valid ;;
        *) echo sudoku-cands ;;
    esac
}

if [ -f "$1" ] && [ "$1" != - ]; then
    # The tool reads the file again, so that any message names it, and comes once.
    exec "$(sudoku-show --to assignment -- "$1" 2>/dev/null | choose_tool)" -- "$1"
fi

# A pipe can be read only once, and a damaged one gets no answer. So its records wait in a file.
records=$(mktemp) || exit 2
trap 'rm -f "$records"' EXIT
trap 'exit 2' HUP INT TERM
sudoku-show --to assignment -- "$1" >"$records" || exit 2
"$(choose_tool <"$records")" <"$records"
