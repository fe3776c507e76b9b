#!/usr/bin/env python3
"""Compare the working tree's tools and scripts with those of a commit: the same command must give the same status and
the same standard output.

The commands are in tests/release/commands.txt, and the intended differences in tests/release/differences.txt. The
status is 0 if the two agree, and 1 if a difference is not listed or a listed one does not occur.
"""

import argparse
import difflib
import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from compare_inputs import write_inputs

ROOT = Path(__file__).resolve().parent.parent
LISTS = ROOT / "tests" / "release"
TROUBLE = 2
SECONDS = 120


class Result(NamedTuple):
    status: int
    out: bytes
    err: bytes


class Side(NamedTuple):
    tools: Path
    scripts: Path

    def run(self, command: str, folder: Path) -> Result:
        path = os.pathsep.join([str(self.tools), str(self.scripts), os.environ["PATH"]])
        with subprocess.Popen(
            ["sh", "-c", command],
            cwd=folder,
            env={"PATH": path, "LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        ) as shell:
            try:
                out, err = shell.communicate(timeout=SECONDS)
            except subprocess.TimeoutExpired:
                os.killpg(shell.pid, signal.SIGKILL)
                return Result(-1, b"", b"did not end")
        return Result(shell.returncode, out, err)


def extends(old: object, new: object) -> bool:
    """Whether two JSON values are the same, but for keys that the new one adds."""
    if isinstance(old, dict) and isinstance(new, dict):
        kept = [key for key in new if key in old]
        return kept == list(old) and all(extends(old[key], new[key]) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(extends, old, new))
    return type(old) is type(new) and old == new


def only_adds_keys(old: Result, new: Result) -> bool:
    def value(line: bytes) -> object:
        try:
            return json.loads(line)
        except ValueError:
            return line

    before, after = ([value(line) for line in side.out.splitlines()] for side in (old, new))
    return old.status == new.status and extends(before, after)


# A listed difference counts only if it is of its kind. No kind covers a crash or a hang.
KINDS: dict[str, Callable[[Result, Result], bool]] = {
    "corrected": lambda old, new: True,
    "readable": lambda old, new: old.status == TROUBLE and new.status < TROUBLE,
    "message": lambda old, new: old.status == new.status == TROUBLE,
    "key": only_adds_keys,
    "picture": lambda old, new: old.status == new.status and bool(new.out),
}


class Intended(NamedTuple):
    kind: str
    pattern: str

    def covers(self, command: str, old: Result, new: Result) -> bool:
        ended = 0 <= new.status <= TROUBLE
        return ended and bool(re.search(self.pattern, command)) and KINDS[self.kind](old, new)


def entries(name: str) -> list[str]:
    lines = (LISTS / name).read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def intended_differences() -> Iterator[Intended]:
    """Each is a line `KIND: REASON`, with its patterns indented below it."""
    kind = ""
    for line in entries("differences.txt"):
        if line.startswith(" "):
            yield Intended(kind, line.strip())
        else:
            kind, _, reason = line.partition(": ")
            if kind not in KINDS or not reason:
                sys.exit(f"differences.txt: expected KIND: REASON, found {line!r}")


def expand(line: str, folder: Path) -> Iterator[str]:
    """Every command that a line's `{a,b}` stand for. A choice with a `*` stands for the files that it matches."""

    def choices(text: str) -> Iterator[str]:
        for choice in text.split(","):
            if "*" not in choice:
                yield choice
                continue
            for path in sorted(folder.glob(choice)):
                if path.suffix != ".want" and path.stem not in ("INDEX", "MESSAGES"):
                    yield str(path.relative_to(folder))

    parts = re.split(r"\{([^{}]*)\}", line)
    options = [list(choices(part)) if i % 2 else [part] for i, part in enumerate(parts)]
    return (" ".join("".join(words).split()) for words in itertools.product(*options))


def untried_options(old: Side, commands: list[str], folder: Path) -> Iterator[str]:
    for tool in sorted(path.name for path in old.tools.glob("sudoku-*") if not path.suffix):
        tried = {word for command in commands if tool in command for word in command.split()}
        usage = old.run(f"{tool} --help", folder).out.decode()
        for names in re.findall(r"^ {4,8}(?:(-\w), )?(--[\w-]+)", usage, re.MULTILINE):
            yield from (f"{tool} {name}" for name in names if name and name not in tried)


def describe(command: str, old: Result, new: Result) -> str:
    def lines(output: bytes) -> list[str]:
        return output.decode(errors="backslashreplace").split("\n")

    changes = list(difflib.unified_diff(lines(old.out)[:5000], lines(new.out)[:5000], n=0, lineterm=""))[2:]
    changes = [line for sign in "-+" for line in [change for change in changes if change[0] == sign][:3]]
    messages = [f"{name} {lines(side.err)[0]}" for name, side in [("old:", old), ("new:", new)] if side.err]
    shown = [f"status {old.status}, now {new.status}", *changes, *messages]
    return "\n    ".join([f"DIFFERS: {command}", *(ascii(line[:200])[1:-1] for line in shown)])


def build(source: Path, target: Path) -> Path:
    subprocess.run(["cargo", "build", "--locked", "--bins", "--target-dir", target], cwd=source, check=True)
    return target / "debug"


def compare(args: argparse.Namespace, scratch: Path) -> bool:
    source, folder = scratch / "source", args.keep or scratch / "input"
    source.mkdir()
    archive = subprocess.check_output(["git", "archive", args.commit], cwd=ROOT)
    subprocess.run(["tar", "-xm", "-C", source], input=archive, check=True)
    target = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
    old = Side(args.old or build(source, target / "compare"), source / "scripts")
    new = Side(args.new or build(ROOT, target), ROOT / "scripts")

    for tree, name in itertools.product([source, ROOT], ["formats", "assignment"]):
        shutil.copytree(tree / "tests" / "data" / name, folder / name, dirs_exist_ok=True)
    shutil.copytree(old.scripts, folder / "released", dirs_exist_ok=True)
    if args.files:
        shutil.copytree(args.files, folder / "formats", dirs_exist_ok=True)
    write_inputs(folder, lambda command: old.run(command, folder).out.decode())

    commands = list(dict.fromkeys(command for line in entries("commands.txt") for command in expand(line, folder)))
    faults = [f"NOT TRIED: {option}" for option in untried_options(old, commands, folder)]
    commands = [command for command in commands if re.search(args.only, command)]
    intended, seen, listed = list(intended_differences()), set(), 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda command: (old.run(command, folder), new.run(command, folder)), commands)
        for command, (before, after) in zip(commands, results):
            if (before.status, before.out) == (after.status, after.out):
                continue
            reasons = {entry for entry in intended if entry.covers(command, before, after)}
            seen |= reasons
            listed += bool(reasons)
            if not reasons:
                faults.append(describe(command, before, after))
            elif args.listed:
                print(describe(command, before, after).replace("DIFFERS", "listed", 1))
    if not args.only:
        faults += [f"NO LONGER DIFFERS: {entry.kind}: {entry.pattern}" for entry in intended if entry not in seen]
    print(*faults, f"{len(commands)} commands: {listed} listed differences, {len(faults)} faults", sep="\n")
    return not faults


def main() -> None:
    def folder(name: str) -> Path:
        return Path(name).resolve()

    def tools(name: str) -> Path:
        if not (folder(name) / "sudoku-show").is_file():
            raise argparse.ArgumentTypeError(f"{name} has no sudoku-show")
        return folder(name)

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", help="the commit to compare with")
    parser.add_argument("--old", type=tools, metavar="DIR", help="the commit's binaries, instead of building them")
    parser.add_argument("--new", type=tools, metavar="DIR", help="the working tree's binaries, likewise")
    parser.add_argument("--only", default="", metavar="REGEX", help="run only the commands that match")
    parser.add_argument("--files", type=folder, metavar="DIR", help="also read the files in this folder's folders")
    parser.add_argument("--keep", type=folder, metavar="DIR", help="keep the input here, to repeat a command by hand")
    parser.add_argument("--listed", action="store_true", help="show the listed differences too")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if compare(args, Path(scratch)) else 1)


if __name__ == "__main__":
    main()
