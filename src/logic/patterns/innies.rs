//! Innies and outies, or the rule of 45. A house's sum is known, and so is that of several. Take away the cages, and
//! what is left is the sum of a few cells: *innies* inside, or *outies* that stick out, or the first less the second.
//!
//! ```text
//! ┌20────┬21────┬9─┐
//! │ . . .│. . . .│. │     If the two cages leave one cell of the row, that cell is 45 - 20 - 21 = 4.
//! └──────┴──────┤. │     And so the other cell of its cage is 5.
//! ```

use super::clue;
use crate::grid::Condition;
use crate::logic::tie::Tie;
use crate::logic::zones::Zone;
use crate::logic::{Board, CellSet, Flow, GO_ON, Innies, Proof, Scope, Step, Technique, Visit};
use std::ops::RangeInclusive;

/// A trial may use a sum of up to four cells, or six if they all see each other. A sum with both innies and outies
/// may have only two. Longer sums would shorten few trials, and slow them all.
const MOST_IN_A_TRIAL: usize = 4;
const MOST_IN_SIGHT: usize = 6;

/// The sums that leave so many cells. Those of one house that leave one cell are the easiest, and come alone.
pub fn find<const CELLS: usize, const TENTHS: u8>(board: &Board, _: Scope, visit: Visit) -> Flow {
    let is_easiest = TENTHS == Technique::InniesOuties.base().tenths();
    let zones = &board.zones[..board.zones.partition_point(|zone| zone.houses.len() == 1 || !is_easiest)];
    sums(board, zones, CELLS..=CELLS, &mut |sum| conclude(board, sum).map_or(GO_ON, |step| visit(step.scoring(TENTHS))))
}

/// The sums that a trial may use, the shorter first.
pub fn for_trials(board: &Board) -> Vec<(Innies, Tie)> {
    let mut found: Vec<(Innies, Tie)> = Vec::new();
    let _ = sums(board, &board.zones, 1..=MOST_IN_SIGHT, &mut |sum| {
        let cells = sum.inside | sum.outside;
        let is_one_sided = sum.inside.is_empty() || sum.outside.is_empty();
        if (is_one_sided || cells.len() == 2) && !found.iter().any(|(_, tie)| tie.area == cells) {
            let tie = tie(board, &sum);
            if cells.len() <= MOST_IN_A_TRIAL || board.side() <= 9 && tie.is_about_sets {
                found.push((sum, tie));
            }
        }
        GO_ON
    });
    found.sort_by_key(|(_, tie)| tie.cells.len());
    found
}

/// The step that a sum gives, if it gives one.
pub fn conclude(board: &Board, sum: Innies) -> Option<Step> {
    let tie = tie(board, &sum);
    let usable = tie.usable(&tie.cells.iter().map(|&cell| board.marks(cell)).collect::<Vec<_>>());
    if let (&[cell], Some(digit)) = (&tie.cells[..], usable[0].first()) {
        return Some(Step::placing(Technique::InniesOuties, cell, digit, Proof::Innies(sum)));
    }
    Some(Step::removing(Technique::InniesOuties, clue::unusable(board, &tie, &usable)?, Proof::Innies(sum)))
}

fn tie(board: &Board, &Innies { inside, outside, sum, .. }: &Innies) -> Tie {
    let cells = (inside | outside).iter();
    let weights = cells.clone().map(|cell| if inside.contains(cell) { 1 } else { -1 }).collect();
    Tie::new(cells.collect(), Condition::Sum { weights, total: sum as i32 }, |a, b| board.sees(a, b))
}

/// Visits the sums that leave so many cells.
fn sums(board: &Board, zones: &[Zone], sizes: RangeInclusive<usize>, visit: &mut dyn FnMut(Innies) -> Flow) -> Flow {
    let blanks = board.candidates().cells();
    let mut search = Search { board, blanks, sizes, visit };
    zones.iter().try_for_each(|zone| search.choose(zone, &zone.crossing, zone.loose & blanks, CellSet::EMPTY))
}

struct Search<'a, 'b> {
    board: &'a Board<'a>,
    blanks: CellSet,
    sizes: RangeInclusive<usize>,
    visit: &'b mut dyn FnMut(Innies) -> Flow,
}

impl Search<'_, '_> {
    /// Each cage that crosses the border is counted by its part inside, or whole less its part outside. `unknown` has
    /// the empty cells of the parts so far, and `whole` the cells of the cages that are counted whole.
    fn choose(&mut self, zone: &Zone, cages: &[(CellSet, isize)], unknown: CellSet, whole: CellSet) -> Flow {
        let left = unknown.iter().take(self.sizes.end() + 1).count();
        let Some((&(cells, _), others)) = cages.split_first().filter(|_| left <= *self.sizes.end()) else {
            return if self.sizes.contains(&left) { self.examine(zone, unknown, whole) } else { GO_ON };
        };
        let (inside, outside) = (cells & self.blanks & zone.cells, (cells & self.blanks) - zone.cells);
        if inside.is_empty() || !outside.is_empty() {
            self.choose(zone, others, unknown | inside, whole)?;
        }
        if inside.is_empty() { GO_ON } else { self.choose(zone, others, unknown | outside, whole | cells) }
    }

    fn examine(&mut self, zone: &Zone, unknown: CellSet, whole: CellSet) -> Flow {
        let board = self.board;
        let mut sum = zone.rest - board.total(zone.loose);
        for &(cells, total) in &zone.crossing {
            sum -= match cells.meets(whole) {
                true => total - board.total(cells - zone.cells),
                false => board.total(cells & zone.cells),
            };
        }
        let (inside, outside) = (unknown & zone.cells, unknown - zone.cells);
        (self.visit)(Innies { houses: zone.houses.clone(), inside, outside, sum })
    }
}
