//! Solutions that look nearly right and are wrong in just one way, to test programs that check them.

use crate::grid::{Cell, House, HouseKind, Puzzle};
use crate::random::{Purpose, Random};
use crate::{Digit, DigitSet};

/// What is wrong with a grid.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Flaw {
    /// One digit.
    Cell,
    /// Two rows, while every column and box is right.
    Rows,
    Columns,
    Boxes,
    /// Digits repeat, though every house has the right sum.
    Sums,
    /// One cell is empty.
    Blank,
}

impl Flaw {
    pub const NAMED: [(&str, Flaw); 6] = [
        ("cell", Flaw::Cell),
        ("rows", Flaw::Rows),
        ("columns", Flaw::Columns),
        ("boxes", Flaw::Boxes),
        ("sums", Flaw::Sums),
        ("blank", Flaw::Blank),
    ];
}

/// The solution with a flaw, at a place that the seed and the index choose. Its rules must have boxes and no more.
pub(crate) fn spoil(solution: &Puzzle, flaw: Flaw, seed: u64, index: u64) -> Puzzle {
    let (rules, random) = (solution.rules(), &mut Random::new(seed, Purpose::Flaw, index));
    let cell = rules.cell(random.below(rules.area()));
    let in_its_box = |keep: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
        let is_mate = |&other: &Cell| other != cell && rules.block_of(other) == rules.block_of(cell);
        rules.cells().filter(is_mate).filter(|&other| keep(other)).collect()
    };
    let swapped = |other| changed(solution, [(cell, solution.get(other)), (other, solution.get(cell))]);
    match flaw {
        Flaw::Blank => changed(solution, [(cell, None)]),
        Flaw::Cell => changed(solution, [(cell, solution.get(random.pick(&in_its_box(&|_| true))))]),
        Flaw::Rows => swapped(random.pick(&in_its_box(&|other| other.column() == cell.column()))),
        Flaw::Columns => swapped(random.pick(&in_its_box(&|other| other.row() == cell.row()))),
        Flaw::Boxes => break_boxes(solution, random),
        Flaw::Sums => std::iter::repeat_with(|| shift_corners(solution, random)).flatten().next().expect("no end"),
    }
}

fn changed(puzzle: &Puzzle, changes: impl IntoIterator<Item = (Cell, Option<Digit>)>) -> Puzzle {
    let mut changed = puzzle.clone();
    changes.into_iter().for_each(|(cell, digit)| changed.set(cell, digit));
    changed
}

/// Tries to raise two opposite corners of a rectangle, and lower the other two as much.
fn shift_corners(solution: &Puzzle, random: &mut Random) -> Option<Puzzle> {
    let rules = solution.rules();
    let [top, bottom, left, right, step] = [(); 5].map(|()| random.below(rules.side()));
    let raised = [Cell::at(top, left), Cell::at(bottom, right)].map(|cell| (cell, step as isize));
    let lowered = [Cell::at(top, right), Cell::at(bottom, left)].map(|cell| (cell, -(step as isize)));
    let mut shifted = solution.clone();
    for (cell, step) in raised.into_iter().chain(lowered) {
        let value = usize::from(shifted.get(cell)?.get()).checked_add_signed(step)?;
        shifted.set(cell, Some(rules.digit(value)?));
    }
    let adds_up = rules.houses().all(|(_, cells)| shifted.total(cells) == solution.total(cells));
    (adds_up && !shifted.is_solved()).then_some(shifted)
}

/// The smallest change, of some that keep rows and columns right, that breaks a box.
fn break_boxes(solution: &Puzzle, random: &mut Random) -> Puzzle {
    let (rules, side) = (solution.rules(), solution.rules().side());
    let mut tries: Vec<Puzzle> = (0..8 * side).map(|_| swap_digits(solution, random)).collect();
    // In a small grid, that may never break a box. One of these swaps of rows always does.
    let swap_rows = |row: usize| {
        let moved = |column| {
            [(0, row), (row, 0)].map(|(to, from)| (Cell::at(to, column), solution.get(Cell::at(from, column))))
        };
        changed(solution, (0..side).flat_map(moved))
    };
    tries.extend((1..side).map(swap_rows));
    tries.retain(|grid| !grid.is_solved());

    // A hasty checker looks only at the boxes on the diagonal, so one grid in three leaves those whole.
    let spared = rules.boxes().filter(|_| random.below(3) == 0).map_or(Vec::new(), |(rows, columns)| {
        (0..rows.min(columns)).map(|band| House { kind: HouseKind::Box, number: (band * (rows + 1)) as u8 }).collect()
    });
    let is_whole = |grid: &Puzzle, house| {
        rules.cells_of(house).iter().filter_map(|&cell| grid.get(cell)).collect::<DigitSet>() == rules.digits()
    };
    let breaks_spared = |grid: &Puzzle| !spared.iter().all(|&house| is_whole(grid, house));
    let changes = |grid: &Puzzle| grid.values().iter().zip(solution.values()).filter(|(a, b)| a != b).count();
    tries.into_iter().min_by_key(|grid| (breaks_spared(grid), changes(grid))).expect("a swap of rows breaks a box")
}

/// Swaps two digits along a cycle that goes by turns through a row and a column.
fn swap_digits(solution: &Puzzle, random: &mut Random) -> Puzzle {
    let rules = solution.rules();
    let start = rules.cell(random.below(rules.area()));
    let digits = [solution.get(start), rules.digit(1 + random.below(rules.side()))];
    let (mut swapped, mut cell) = (solution.clone(), start);
    loop {
        let row = cell.row();
        let mut along = (0..rules.side()).map(|column| Cell::at(row, column));
        let mate = along.find(|&mate| solution.get(mate) == digits[1]).unwrap_or(start);
        swapped.set(cell, digits[1]);
        swapped.set(mate, digits[0]);
        let mut down = (0..rules.side()).map(|row| Cell::at(row, mate.column()));
        cell = down.find(|&next| solution.get(next) == digits[0]).unwrap_or(start);
        if cell == start {
            return swapped;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{SOLUTION, puzzle};
    use std::collections::BTreeSet;

    fn spoiled(flaw: Flaw) -> impl Iterator<Item = Puzzle> {
        let six = "123456456123231564564231312645645312";
        let solutions = [puzzle(SOLUTION, "9x9"), puzzle("1234341221434321", "4x4"), puzzle(six, "6x6")];
        solutions.into_iter().flat_map(move |solution| (0..100).map(move |index| spoil(&solution, flaw, 1, index)))
    }

    fn broken_houses(grid: &Puzzle) -> Vec<House> {
        grid.rules().houses().map(|house| house.0).filter(|&house| !is_whole(grid, house)).collect()
    }

    fn is_whole(puzzle: &Puzzle, house: House) -> bool {
        let digits: DigitSet = puzzle.rules().cells_of(house).iter().filter_map(|&cell| puzzle.get(cell)).collect();
        digits == puzzle.rules().digits()
    }

    #[test]
    fn a_flaw_in_rows_columns_or_boxes_leaves_the_other_two_kinds_right_and_falls_anywhere() {
        use HouseKind::{Box, Column, Row};
        for (flaw, kind) in [(Flaw::Rows, Row), (Flaw::Columns, Column), (Flaw::Boxes, Box)] {
            let broken: Vec<Vec<House>> = spoiled(flaw).map(|grid| broken_houses(&grid)).collect();
            assert!(broken.iter().all(|houses| !houses.is_empty()));
            let all: BTreeSet<House> = broken.into_iter().flatten().collect();
            assert!(all.into_iter().eq((0..9).map(|number| House { kind, number })));
        }
    }

    #[test]
    fn some_grids_with_broken_boxes_are_right_in_the_boxes_on_the_diagonal() {
        let spares = |grid: &Puzzle| broken_houses(grid).iter().all(|house| house.number % 4 != 0);
        assert!(spoiled(Flaw::Boxes).take(100).filter(spares).count() > 15);
    }

    #[test]
    fn a_wrong_or_blank_cell_breaks_just_its_three_houses() {
        assert!(spoiled(Flaw::Cell).all(|grid| grid.is_full() && broken_houses(&grid).len() == 3));
        assert!(spoiled(Flaw::Blank).all(|grid| grid.blanks().count() == 1 && grid.is_sound()));
    }

    #[test]
    fn a_flaw_in_sums_repeats_digits_though_every_house_adds_up() {
        for grid in spoiled(Flaw::Sums) {
            let sum: usize = (1..=grid.rules().side()).sum();
            assert!(
                grid.is_full() && !grid.is_sound() && grid.rules().houses().all(|house| grid.total(house.1) == sum)
            );
        }
    }
}
