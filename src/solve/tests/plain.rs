//! Plain backtracking: slow, and plainly right.

use crate::Grid;
use crate::grid::{Marks, Puzzle};
use std::ops::ControlFlow;

/// The grid's solutions, up to `limit` of them.
pub(crate) fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    if limit > 0 && !grid.has_clash() {
        let _ = search(*grid, limit, &mut found);
    }
    found
}

fn search(mut grid: Grid, limit: usize, found: &mut Vec<Grid>) -> ControlFlow<()> {
    let marks = grid.candidates();
    let Some(cell) = grid.blanks().min_by_key(|&cell| marks.get(cell).len()) else {
        found.push(grid);
        return if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    };
    marks.get(cell).iter().try_for_each(|digit| {
        grid.set(cell, Some(digit));
        search(grid, limit, found)
    })
}

/// The same under any rules, keeping to the marks if there are any.
pub(crate) fn solutions_under_rules(puzzle: &Puzzle, marks: Option<&Marks>, limit: usize) -> Vec<Puzzle> {
    if limit == 0 || !puzzle.is_sound() {
        return Vec::new();
    }
    let candidates = puzzle.candidates();
    let open = |cell| candidates.get(cell) & marks.map_or(candidates.get(cell), |marks| marks.get(cell));
    let Some(cell) = puzzle.blanks().min_by_key(|&cell| open(cell).len()) else { return vec![puzzle.clone()] };
    let (mut next, mut found) = (puzzle.clone(), Vec::new());
    for digit in open(cell).iter() {
        next.set(cell, Some(digit));
        found.extend(solutions_under_rules(&next, marks, limit - found.len()));
    }
    found
}
