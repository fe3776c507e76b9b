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
[ $# -eq 2 ] || exec sudoku-valid --recursive --why --tally -- "$folder"

# The puzzles may come from a pipe, so they are read once.
puzzles=$(sudoku-show --to line -- "$2") || exit 2
count=$(printf '%s\n' "$puzzles" | grep -c '')

judge() {
    printf '%s\n' "$puzzles" | sudoku-valid --recursive --why --against - "$@"
}

# Whether the puzzles are one worksheet for all, and not handouts: half of the files or more hold a grid for each.
is_worksheet() {
    [ "$count" -gt 1 ] && sudoku-valid --recursive --with-filename -- "$folder" 2>/dev/null | sed 's/: [A-Za-z]*$//' |
        uniq -c | awk -v count="$count" '$1 == count { whole++ } END { exit !(whole > 0 && 2 * whole >= NR) }'
}

if ! is_worksheet; then
    judge --any-order --tally -- "$folder"
    exit
fi

# Each file or subfolder must answer the whole worksheet, in order, and is counted by its own run's status.
yes=0 no=0 error=0
for sheet in "${folder%/}"/*; do
    if [ -p "$sheet" ]; then
        printf 'check-all.sh: %s: passed over, since it is a FIFO\n' "$sheet" >&2
        continue
    fi
    judge --with-filename -- "$sheet"
    case $? in
        0) yes=$((yes + 1)) ;;
        1) no=$((no + 1)) ;;
        141) exit 141 ;;
        *) error=$((error + 1)) ;;
    esac
done
echo "$((yes + no + error)) checked: $yes Yes, $no No, $error Error" || exit 2
[ "$error" -eq 0 ] || exit 2
[ "$no" -eq 0 ]
