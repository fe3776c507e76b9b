//! Plain backtracking: slow, and plainly right.

use crate::Grid;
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
