//! Solving under any rules.

use crate::grid::Puzzle;
use crate::{Solutions, solve};

/// Up to `limit` of a puzzle's solutions.
pub(crate) fn solutions_of(puzzle: &Puzzle, limit: usize) -> Vec<Puzzle> {
    match puzzle.classic().map(solve) {
        Some(Solutions::None) => return Vec::new(),
        Some(Solutions::One(solution)) => return vec![solution.into()],
        _ => {}
    }
    let mut found = Vec::new();
    search(&mut puzzle.clone(), limit, &mut found);
    found
}

fn search(puzzle: &mut Puzzle, limit: usize, found: &mut Vec<Puzzle>) {
    if found.len() >= limit || !puzzle.is_sound() {
        return;
    }
    let marks = puzzle.candidates();
    let Some(square) = puzzle.blanks().min_by_key(|&square| marks.get(square).len()) else {
        return found.push(puzzle.clone());
    };
    for digit in marks.get(square).iter() {
        puzzle.set(square, Some(digit));
        search(puzzle, limit, found);
    }
    puzzle.set(square, None);
}
