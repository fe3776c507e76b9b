#!/usr/bin/env bash
# Times solving and generating under other rules than the classic ones, beside other programs.
set -euo pipefail
export LC_ALL=C

usage() {
    cat <<'END'
Usage: bench-rules.sh [-r RUNS] [-n PUZZLES] [-p NAME=COMMAND FILE]... [-s SOLO]

Prints Markdown tables of puzzles a second on one thread, by the CPU time of the whole process. The programs take
turns, and the fastest run of each counts. A short run is repeated until it can be timed.

  -p NAME=COMMAND FILE  time sudoku-solve and this peer on FILE, which has a puzzle a line, each with one solution.
                        COMMAND is split at spaces, and gets FILE as its standard input. It must prove that each
                        solution is the only one, and print it as a line of its own.
  -s SOLO               time sudoku-emit and Simon Tatham's Solo on graded puzzles with a half-turn symmetry
                        (default: sgt-solo, if it is on PATH and there is no -p)
  -r RUNS               how many times to run each (default: 3)
  -n PUZZLES            how many puzzles of each kind to make (default: 100)

The status is 1 if a peer disagrees, and 2 for trouble.

Example: bench-rules.sh -p MiniSat=./minisat-sudoku minimal16.txt -s /usr/games/sgt-solo
END
}

die() {
    printf 'bench-rules.sh: %s\n' "$1" >&2
    exit "${2:-2}"
}

# Prints the CPU seconds of one run of a command, which is split at spaces, on a file.
seconds() {
    local words repeats=1 i total TIMEFORMAT='%3U %3S'
    read -ra words <<<"$1"
    while :; do
        total=$({ time for ((i = 0; i < repeats; i++)); do
            "${words[@]}" <"$2" >/dev/null 2>&1 || exit
        done; } 2>&1) || die "${words[0]} failed"
        total=$(awk '{ printf "%d", 1000 * ($1 + $2) }' <<<"$total")
        ((total < 100)) || break
        repeats=$((repeats * 4))
    done
    awk -v total="$total" -v repeats="$repeats" 'BEGIN { print total / repeats / 1000 }'
}

# Prints the last cells of a row: the rate of our command and of theirs on so many puzzles, and the ratio.
rates() {
    local puzzles=$1 file=$2 round ours theirs times=
    for ((round = 0; round < runs; round++)); do
        ours=$(seconds "$3" "$file") || exit
        theirs=$(seconds "$4" "$file") || exit
        times+="$ours $theirs"$'\n'
    done
    printf '%s' "$times" | awk -v puzzles="$puzzles" '
        NR == 1 || $1 < ours { ours = $1 }
        NR == 1 || $2 < theirs { theirs = $2 }
        END { printf " %.0f | %.0f | %.1f |\n", puzzles / ours, puzzles / theirs, theirs / ours }'
}

# Text that stays inside one cell of a table.
cell() {
    local text=${1//[[:cntrl:]]/ }
    printf '%s' "${text//|/\\|}"
}

solving() {
    local i words solutions
    printf '%s\n' '| set | peer | sudoku-solve | the peer | ratio |' '|---|---|--:|--:|--:|'
    for i in "${!peers[@]}"; do
        read -ra words <<<"${peers[i]#*=}"
        solutions=$(sudoku-solve --to line <"${files[i]}" | cut -d ' ' -f 1) || die "${files[i]}: not all are proper"
        [[ $("${words[@]}" <"${files[i]}") == "$solutions" ]] || die "${files[i]}: ${peers[i]%%=*} disagrees" 1
        printf '| %s | %s |' "$(cell "${files[i]##*/}")" "$(cell "${peers[i]%%=*}")"
        rates "$(grep -c '' <<<"$solutions")" "${files[i]}" 'sudoku-solve -j 1' "${peers[i]#*=}"
    done
}

# Solo's basic level needs singles in lines, and its intermediate level needs pointing or claiming.
generating() {
    local game options
    printf '%s\n' '| Solo | our options | sudoku-emit | Solo | ratio |' '|---|---|--:|--:|--:|'
    while read -r game options; do
        printf '| %s | %s |' "$game" "$options"
        rates "$number" /dev/null "sudoku-emit -j 1 -n $number --symmetry rotate180 $options" \
            "$solo --generate $number $game"
    done <<'END'
3x4db --size 12 --difficulty medium
4x4db --size 16 --difficulty medium
3x3xdi --variant diagonal --difficulty 2.5-2.8
9jdi --variant jigsaw --difficulty 2.5-2.8
3x3kdi --variant killer --difficulty hard
END
}

runs=3 number=100 solo='' peers=() files=()
while (($# > 0)); do
    case $1:$# in
    -h:* | --help:*) usage && exit ;;
    -[rnsp]:1 | -p:2) die "$1 lacks a value; see --help" ;;
    -r:*) runs=$2 ;;
    -n:*) number=$2 ;;
    -s:*) solo=$2 ;;
    -p:*)
        [[ $2 == ?*=*[![:space:]]* ]] || die "-p needs NAME=COMMAND"
        [[ -f $3 && -r $3 ]] || die "cannot read $3"
        peers+=("$2") files+=("$3")
        shift
        ;;
    *) die "$1 is unknown; see --help" ;;
    esac
    shift 2
done
[[ $runs$number =~ ^[0-9]+$ && $runs == [1-9]* && $number == [1-9]* ]] || die "-r and -n need a number above zero"
((${#peers[@]} > 0)) || solo=${solo:-sgt-solo}

PATH=$PATH:/usr/games:$(dirname "$0")/../target/release
for command in sudoku-solve sudoku-emit ${solo:+"$solo"} ${peers[@]+"${peers[@]#*=}"}; do
    read -r program _ <<<"$command"
    command -v -- "$program" >/dev/null || die "cannot find $program"
done
((${#peers[@]} == 0)) || solving
((${#peers[@]} == 0)) || [[ -z $solo ]] || echo
[[ -z $solo ]] || generating
