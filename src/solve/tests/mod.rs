//! What the tests of both solvers use.

pub(crate) mod plain;

use super::{Problem, Solver};
use crate::{Grid, Puzzle};
use fearless_simd::Level;
use std::ops::ControlFlow;

/// Every level of vectors that this CPU has.
pub(super) fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse2().map(Level::Sse2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
    }
    levels.sort_by_key(|level| format!("{level:?}"));
    levels.dedup_by_key(|level| format!("{level:?}"));
    levels
}

pub(super) fn count_each(puzzles: &[Grid], limit: u64) -> Vec<u64> {
    super::search(Level::new(), super::Puzzles::Plain(puzzles), limit, 0, &mut |_, _| ())
}

/// Up to `most` solutions, as they are visited.
pub(super) fn ascending(problem: Problem, wanted: u64, most: usize) -> Vec<Puzzle> {
    let (mut solver, mut visited) = (Solver::default(), Vec::new());
    let Some(first) = solver.first_each(&[problem]).remove(0) else { return visited };
    let _ = solver.visit_from(problem, &first, wanted, &mut |solution| {
        visited.push(solution.clone());
        if visited.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(first.is_only, visited.len() == 1);
    visited
}
