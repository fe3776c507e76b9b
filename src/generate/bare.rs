//! Killers with no given at all.

use crate::grid::{Cell, Cells, Puzzle};
use crate::solve::{Problem, Solver};

/// Whether the rules of a solution, alone, allow no other.
///
/// A second solution mostly differs in two digits only, or on a large board in half of it. It is far quicker to look
/// for those first.
pub(super) fn suffice(solution: &Puzzle) -> bool {
    let (rules, side, mut solver) = (solution.rules(), solution.rules().side(), Solver::default());
    let mut are_proper = |puzzles: &[Puzzle]| {
        solver.count_each(&puzzles.iter().map(Problem::from).collect::<Vec<_>>(), 2).iter().all(|&count| count == 1)
    };
    let half = |start: usize, line: fn(Cell) -> usize| {
        let mut puzzle = solution.clone();
        rules.cells().filter(|&cell| (line(cell) + start) % side < side / 2).for_each(|cell| puzzle.set(cell, None));
        puzzle
    };
    let halves = (0..side).step_by(2).flat_map(|start| [half(start, Cell::row), half(start, Cell::column)]);
    !has_swap(solution)
        && (side <= 10 || are_proper(&halves.collect::<Vec<_>>()))
        && are_proper(&[Puzzle::empty(rules)])
}

/// Whether two digits can change places in some of the cages that hold both.
fn has_swap(solution: &Puzzle) -> bool {
    let (rules, values) = (solution.rules(), solution.values());
    // For each digit: its cells, and the cells of its cages.
    let mut digits = [(Cells::NONE, Cells::NONE); 17];
    for cage in rules.distinct_sums().iter().map(|sum| rules.places(&sum.cells)) {
        for place in cage.iter() {
            let (cells, caged) = &mut digits[usize::from(values[place])];
            (*cells, *caged) = (*cells | Cells::from_iter([place]), *caged | cage);
        }
    }
    (1..=rules.side()).flat_map(|a| (1..a).map(move |b| (a, b))).any(|(a, b)| {
        let both = digits[a].0 | digits[b].0;
        let mut free = both & digits[a].1 & digits[b].1;
        // A cell must stay if it sees one that does.
        while let Some(held) = free.iter().find(|&place| !(rules.peers(place) & both).is_within(free)) {
            free -= Cells::from_iter([held]);
        }
        let swapped = |(place, &value)| if free.contains(place) { (a + b) as u8 - value } else { value };
        !free.is_empty()
            && Puzzle::from_values(rules, &values.iter().enumerate().map(swapped).collect::<Vec<_>>()).is_solved()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Request, Variant, count_solutions, generate};

    #[test]
    fn the_short_cuts_reject_many_killers_and_only_those_with_a_second_solution() {
        for side in [4, 6, 9] {
            let request = Request::default().size(side).variant(Variant::Killer).blanks(0);
            let solutions: Vec<Puzzle> = generate(&request, 1, 0..60).unwrap().map(Result::unwrap).collect();
            assert!(solutions.iter().all(|it| suffice(it) == (count_solutions(Puzzle::empty(it.rules()), 2) == 1)));
            assert!(solutions.iter().filter(|it| has_swap(it)).count() > 10);
        }
    }
}
