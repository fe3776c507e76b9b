//! Every kind of clue against a plain checker, which is written from the rules as players know them and uses none of
//! the library's constraints.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use sudoku_filters::clues::*;
use sudoku_filters::{Cell, Digit, Puzzle, Request, Rules, Variant, count_solutions, generate};

/// A full grid, and the box or region of each cell.
struct Filled<'a> {
    grid: &'a Puzzle,
    cells: &'a [Cell],
    blocks: &'a [Vec<Cell>],
}

fn apart(a: Cell, b: Cell) -> (usize, usize) {
    (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()))
}

impl Filled<'_> {
    fn value(&self, cell: Cell) -> usize {
        self.grid.get(cell).unwrap().get().into()
    }

    fn values(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| self.value(cell)).collect()
    }

    fn sum(&self, cells: &[Cell]) -> usize {
        self.values(cells).iter().sum()
    }

    /// Whether every two cells that are `related` have values that are `fine`.
    fn all_pairs(&self, related: impl Fn(Cell, Cell) -> bool, fine: impl Fn(usize, usize) -> bool) -> bool {
        let is_fine = |a, b| a >= b || !related(a, b) || fine(self.value(a), self.value(b));
        self.cells.iter().all(|&a| self.cells.iter().all(|&b| is_fine(a, b)))
    }

    fn differ(&self, related: impl Fn(Cell, Cell) -> bool) -> bool {
        self.all_pairs(related, |a, b| a != b)
    }

    fn has_no_repeat(&self, cells: &[Cell]) -> bool {
        self.differ(|a, b| cells.contains(&a) && cells.contains(&b))
    }

    fn keeps(&self, clue: &Clue, all: &[Clue]) -> bool {
        let side = self.blocks.len();
        let block = |cell| self.blocks.iter().position(|block| block.contains(&cell)).unwrap();
        let place = |cell| self.blocks[block(cell)].iter().position(|&at| at == cell);
        let dots = || all.iter().filter_map(|clue| if let Clue::Dot(dot) = clue { Some(dot) } else { None });
        let has_no_dot = |a, b| matches!(apart(a, b), (0, 1) | (1, 0)) && dots().all(|dot| dot.cells != [a, b]);
        match clue {
            Clue::Diagonal(which) => {
                let falling = self.differ(|a, b| a.row() == a.column() && b.row() == b.column());
                let rising = self.differ(|a, b| [a, b].iter().all(|at| at.row() + at.column() == side - 1));
                (falling || *which == Diagonal::Rising) && (rising || *which == Diagonal::Falling)
            }
            Clue::DisjointGroups(_) => self.differ(|a, b| place(a) == place(b)),
            Clue::ExtraRegion(region) => self.has_no_repeat(&region.cells),
            Clue::AntiKnight(_) => self.differ(|a, b| matches!(apart(a, b), (1, 2) | (2, 1))),
            Clue::AntiKing(_) => self.differ(|a, b| apart(a, b) == (1, 1)),
            Clue::NonConsecutive(_) => self.all_pairs(has_no_dot, |a, b| a.abs_diff(b) != 1),
            Clue::Clones(clones) => self.values(&clones.cells) == self.values(&clones.copies),
            Clue::Cage(cage) => {
                self.has_no_repeat(&cage.cells) && cage.sum.is_none_or(|sum| sum == self.sum(&cage.cells))
            }
            Clue::Arrow(arrow) => {
                self.values(&arrow.bulb).iter().fold(0, |n, digit| 10 * n + digit) == self.sum(&arrow.shaft)
            }
            Clue::RegionSum(line) => {
                let sums: Vec<usize> =
                    line.cells.chunk_by(|&a, &b| block(a) == block(b)).map(|it| self.sum(it)).collect();
                sums.iter().all(|&sum| sum == sums[0])
            }
            Clue::Palindrome(line) => self.values(&line.cells).into_iter().rev().eq(self.values(&line.cells)),
            Clue::Thermo(line) => self.values(&line.cells).is_sorted_by(|a, b| a < b),
            Clue::Renban(line) => {
                let mut values = self.values(&line.cells);
                values.sort_unstable();
                values.is_sorted_by(|a, b| a + 1 == *b)
            }
            Clue::Whisper(line) => {
                self.values(&line.cells).is_sorted_by(|a, b| a.abs_diff(*b) >= line.gap.unwrap_or(side.div_ceil(2)))
            }
            Clue::Parity(shape) => (self.value(shape.cell) % 2 == 1) == shape.is_odd,
            Clue::LittleKiller(clue) => {
                let falls = matches!(clue.direction, Direction::DownRight | Direction::UpLeft);
                let line = |at: &Cell| if falls { at.row() + side - at.column() } else { at.row() + at.column() };
                self.cells.iter().filter(|at| line(at) == line(&clue.first)).map(|&at| self.value(at)).sum::<usize>()
                    == clue.sum
            }
            Clue::Xv(mark) => self.sum(&mark.cells) == mark.sum,
            Clue::NegativeXv(_) => {
                let is_marked = |a, b| all.iter().any(|clue| matches!(clue, Clue::Xv(mark) if mark.cells == [a, b]));
                self.all_pairs(
                    |a, b| matches!(apart(a, b), (0, 1) | (1, 0)) && !is_marked(a, b),
                    |a, b| a + b != 5 && a + b != 10,
                )
            }
            Clue::Dot(dot) => match (dot.relation, dot.cells.map(|cell| self.value(cell))) {
                (Relation::Difference(by), [a, b]) => a + by == b || b + by == a,
                (Relation::Ratio(by), [a, b]) => a * by == b || b * by == a,
            },
            Clue::NegativeRatio(_) => {
                let used: Vec<usize> = dots()
                    .filter_map(|dot| if let Relation::Ratio(by) = dot.relation { Some(by) } else { None })
                    .collect();
                let ratios = if used.is_empty() { vec![2] } else { used };
                self.all_pairs(has_no_dot, |a, b| ratios.iter().all(|by| a * by != b && b * by != a))
            }
            _ => panic!("no plain checker for {clue:?}"),
        }
    }
}

/// Whether a full grid, which is right in its rows, columns and boxes, keeps all the clues of these rules.
fn keeps_all(grid: &Puzzle, rules: &Rules) -> bool {
    let cells: Vec<Cell> = rules.cells().collect();
    let blocks: Vec<Vec<Cell>> =
        rules.houses().skip(2 * rules.side()).take(rules.side()).map(|it| it.1.to_vec()).collect();
    rules.clues().iter().all(|clue| Filled { grid, cells: &cells, blocks: &blocks }.keeps(clue, rules.clues()))
}

fn under(rules: &Rules, digits: &Puzzle) -> Puzzle {
    let mut puzzle = Puzzle::empty(rules);
    digits.givens().for_each(|(cell, digit)| puzzle.set(cell, Some(digit)));
    puzzle
}

const KINDS: usize = 20;

/// A clue that may or may not make sense. Its cells need not touch.
fn any_clue(kind: usize, side: usize, rng: &mut ChaCha8Rng) -> Clue {
    let mut cells: Vec<Cell> = Rules::plain(side).unwrap().cells().collect();
    cells.shuffle(rng);
    let (count, small, flip) = (rng.random_range(2..=4), rng.random_range(1..=3), rng.random_bool(0.5));
    let (line, first) = (cells[..count].to_vec(), cells[0]);
    let edge = [first, *cells.iter().find(|&&other| matches!(apart(first, other), (0, 1) | (1, 0))).unwrap()];
    let direction =
        [Direction::DownLeft, Direction::DownRight, Direction::UpLeft, Direction::UpRight][rng.random_range(0..4)];
    match kind {
        0 => [Diagonal::Both, Diagonal::Falling, Diagonal::Rising][small - 1].into(),
        1 => DisjointGroups.into(),
        2 => ExtraRegion { cells: line }.into(),
        3 => AntiKnight.into(),
        4 => AntiKing.into(),
        5 => NonConsecutive.into(),
        6 => Clones { cells: cells[..small].to_vec(), copies: cells[4..4 + small].to_vec() }.into(),
        7 => Cage { sum: flip.then(|| rng.random_range(3..3 * side)), cells: line }.into(),
        8 => Arrow { bulb: vec![first], shaft: line[1..].to_vec() }.into(),
        9 => Arrow { bulb: cells[..2].to_vec(), shaft: cells[2..4 + count].to_vec() }.into(),
        10 => RegionSum { cells: cells[..count + 1].to_vec() }.into(),
        11 => Palindrome { cells: line }.into(),
        12 => Thermo { cells: line }.into(),
        13 => Renban { cells: line }.into(),
        14 => Whisper { gap: flip.then_some(small), cells: line }.into(),
        15 => Parity { is_odd: !flip, cell: first }.into(),
        16 => LittleKiller { sum: rng.random_range(2..3 * side), first, direction }.into(),
        17 => Xv { cells: edge, sum: if flip { 5 } else { 10 } }.into(),
        18 => Dot { relation: if flip { Relation::Ratio(small) } else { Relation::Difference(small) }, cells: edge }
            .into(),
        _ if flip => NegativeRatio.into(),
        _ => NegativeXv.into(),
    }
}

/// A plain puzzle with some hundreds of solutions at most.
fn loose_puzzle(side: usize, rng: &mut ChaCha8Rng) -> Puzzle {
    let mut puzzle =
        generate(&Request::default().size(side).blanks(0), rng.random(), 0..1).unwrap().next().unwrap().unwrap();
    let mut cells: Vec<Cell> = puzzle.rules().cells().collect();
    cells.shuffle(rng);
    for cell in cells {
        let before = puzzle.clone();
        puzzle.set(cell, None);
        if count_solutions(&puzzle, 301) > 300 {
            return before;
        }
    }
    puzzle
}

#[test]
fn the_solver_the_verdict_and_the_candidates_agree_with_a_plain_checker_of_each_rule() {
    let (rng, mut telling) = (&mut ChaCha8Rng::seed_from_u64(81), [0; KINDS]);
    for side in [4, 6, 6, 6, 8, 9, 12] {
        let loose = loose_puzzle(side, rng);
        let grids = loose.solutions(usize::MAX);
        for kind in (0..KINDS).cycle().take(if side > 6 { 2 } else { 8 } * KINDS) {
            let others: Vec<usize> = (0..rng.random_range(0..3)).map(|_| rng.random_range(6..KINDS)).collect();
            let clues = [kind].into_iter().chain(others).map(|kind| any_clue(kind, side, rng));
            let Ok(rules) = Rules::new(side, clues.collect()) else { continue };
            let (puzzle, mut kept) = (under(&rules, &loose), Vec::new());
            for grid in grids.iter().map(|grid| under(&rules, grid)) {
                assert_eq!(grid.is_solved(), keeps_all(&grid, &rules), "{grid}");
                assert_eq!(
                    grid.is_solved(),
                    grid.clashes().next().is_none() && grid.broken_clues().is_empty(),
                    "{grid}"
                );
                kept.extend(grid.is_solved().then_some(grid));
            }
            assert_eq!(
                (count_solutions(&puzzle, u64::MAX), puzzle.solutions(usize::MAX)),
                (kept.len() as u64, kept.clone()),
                "{puzzle}"
            );
            let marks = puzzle.candidates();
            let is_marked = |cell, digit: Option<Digit>| marks.get(cell).contains(digit.unwrap());
            assert!(kept.iter().all(|grid| puzzle.blanks().all(|cell| is_marked(cell, grid.get(cell)))), "{puzzle}");
            telling[kind] += usize::from(!kept.is_empty() && kept.len() < grids.len());
        }
    }
    // Rules for the whole board seldom leave any of a few hundred grids. The generator's test covers those.
    assert!(telling[6..KINDS - 1].iter().all(|&count| count > 0), "{telling:?}");
}

#[test]
fn the_puzzles_of_every_new_variant_have_one_solution_that_the_plain_checker_accepts() {
    for &variant in Variant::ALL.iter().filter(|variant| !matches!(variant, Variant::Jigsaw | Variant::Windoku)) {
        for side in [6, 9] {
            let puzzle =
                generate(&Request::default().size(side).variant(variant), 1, 0..1).unwrap().next().unwrap().unwrap();
            let solutions = puzzle.solutions(2);
            assert!(puzzle.rules().has(variant) && solutions.len() == 1, "{puzzle}");
            assert!(keeps_all(&solutions[0], puzzle.rules()), "{puzzle}");
        }
    }
}
