//! Sue de Coq. Some cells where a box and a line cross hold at least two digits more than they are. A *wing* of cells in
//! the line takes some of those digits, and a wing in the box takes others, until there are as many cells as digits.
//! No digit can be there twice, so each is there once, and leaves the rest of its line or box.
//!
//! ```text
//! 1234  1234  . | 12  x  x     x: not 1 or 2
//! 34    y     y | .   .  .     y: not 3 or 4
//! ```

use super::offer;
use crate::DigitSet;
use crate::bits::ones;
use crate::logic::{Board, Flow, GO_ON, Proof, Scope, Subset, SueDeCoq, Technique, Visit, count};

/// The most cells in a wing. Nobody finds a larger one, and on a large board there would be too many to try.
const WING: usize = 4;

pub fn find(board: &Board, scope: Scope, visit: Visit) -> Flow {
    for crossing in board.crossings[0].iter().filter(|it| scope.has(it.source) || scope.has(it.target)) {
        let open = board.open_positions(crossing.source) & crossing.in_source;
        let parts = std::iter::successors(Some(open), |&part| Some(part.checked_sub(1)? & open));
        for cells in parts.filter(|&part| (2..=WING).contains(&count(part))).map(|it| board.at(crossing.source, it)) {
            let digits = board.digits_in(cells);
            let spare = count(digits.bits()).saturating_sub(cells.len());
            let wings_in = |house| {
                let (mut wings, among) = (Vec::new(), board.open_positions(house) & !board.positions_of(cells, house));
                grow(&board.marks_along(house), digits.bits(), among, [0, 0], &mut wings);
                wings
            };
            let in_line = if spare < 2 { Vec::new() } else { wings_in(crossing.target) };
            let in_block = if in_line.is_empty() { Vec::new() } else { wings_in(crossing.source) };
            for one in &in_line {
                for other in in_block
                    .iter()
                    .filter(|it| one.takes + it.takes == spare && one.held & it.held & digits.bits() == 0)
                {
                    let wings = [(crossing.target, one), (crossing.source, other)].map(|(house, wing)| Subset {
                        house,
                        cells: board.at(house, wing.positions),
                        digits: DigitSet::from_bits(wing.held),
                    });
                    if !wings[0].cells.meets(wings[1].cells) {
                        conclude(board, SueDeCoq { cells, digits, wings }, visit)?;
                    }
                }
            }
        }
    }
    GO_ON
}

fn conclude(board: &Board, pattern: SueDeCoq, visit: Visit) -> Flow {
    let [one, other] = [0, 1].map(|side| {
        let (wing, far) = (pattern.wings[side], pattern.wings[1 - side]);
        let rest = board.house(wing.house) - pattern.cells - wing.cells;
        board.candidates().within(rest, wing.digits | (pattern.digits - far.digits))
    });
    offer(visit, Technique::SueDeCoq, one | other, || Proof::SueDeCoq(Box::new(pattern)))
}

/// Some cells of a house and their digits, as bits.
struct Wing {
    positions: u16,
    held: u16,
    /// How many of the crossing's digits it must hold: its cells, less its other digits.
    takes: usize,
}

/// Adds the wings that have the positions so far and more from `among`, beside a crossing with these `digits`.
fn grow(marks: &[u16; 16], digits: u16, among: u16, [positions, held]: [u16; 2], wings: &mut Vec<Wing>) {
    // The other wing needs two of the crossing's digits to itself.
    let fits = |held: u16| (count(digits & !held) >= 2) & (count(held & !digits) < WING);
    let mut among = ones(among).fold(0, |left, at| left | u16::from(fits(held | marks[at])) << at);
    for at in ones(among) {
        among ^= 1 << at;
        let (positions, held) = (positions | 1 << at, held | marks[at]);
        let takes = count(positions).saturating_sub(count(held & !digits));
        wings.extend((takes > 0).then_some(Wing { positions, held, takes }));
        if count(positions) < WING && among != 0 {
            grow(marks, digits, among, [positions, held], wings);
        }
    }
}
