//! The assignment's recipe: swap rows and columns of a base grid, then blank 25 cells. Other sizes get the same share.

use crate::grid::{Puzzle, Rules};
use crate::random::Random;
use crate::solve::{Problem, Solver};
use std::ops::RangeInclusive;

const SWAPS: RangeInclusive<usize> = 50..=100;

/// The blanks of a classic puzzle.
const BLANKS: usize = 25;

/// The base grid of some boxes. For the classic ones its first column is 1 4 7 2 5 8 3 6 9.
pub(super) struct Base {
    rules: Rules,
    /// Each row counts up from its first value, and wraps round to 1.
    values: [[u8; 16]; 16],
    /// For the rows and then the columns: 0 or 1 to tell which, the line, and the next line in its band or stack.
    swaps: Vec<[u8; 3]>,
}

impl Base {
    /// The base grid, if the rules have boxes.
    pub fn new(rules: &Rules) -> Option<Base> {
        let (side, (rows, columns)) = (rules.side(), rules.boxes()?);
        let value = |row: usize, column: usize| ((row % rows * columns + row / rows + column) % side + 1) as u8;
        let values = std::array::from_fn(|row| std::array::from_fn(|column| value(row, column)));
        let swap = |way: usize, line: usize| {
            let group = [rows, columns][way];
            [way, line, line / group * group + (line + 1) % group].map(|number| number as u8)
        };
        let swaps = (0..2 * side).map(|choice| swap(choice / side, choice % side)).collect();
        Some(Base { rules: rules.clone(), values, swaps })
    }

    /// The grid after 50 to 100 swaps, each of two rows of one band or two columns of one stack.
    pub fn swapped(&self, random: &mut Random) -> Puzzle {
        let mut orders = [std::array::from_fn(|line| line as u8); 2];
        for _ in 0..SWAPS.start() + random.below(SWAPS.count()) {
            let [way, line, next] = random.pick(&self.swaps);
            orders[usize::from(way % 2)].swap(usize::from(line % 16), usize::from(next % 16));
        }
        self.in_order(&orders[0], &orders[1])
    }

    fn in_order(&self, rows: &[u8; 16], columns: &[u8; 16]) -> Puzzle {
        let (side, mut values) = (self.rules.side(), [0; 256]);
        for (line, &row) in values.chunks_exact_mut(side).zip(&rows[..side]) {
            let row = &self.values[usize::from(row % 16)];
            line.iter_mut().zip(columns).for_each(|(value, &column)| *value = row[usize::from(column % 16)]);
        }
        Puzzle::from_values(&self.rules, &values[..side * side])
    }
}

/// Blanks some cells of each solution, and draws the blanks again until the puzzle has no other.
pub(super) fn blank_each(mut solutions: Vec<Option<(Puzzle, Random)>>) -> Vec<Option<Puzzle>> {
    let (mut puzzles, mut solver) = (vec![None; solutions.len()], Solver::default());
    let mut pending: Vec<_> =
        solutions.iter_mut().zip(&mut puzzles).filter_map(|(it, to)| Some((it.as_mut()?, to))).collect();
    while !pending.is_empty() {
        let drawn = pending.iter_mut().map(|((solution, random), puzzle)| &*puzzle.insert(blanked(solution, random)));
        let mut counts = solver.count_each(&drawn.map(Problem::from).collect::<Vec<_>>(), 2).into_iter();
        pending.retain(|_| counts.next() != Some(1));
    }
    puzzles
}

fn blanked(solution: &Puzzle, random: &mut Random) -> Puzzle {
    let (rules, area, mut values) = (solution.rules(), solution.values().len(), [0; 256]);
    values[..area].copy_from_slice(solution.values());
    let mut filled: [u8; 256] = std::array::from_fn(|place| place as u8);
    for last in (area - (area * BLANKS + 81 / 2) / 81..area).rev() {
        filled.swap(last, random.below(last + 1));
        values[usize::from(filled[last])] = 0;
    }
    Puzzle::from_values(rules, &values[..area])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Grid;
    use crate::generate::tests::is_swapped_base;
    use crate::random::Purpose;
    use crate::samples::{SOLUTION, grid, rules};
    use crate::solve::plain;
    use std::collections::HashSet;

    const IN_ORDER: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

    fn base_in_order(rows: [u8; 9], columns: [u8; 9]) -> Grid {
        let [rows, columns] = [rows, columns].map(|order| std::array::from_fn(|line| order[line % 9]));
        *Base::new(Rules::classic()).unwrap().in_order(&rows, &columns).classic().unwrap()
    }

    fn random(index: u64) -> Random {
        Random::new(1, Purpose::Puzzle(0), index)
    }

    #[test]
    fn the_base_grid_is_the_one_in_the_assignment() {
        let rows = "123456789 456789123 789123456 234567891 567891234 891234567 345678912 678912345 912345678";
        assert_eq!(base_in_order(IN_ORDER, IN_ORDER), grid(&rows.replace(' ', "")));
    }

    #[test]
    fn the_swaps_move_rows_only_within_a_band_and_columns_only_within_a_stack() {
        let base = Base::new(Rules::classic()).unwrap();
        let grids: HashSet<Grid> = (0..500).map(|i| *base.swapped(&mut random(i)).classic().unwrap()).collect();
        assert!(grids.len() > 490 && grids.iter().all(is_swapped_base));
        assert!(!is_swapped_base(&grid(SOLUTION)));
        assert!(!is_swapped_base(&base_in_order(IN_ORDER, [3, 4, 5, 0, 1, 2, 6, 7, 8])));
    }

    #[test]
    fn every_shape_of_box_has_a_base_grid_and_the_same_share_of_blanks() {
        for (kind, blanks) in [("4x4", 5), ("6x6", 11), ("6x6+boxes:3x2", 11), ("12x12+boxes:2x6", 44), ("16x16", 79)] {
            let solution = Base::new(&rules(kind)).unwrap().swapped(&mut random(0));
            assert!(solution.is_solved() && blanked(&solution, &mut random(0)).blanks().count() == blanks, "{kind}");
        }
    }

    #[test]
    fn blanks_that_leave_two_solutions_are_drawn_again() {
        let solution = base_in_order(IN_ORDER, IN_ORDER);
        let puzzles = blank_each((0..300).map(|i| Some((solution.into(), random(i)))).collect());
        let puzzles: Vec<Puzzle> = puzzles.into_iter().map(Option::unwrap).collect();
        let redrawn = (0..).zip(&puzzles).filter(|&(i, puzzle)| *puzzle != blanked(&solution.into(), &mut random(i)));
        assert!(redrawn.count() > 3);
        let mut grids = puzzles.iter().map(|puzzle| puzzle.classic().unwrap());
        assert!(grids.all(|puzzle| puzzle.blanks().count() == 25 && plain::solutions(puzzle, 2) == [solution]));
    }
}
