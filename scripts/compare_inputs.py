"""The generated input of compare.py. It is the same on every run."""

import json
import re
from collections.abc import Callable
from pathlib import Path

Pair = tuple[str, str]
Layout = Callable[[Pair], str]


def rows(grid: str, between: str = " ", blank: str = "0") -> list[str]:
    return [between.join(blank if cell == "." else cell for cell in grid[i : i + 9]) for i in range(0, 81, 9)]


def block(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def drawn(grid: str) -> str:
    lines = [f"{row[:5]} | {row[6:11]} | {row[12:]}" for row in rows(grid, blank=".")]
    return block([*lines[:3], "------+-------+------", *lines[3:6], "------+-------+------", *lines[6:], ""])


def thinned(puzzle: str) -> str:
    """The puzzle without nines, and with its last row and column empty, so that it might pass for a smaller one."""
    return "".join("." if cell == "9" or i > 71 or i % 9 == 8 else cell for i, cell in enumerate(puzzle))


def nested(grid: str) -> list[list[int]]:
    return [[int(cell) for cell in row] for row in rows(grid, "")]


# For each layout, what stands above its records, and how it writes a puzzle with its solution.
LAYOUTS: dict[str, tuple[str, Layout]] = {
    "typed": ("", lambda pair: block(["1", *rows(pair[0])])),
    "typed_solution": ("", lambda pair: block(["2", *rows(pair[1])])),
    "typed_line": ("", lambda pair: f"1 {' '.join(rows(pair[0]))}\n"),
    "line": ("", lambda pair: f"{pair[0]}\n"),
    "line_solution": ("", lambda pair: f"{pair[1]}\n"),
    "line_pair": ("", lambda pair: f"{pair[0]},{pair[1]}\n"),
    "line_note": ("", lambda pair: f"id{pair[1][:3]};{pair[0]};easy # by Zoë\n"),
    "rows": ("", lambda pair: block([*rows(pair[0], blank="."), ""])),
    "rows_touching": ("", lambda pair: block(rows(pair[0], ""))),
    "rows_titled": ("", lambda pair: block(["Another grid", *rows(pair[1], "")])),
    "shown": ("", lambda pair: block([*rows(pair[0], blank=" "), ""])),
    "sheet": ("", lambda pair: block([*rows(pair[0], ",", ""), ""])),
    "drawn": ("", lambda pair: drawn(pair[0])),
    "list": ("", lambda pair: f"{nested(pair[0])}\n"),
    "list_rows": ("", lambda pair: f"grid = {nested(pair[0])}\n".replace("], ", "],\n  ")),
    "csv": ("id,puzzle,solution\n", lambda pair: f'"a, {pair[1][0]}",{pair[0]},{pair[1]}\n'),
    "tsv": ("Quiz\tnote\n", lambda pair: f"{pair[0].replace('.', '0')}\tZoë\n"),
    "semicolons": ("answer;by\n", lambda pair: f"{pair[1]};1,5\n"),
    "jsonl": ("", lambda pair: json.dumps({"n": 1.50, "puzzle": pair[0], "solution": pair[1]}) + "\n"),
    "json_rows": ("", lambda pair: json.dumps({"question": nested(pair[0]), "by": [None]}, indent=1) + "\n"),
}

SAVED: dict[str, Callable[[str], bytes]] = {
    "plain": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf16": lambda text: text.encode("utf-16"),
    "cp1252": lambda text: text.encode("cp1252"),
    "titled": lambda text: f"# week one\nSome puzzles\n\n{text}".rstrip("\n").encode(),
}


def at_last_7(replacement: str) -> Callable[[str], str]:
    return lambda record: re.sub(r"7(?=[^7]*$)", replacement, record)


DAMAGE: dict[str, Callable[[str], str]] = {
    "letter": at_last_7("q"),
    "lost": at_last_7(""),
    "doubled": at_last_7("77"),
    "cut": lambda record: record[: len(record) * 2 // 3].rstrip("\n") + "\n",
}


def write_inputs(folder: Path, run: Callable[[str], str]) -> None:
    """Writes the files. `run` gives the output of a command of the older tools."""

    def write(name: str, content: str | bytes) -> None:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)

    table = run("sudoku-emit -n 300 --seed 1 --minimal --to csv | sudoku-solve").split()[1:]
    pairs = [(row[:81], row[82:]) for row in table]
    for name, (head, layout) in LAYOUTS.items():
        first, second, third = map(layout, pairs[:3])
        for way, save in SAVED.items():
            write(f"made/{name}.{way}", save(head + first + second + third))
        for way, spoil in DAMAGE.items():
            write(f"damaged/{name}.{way}", head + first + spoil(second) + third)
        write(f"long/{name}", head + "".join(map(layout, pairs * 4)))
        write(f"sparse/{name}", head + "".join(layout((thinned(puzzle), solution)) for puzzle, solution in pairs))

    puzzle, solution = pairs[0]
    write("puzzle", block([puzzle]))
    write("puzzles", block([pair[0] for pair in pairs[:40]]))
    write("solutions", block([pair[1] for pair in pairs[:40]]))
    write("minimal", block([pair[0] for pair in pairs]))
    # Several solutions, clashing clues, no solution without a clash, a full grid.
    odd = [solution[:54] + "." * 27, "11" + puzzle[2:], "12345678." + "." * 8 + "9" + "." * 63, solution]
    write("odd", block([puzzle, *odd]))
    # Each cell of a solution in turn: wrong, blank, and swapped with the one before it.
    wrong = [solution[:i] + str(int(solution[i]) % 9 + 1) + solution[i + 1 :] for i in range(81)]
    blank = [solution[:i] + "." + solution[i + 1 :] for i in range(81)]
    swapped = [solution[: i - 1] + solution[i] + solution[i - 1] + solution[i + 1 :] for i in range(1, 81)]
    write("answers", block([solution, puzzle, "." * 81, pairs[1][1], *wrong, *blank, *swapped]))
    write("attempts", block([grid[:i] + puzzle[i:] for i in range(5, 81, 9) for grid in (solution, wrong[i - 1])]))
    write("marks", run("sudoku-cands puzzle"))
    write("pencil", run("sudoku-show --to pencil puzzle"))
    write("columns", block(["a,b,c", f"{puzzle},{solution},{wrong[0]}", f"{pairs[1][0]},,{pairs[1][1]}"]))

    typed = LAYOUTS["typed_solution"][1]
    hand_ins = {"ann": solution, "bob b": wrong[40], "-cy": puzzle, "=di": pairs[1][1], "Ed": blank[3]}
    for name, grid in hand_ins.items():
        write(f"class/{name}.txt", typed((puzzle, grid)))
        write(f"mixed/{name}.txt", typed((puzzle, grid)))
    write("mixed/empty.txt", "")
    write("mixed/short.txt", typed(pairs[0])[:99])
    write("mixed/two.txt", block([solution, wrong[0]]))
    write("mixed/.hidden", "")
    write("nested/a.txt", solution)
    write("nested/b/c.txt", wrong[0])
    for i in range(3):
        write(f"handed/{i}.txt", typed(pairs[i]))
    write("sheets/whole.txt", block([pair[1] for pair in pairs[:3]]))
    write("sheets/part.txt", block([pair[1] for pair in pairs[:2]]))
    write("handouts", block([pair[0] for pair in pairs[:3]]))
