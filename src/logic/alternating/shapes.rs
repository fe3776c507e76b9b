//! The techniques that are alternating chains. In the diagrams, `x` is where the digit cannot be.

use super::conclude::conclude;
use super::links::Links;
use super::search::{Plan, chains};
use crate::DigitSet;
use crate::grid::HouseKind;
use crate::logic::{Board, Bond, CellSet, Flow, GO_ON, Scope, Strong, Technique, Visit};

const EVERY_HOUSE: u64 = u64::MAX;
/// Two links, in each shape that joins their ends.
const TURBOT: Plan = Plan { tries: usize::MAX, ..Plan::of_length(2..=2) };
/// The scores in tenths of an ALS-XZ with small sets and with large ones, and of an AIC with sets.
pub const SMALL_SETS: u8 = 69;
pub const LARGE_SETS: u8 = 73;
pub const THROUGH_SETS: u8 = 75;

/// Two parallel lines have two places each for a digit, and one place of each lies on the same crossing line.
///
/// ```text
/// 5 . . | . 5 . | . . .
/// . . . | . . x | . . .
/// ------+-------+------
/// . . . | . x . | . . .
/// 5 . . | . . 5 | . . .
/// ```
pub fn skyscraper(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let rows = (1 << board.side()) - 1;
    [(rows, 2), (rows << board.side(), 1)].into_iter().try_for_each(|(lines, crossing)| {
        let is_level =
            |a: CellSet, b: CellSet| a.iter().any(|it| b.is_within(board.house(board.main_houses(it)[crossing])));
        offer(&Links::of_digits(board, scope.digits).in_houses(lines), &TURBOT, Technique::Skyscraper, visit, |links| {
            let [[top, base], [other_base, other_top]] = [0, 1].map(|link| links[link].ends.map(|end| end.cells));
            is_level(base, other_base) && !is_level(top, other_top)
        })
    })
}

/// A row and a column have two places each for a digit, and one place of each lies in the same box.
///
/// ```text
/// . 5 . | . 5 .
/// 5 . . | . . .
/// ------+------
/// 5 . . | . x .
/// ```
pub fn two_string_kite(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let links = Links::of_digits(board, scope.digits).in_houses((1 << (2 * board.side())) - 1);
    offer(&links, &TURBOT, Technique::TwoStringKite, visit, |links| {
        let knot = links[0].ends[1].cells | links[1].ends[0].cells;
        kind(board, &links[0]) != kind(board, &links[1]) && board.shared_houses(knot).any(|it| board.is_block(it))
    })
}

/// Any two houses have two places each for a digit, and one place of each sees the other.
///
/// ```text
/// . 5 . | . x .
/// 5 . . | . . .
/// ------+------
/// 5 . . | . 5 .
/// ```
pub fn turbot_fish(board: &Board, scope: Scope, visit: Visit) -> Flow {
    offer(&Links::of_digits(board, scope.digits).in_houses(EVERY_HOUSE), &TURBOT, Technique::TurbotFish, visit, |_| {
        true
    })
}

/// A digit's places in a box lie on one row and one column, and a line has two places for it, one on that row or column.
///
/// ```text
/// . 5 5 | . x .
/// 5 . . | . . .
/// 5 . . | . . .
/// ------+------
/// 5 . . | . 5 .
/// ```
pub fn empty_rectangle(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let links = Links::of_digits(board, scope.digits).in_houses(EVERY_HOUSE).grouped(board.blocks);
    let in_block = |link: &Strong| matches!(link.bond, Bond::House(house) if board.is_block(house));
    offer(&links, &TURBOT, Technique::EmptyRectangle, visit, |links| in_block(&links[0]) != in_block(&links[1]))
}

/// Two cells hold only a and b, and a house has two places for b, one in sight of each. So one of the cells is a.
///
/// ```text
/// ab . . | .  x .
/// .  . . | .  . .
/// -------+-------
/// x  . . | . ab .
/// b  . . | .  b .
/// ```
pub fn w_wing(board: &Board, _: Scope, visit: Visit) -> Flow {
    let (pairs, mut ends, mut linking) = (pairs(board), CellSet::EMPTY, DigitSet::EMPTY);
    for cell in pairs.iter() {
        for twin in ((board.holders(board.marks(cell)) & pairs) - cell).iter() {
            let seeing = board.peers(cell) & board.peers(twin);
            for digit in board.marks(cell).iter().filter(|&digit| board.places(digit).meets(seeing)) {
                (ends, linking) = (ends | cell, linking | (board.marks(cell) - digit));
            }
        }
    }
    let links = Links::of_digits(board, linking).in_cells(ends).in_houses(EVERY_HOUSE);
    let plan = Plan { allows: |place, bond| (*bond == Bond::Cell) == (place != 1), ..Plan::of_length(3..=3) };
    offer(&links, &plan, Technique::WWing, visit, |_| true)
}

/// Four cells or more hold the same two digits, each in sight of the next. The digits take turns along them.
///
/// ```text
/// ab . . | ab . . | . . .
/// .  . . | . ab . | . . ab     x: not a or b
/// .  . x | .  . . | . . .          if it sees the first cell and the fourth
/// ```
pub fn remote_pair(board: &Board, _: Scope, visit: Visit) -> Flow {
    let mut left = pairs(board);
    while let Some(first) = left.first() {
        let alike = board.holders(board.marks(first)) & left;
        left -= alike;
        if alike.len() >= 4 {
            let plan = Plan::of_length(4..=usize::MAX);
            offer(&Links::none(board).in_cells(alike), &plan, Technique::RemotePair, visit, |_| true)?;
        }
    }
    GO_ON
}

/// A chain of one digit, whose places may be groups.
///
/// ```text
/// (5)r1c1=r1c5-r3c4=r7c4-r8c6=r8c2     r1c1 or r8c2 is 5.
/// ```
pub fn x_chain(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let links = Links::of_digits(board, scope.digits).in_houses(EVERY_HOUSE).grouped(EVERY_HOUSE);
    offer(&links, &Plan::of_length(2..=usize::MAX), Technique::XChain, visit, |_| true)
}

/// A chain of cells with two candidates each.
///
/// ```text
/// (5=3)r1c1-(3=7)r1c5-(7=2)r4c5-(2=5)r4c9     r1c1 or r4c9 is 5.
/// ```
pub fn xy_chain(board: &Board, _: Scope, visit: Visit) -> Flow {
    let links = Links::none(board).in_cells(pairs(board));
    offer(&links, &Plan::of_length(3..=usize::MAX), Technique::XyChain, visit, |_| true)
}

/// An alternating inference chain: any mixture of the last two.
///
/// ```text
/// (5=3)r1c1-(3)r1c5=(3-7)r4c5=(7)r4c1     r1c1 is 5 or r4c1 is 7, so r1c1 is not 7 and r4c1 is not 5.
/// ```
pub fn aic(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let plan = mixed(scope, usize::MAX);
    offer(&without_sets(board), &plan, Technique::Aic, visit, |_| true)
}

/// The same, where links may lie in almost locked sets too.
pub fn aic_through_sets(board: &Board, scope: Scope, visit: Visit) -> Flow {
    // Each link costs a table that grows with the square of the number of sets.
    let plan = mixed(scope, if board.side() <= 9 { 16 } else { 6 });
    let links = without_sets(board).in_sets(largest_set(board));
    offer(&links, &plan, Technique::Aic, &mut |step| visit(step.scoring(THROUGH_SETS)), |_| true)
}

/// Two almost locked sets have a digit x that only one of them can hold. The other then holds all its other digits. So
/// a digit z that both have is in one of them.
///
/// ```text
/// xz  .  . | xa  az  .     One set is the first cell, and one the other two.
/// ```
pub fn als_xz<const TENTHS: u8>(board: &Board, _: Scope, visit: Visit) -> Flow {
    let largest = if TENTHS == SMALL_SETS { 3 } else { largest_set(board) };
    let links = Links::none(board).in_cells(pairs(board)).in_sets(largest);
    let plan = Plan { all_loops: true, ..Plan::of_length(2..=2) };
    offer(&links, &plan, Technique::AlsXz, &mut |step| visit(step.scoring(TENTHS)), |_| true)
}

/// An XY-wing of almost locked sets.
///
/// ```text
/// (z=x)A-(x=y)B-(y=z)C     z is in A or in C.
/// ```
pub fn als_xy_wing(board: &Board, _: Scope, visit: Visit) -> Flow {
    let links = Links::none(board).in_cells(pairs(board)).in_sets(largest_set(board));
    offer(&links, &Plan::of_length(3..=3), Technique::AlsXyWing, visit, |links| {
        links[0].bond != links[2].bond || links[0].bond == Bond::Cell
    })
}

/// Hands on the step of each chain that has the wanted shape.
fn offer(links: &Links, plan: &Plan, technique: Technique, visit: Visit, fits: impl Fn(&[Strong]) -> bool) -> Flow {
    let grows = matches!(technique, Technique::XChain | Technique::XyChain | Technique::Aic);
    chains(links, plan, &mut |chain| {
        let Some(step) = fits(chain).then(|| conclude(links.board, technique, chain)).flatten() else { return GO_ON };
        let for_length = if grows { u8::from(chain.len() > 4) + u8::from(chain.len() > 6) } else { 0 };
        visit(step.scoring(technique.base().tenths() + for_length))
    })
}

/// The plan for chains of any links.
fn mixed(scope: Scope, longest: usize) -> Plan {
    // The first chain between two claims may run through a shorter one, which only a list of them all must look past.
    let tries = if scope.is_thorough { 16 } else { 1 };
    Plan { across_digits: true, tries, ..Plan::of_length(2..=longest) }
}

fn without_sets<'a>(board: &'a Board) -> Links<'a> {
    Links::none(board).in_cells(pairs(board)).in_houses(EVERY_HOUSE).grouped(EVERY_HOUSE)
}

/// The cells with two candidates.
fn pairs(board: &Board) -> CellSet {
    board.cells_by_size()[1]
}

/// How many cells an almost locked set may have. A large board has too many larger ones.
fn largest_set(board: &Board) -> usize {
    if board.side() <= 9 { 8 } else { 4 }
}

fn kind(board: &Board, link: &Strong) -> Option<HouseKind> {
    if let Bond::House(house) = link.bond { Some(board.name(house).kind) } else { None }
}
