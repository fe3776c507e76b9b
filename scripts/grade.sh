#!/usr/bin/env bash
# Tests a student's program for the checking or the generating assignment. The program runs with your rights.
# The exit status is 0 if every test passes, 1 if not, and 2 for trouble of our own.
set -u
scripts=$(dirname -- "$0")
PATH=$PATH:$scripts/../target/release

usage='usage: grade.sh [--timeout SECONDS] [--keep DIR] checker|generator COMMAND...'
most_bytes=1000000
runs=5
base=123456789456789123789123456234567891567891234891234567345678912678912345912345678

fail() {
    printf 'grade.sh: %s\n' "$1" >&2
    exit 2
}

# Prints a test's line. A test with a fault has failed. The fault may quote the program, so it is made harmless.
report() {
    if [[ -z $2 ]]; then
        echo "ok   $1" && passed=$((passed + 1))
    else
        printf 'FAIL %s: %s\n' "$1" "${2:0:300}" | LC_ALL=C tr -c '\n -~' '?' && failed=$((failed + 1))
    fi
}

# Runs a command, with its output in $work/out. Sets $fault, unless it ends in time with a status up to $1.
run() {
    local job watch status=''
    # Each job gets a process group, so that whatever the program starts ends with it.
    set -m
    ({ { "${@:2}"; echo $? >"$work/status"; } 2>&1 >&3 3>&- | tail -c 2000 >"$work/err"; } 3>&1 |
        head -c $most_bytes >"$work/out") </dev/null &
    job=$!
    (sleep "$seconds" && kill -KILL -- -$job) >/dev/null &
    watch=$! groups="-$job -$!"
    set +m
    wait $job && status=$(cat "$work/status")
    stop
    wait $watch
    fault=''
    if (($(wc -c <"$work/out") >= most_bytes)); then
        fault="it printed more than $most_bytes bytes"
    elif [[ -z $status ]]; then
        fault="it did not end within $seconds s" late=$((late + 1))
    elif ((status > 128)) && kill -l "$status" >/dev/null; then
        fault="it crashed with SIG$(kill -l "$status")"
    elif ((status > $1)); then
        fault="it ended with status $status$(grep . "$work/err" | grep -v '^note: ' | tail -n 1 | sed 's/^/: /')"
    fi
    [[ -z $status ]] || late=0
} 2>/dev/null

stop() {
    # shellcheck disable=SC2086 # a list
    [[ -z $groups ]] || kill -KILL -- $groups 2>/dev/null
    groups=''
}

# Adds a file to the suite for each of the numbers, which count a seed's grids. The other arguments go to sudoku-emit.
add() {
    local number file
    for number in $2; do
        file=$suite/$(printf %02d $((${#files[@]} + 1)))-$1 && files+=("$file")
        sudoku-emit --seed 1 --skip "$number" "${@:3}" >"$file.txt" || exit 2
        "$scripts/inspect.sh" "$file.txt" >"$file.expected" || [[ $? == 1 && -s $file.expected ]] || exit 2
    done
}

# The numbers are chosen so that a check that leaves out some rows, columns, boxes or cells misses a fault.
make_suite() {
    mkdir -p -- "$suite" && suite=$(CDPATH='' cd -- "$suite" && pwd) || exit 2
    add solution '0 1 2 3' --blanks 0
    add wrong-cell '32 60' --broken cell
    add wrong-rows '1 2 293' --broken rows
    add wrong-columns '0 1 345' --broken columns
    add wrong-boxes '0 12 411 831 1443' --broken boxes
    add right-sums '0 1' --broken sums
    add unfinished '32 60' --broken blank
    add puzzle '0 1'
    add puzzle '0 1' --minimal
    add puzzle 0 --blanks 1
}

# Says where the output first differs from a file, trailing whitespace aside.
difference_from() {
    LC_ALL=C awk -v out="$work/out" '
        function differ(wanted, found) { print "line " NR " should be " wanted ", not " found; done = 1; exit }
        function next_line() { if ((getline line <out) < 1) return 0; sub(/[ \t\r]+$/, "", line); return 1 }
        !next_line() { differ("\"" $0 "\"", "missing") }
        line != $0 { differ("\"" $0 "\"", "\"" line "\"") }
        END { while (!done && next_line()) if (++NR && line != "") differ("the end", "\"" line "\"") }' <"$1"
}

checker() {
    local file reason
    for file in "${files[@]}"; do
        # The reason for a No, after which the status may be 1.
        reason=$(grep -qx No "$file.expected" && sudoku-valid --why "$file.txt")
        # The file's own name would give the answer away.
        cp -f "$file.txt" "$work/grid.txt" || exit 2
        fault='not run, after 3 that did not end'
        ((late >= 3)) || run $((${#reason} > 0)) "$@" "$work/grid.txt"
        if [[ -z $fault ]]; then
            fault=$(difference_from "$file.expected")
            fault=${fault:+$fault${reason#No}}
        fi
        report "${file##*/}.txt" "$fault"
    done
}

# The last grid of the input that has blanks, or else its last grid, on one line.
grid_in() {
    sudoku-show -k --from bare --to line 2>/dev/null | awk 'length == 81 && (/\./ || last !~ /\./) { last = $0 } END { print last }'
}

has_25_blanks() {
    local blanks=${1//[1-9]/}
    ((${#blanks} == 25)) || echo "it has ${#blanks}"
}

has_spaces() {
    [[ $1 == *.* && $(LC_ALL=C sed '/[1-9]/s/[-0._*xX?]/q/g; /[1-9]/s/·/q/g' "$2" | grid_in) == "$1" ]] ||
        echo 'print a space for each blank, not a 0 or another symbol'
}

can_be_solved() {
    sudoku-solve --first <<<"$1" &>/dev/null || sudoku-valid --proper --why <<<"$1" | sed 's/^No: //'
}

is_shuffled() {
    ! sudoku-valid -q --against <(echo "$1") <<<$base || echo 'its digits stand where the base grid has them'
}

is_new() {
    (($(grep -cxF "$1" "$work/grids") == 1)) || echo 'another run gave the same puzzle; is the seed fixed?'
}

# Tests each run's grid with a function that prints what is wrong, given the grid and the file that it is from.
each_run() {
    local i=0 grid fault=''
    [[ -s $work/grids ]] || fault='there is no grid to test'
    while [[ -z $fault ]] && read -r grid; do
        i=$((i + 1)) fault=$("$2" "$grid" "$work/run$i") && fault=${fault:+in run $i, $fault}
    done <"$work/grids"
    report "$1" "$fault"
}

generator() {
    local i grid=''
    : >"$work/grids"
    for ((i = 1; i <= runs; i++)); do
        run 0 "$@"
        # A seed from the clock changes only once a second.
        [[ -n $fault || $i == 1 || $(grid_in <"$work/out") != "$grid" ]] || { sleep 1 && run 0 "$@"; }
        grid=$(grid_in <"$work/out")
        [[ -n $fault || -n $grid ]] || fault='its output has no grid of nine rows of nine cells'
        [[ -z $fault ]] || break
        echo "$grid" >>"$work/grids" && mv "$work/out" "$work/run$i"
    done
    report "it runs and prints a grid" "${fault:+in run $i, $fault}"
    each_run "the grid has exactly 25 blanks" has_25_blanks
    each_run "blanks are shown as spaces" has_spaces
    each_run "the puzzle can be solved" can_be_solved
    each_run "the grid was shuffled" is_shuffled
    each_run "runs differ" is_new
}

seconds=5 suite='' task='' groups='' files=() late=0 passed=0 failed=0
while (($#)); do
    case $1 in
        --timeout) [[ ${2-} =~ ^[0-9]*\.?[0-9]+$ && $2 == *[1-9]* ]] || fail '--timeout needs a number of seconds'
            seconds=$2 && shift ;;
        --keep) [[ -n ${2-} ]] || fail '--keep needs a folder'
            suite=$2 && shift ;;
        -h | --help) echo "$usage" && exit ;;
        --) shift && break ;;
        -*) fail "$usage" ;;
        *) [[ -z $task ]] || break
            task=$1 ;;
    esac
    shift
done
[[ $task == checker && ($# != 0 || -n $suite) || $task == generator && $# != 0 ]] || fail "$usage"
[[ $task == checker || -z $suite ]] || fail '--keep is for the checker: a generator reads no files'
for program in sudoku-{emit,cands,valid,show,solve} "${@:1:1}"; do
    [[ -x $(type -P -- "$program") ]] || fail "$program: not found, or not executable"
done

work=$(mktemp -d) || exit 2
trap 'stop; rm -rf "$work"' EXIT
trap 'exit 2' HUP INT TERM
[[ $task != checker ]] || { suite=${suite:-$work/suite} && make_suite; }
(($#)) || exit 0
"$task" "$@"
echo "$((passed + failed)) tests: $passed passed, $failed failed" || exit 2
((failed == 0))
