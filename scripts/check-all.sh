#!/bin/sh
# Judges every file in a folder, against a puzzle if one is given, and ends with a tally.
# The exit status is 0 if all are Yes, 1 if some are No, and 2 if some could not be read.
set -u
PATH=$PATH:$(dirname -- "$0")/../target/release

fail() {
    printf '%s\n' "$1" >&2
    exit 2
}

[ $# -eq 1 ] || [ $# -eq 2 ] || fail "usage: check-all.sh DIR [PUZZLE]"
folder=${1%/}
[ -d "$1" ] || fail "check-all.sh: $1: not a folder"
shift
if [ $# -eq 1 ]; then
    # Read once, so that a damaged puzzle is one message and not one for each file.
    sudoku-show -- "$1" >/dev/null || exit 2
    set -- --against="$1"
fi

# Each file has a run of its own. It is counted by that run's status, whatever its name or its number of grids.
yes=0 no=0 error=0
for file in "$folder"/*; do
    [ -e "$file" ] || [ -L "$file" ] || fail "check-all.sh: $folder: no files"
    [ -d "$file" ] && continue
    sudoku-valid --with-filename --why "$@" -- "$file"
    case $? in
        0) yes=$((yes + 1)) ;;
        1) no=$((no + 1)) ;;
        141) exit 141 ;;
        *) error=$((error + 1)) ;;
    esac
done

total=$((yes + no + error))
[ "$total" -gt 0 ] || fail "check-all.sh: $folder: no files"
echo "$total checked: $yes Yes, $no No, $error Error" || exit 2
[ "$error" -eq 0 ] || exit 2
[ "$no" -eq 0 ]
