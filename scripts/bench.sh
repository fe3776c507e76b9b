#!/usr/bin/env bash
# Times sudoku-solve beside other solvers, and checks that their answers agree.
set -euo pipefail
export LC_ALL=C

usage() {
    cat <<'END'
Usage: bench.sh [-r RUNS] [-n PUZZLES] [-p NAME=COMMAND]... [FILE...]

Times `sudoku-solve -j 1` and each peer on each FILE of one-line puzzles. They take turns, and the fastest of each
one's runs counts: wall time, whole process, output to /dev/null. Prints a Markdown table of thousands of puzzles a
second, and the ratio of ours to the best peer's.

  -p NAME=COMMAND  a peer (default: qqwing). COMMAND is split at spaces. In it, {} stands for the file, which is
                   also its standard input. For each puzzle it must print one line that ends with a grid.
  -r RUNS          how many times to run each (default: 5)
  -n PUZZLES       without FILE, how many minimal puzzles to make (default: 5000)

Where a puzzle has exactly one solution, every peer must print it. A file with no such puzzle is timed with
`--count --limit 2`. The status is 1 if a peer disagrees, and 2 for trouble.

Example: bench.sh -p 'other=./other-solver --unique {}' easy.txt hard.txt
END
}

die() {
    printf 'bench.sh: %s\n' "$1" >&2
    exit "${2:-2}"
}

# Sets `clock` to the time in microseconds. Before bash 5 that takes a process, which blurs the time of a short run.
read_clock() {
    clock=${EPOCHREALTIME:-$(perl -MTime::HiRes=time -e 'printf "%.6f", time')}
    clock=${clock/./}
}

# Runs a command on a file, and sets `elapsed` to its microseconds. Status 1 only says that a puzzle was improper.
run() {
    local file=$2 words i start status=0
    read -ra words <<<"$1"
    for i in "${!words[@]}"; do
        [[ ${words[i]} != *'{}'* ]] || words[i]=${words[i]%%'{}'*}$file${words[i]#*'{}'}
    done
    {
        read_clock
        start=$clock
        "${words[@]}" || status=$?
        read_clock
        elapsed=$((clock - start))
    } <"$file" 2>"$scratch/errors"
    ((status <= 1)) || die "${words[0]} ended with status $status: $(head -n 1 "$scratch/errors")"
}

# Keeps the last grid of each line that has one.
last_grids() {
    awk -F '[^0-9.]+' '{ for (i = NF; i > 0; i--) if (length($i) == 81) { print $i; next } }' "$1"
}

# Checks each peer's answers for a file against ours, and sets `puzzles` and `proper` to their numbers.
check() {
    local file=$1 i wrong
    run "$ours --to line" "$file" >"$scratch/ours"
    run "$ours --to line --count --limit 2" "$file" >"$scratch/counts"
    puzzles=$(grep -c '' "$scratch/counts") || die "$file: no puzzles"
    proper=$(grep -c '^1$' "$scratch/counts") || true
    for i in "${!peers[@]}"; do
        run "${peers[i]}" "$file" >"$scratch/theirs"
        wrong=$(last_grids "$scratch/theirs" | paste "$scratch/counts" "$scratch/ours" - |
            awk -F '\t' '$1 == "" || $3 == "" || $1 == "1" && $2 "" != $3 "" { if (!n++) print NR }')
        [[ -z $wrong ]] || die "$file: ${names[i]} disagrees on puzzle $wrong" 1
    done
}

# Prints a file's row of the table.
measure() {
    local file=$1 commands=("$ours {}" "${peers[@]}") best=() round i
    ((proper > 0)) || commands[0]="$ours --count --limit 2 {}"
    for ((round = 0; round < runs; round++)); do
        for i in "${!commands[@]}"; do
            run "${commands[i]}" "$file" >/dev/null
            ((round > 0 && best[i] <= elapsed)) || best[i]=$elapsed
        done
    done
    printf '| %s | %d |' "$(cell "${file##*/}")" "$puzzles"
    awk -v puzzles="$puzzles" '{
        for (i = 1; i <= NF; i++) {
            printf " %.1f |", 1000 * puzzles / $i
            if (i == 2 || i > 2 && $i < peer) peer = $i
        }
        printf " %.1f |\n", peer / $1
    }' <<<"${best[*]}"
}

# Text that stays inside one cell of the table.
cell() {
    local text=${1//[[:cntrl:]]/ }
    printf '%s' "${text//|/\\|}"
}

ours='sudoku-solve -j 1' runs=5 number=5000 names=() peers=()
[[ ${1:-} != --help ]] || set -- -h
while getopts :hn:p:r: option; do
    case $option in
    h) usage && exit ;;
    n) number=$OPTARG ;;
    r) runs=$OPTARG ;;
    p)
        [[ $OPTARG == ?*=*[![:space:]]* ]] || die "-p needs NAME=COMMAND"
        names+=("${OPTARG%%=*}") peers+=("${OPTARG#*=}")
        ;;
    *) die "-$OPTARG is unknown or lacks its value; see --help" ;;
    esac
done
shift $((OPTIND - 1))
[[ $runs$number =~ ^[0-9]+$ && $runs == [1-9]* && $number == [1-9]* ]] || die "-r and -n need a number above zero"
((${#peers[@]} > 0)) || names=(qqwing) peers=('qqwing --solve --count-solutions --one-line')

PATH=$PATH:$(dirname "$0")/../target/release
for command in "$ours" "${peers[@]}"; do
    read -r program _ <<<"$command"
    command -v -- "$program" >/dev/null || die "cannot find $program"
done
for file; do
    [[ -f $file && -r $file ]] || die "cannot read $file"
done
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
if (($# == 0)); then
    set -- "$scratch/minimal"
    sudoku-emit -n "$number" --seed 1 --minimal --to line >"$1" || die "cannot make puzzles"
fi

header='| set | puzzles | sudoku-solve |' rule='|---|--:|--:|'
for name in "${names[@]}" ratio; do
    header+=" $(cell "$name") |" rule+='--:|'
done
printf '%s\n' "$header" "$rule"
for file; do
    # No command must take a file's name for an option.
    [[ $file != -* ]] || file=./$file
    check "$file"
    measure "$file"
done
