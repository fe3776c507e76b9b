//! Random full grids under any rules, by backtracking.
//!
//! The solver cannot do this, because which solution it meets first depends on the CPU and may change as it is tuned.
//! Every step here is part of what a seed stands for.

use crate::bits::ones;
use crate::grid::{Condition, DigitSet, Puzzle, Rules, Table};
use crate::random::Random;

/// Each cell's candidates as bits, in reading order.
type Board = [u16; 256];

struct Filler<'a> {
    side: usize,
    /// The cells of one house after another, and for each cell a bit for each of its houses.
    houses: Vec<u8>,
    memberships: [u64; 256],
    /// For each cell, the other cells that a table binds it to.
    links: Vec<Vec<(usize, Table)>>,
    /// How often each cell's houses have been at fault. The next guess goes where that is often.
    blame: [u32; 256],
    failures_left: usize,
    random: &'a mut Random,
}

/// A solution of the empty puzzle, if one of this many short searches finds one. It keeps to the houses, the
/// pairs and the distinct constraints of two cells, which are all that rules have before any clue is laid.
pub(super) fn filled(rules: &Rules, searches: usize, random: &mut Random) -> Option<Puzzle> {
    let (side, houses, mut memberships) = (rules.side(), crate::solve::all_houses(rules), [0; 256]);
    // Houses past the 64th follow from the others. They get the bits of the first, which only costs some time.
    houses.iter().enumerate().for_each(|(i, &place)| memberships[usize::from(place)] |= 1 << (i / side % 64));
    let mut filler =
        Filler { side, houses, memberships, links: links(rules), blame: [8; 256], failures_left: 0, random };
    let board = (0..searches).find_map(|_| {
        filler.failures_left = rules.area();
        filler.search([rules.digits().bits(); 256])
    })?;
    let values: Vec<u8> = board[..rules.area()].iter().map(|digit| digit.trailing_zeros() as u8 + 1).collect();
    Some(Puzzle::from_values(rules, &values))
}

fn links(rules: &Rules) -> Vec<Vec<(usize, Table)>> {
    let mut links = vec![Vec::new(); if rules.has_only_houses() { 0 } else { rules.area() }];
    let differ = Table::new(rules.side(), |a, b| a != b);
    for constraint in rules.other_constraints() {
        let table = if let Condition::Pair(table) = constraint.condition { table } else { differ };
        let [a, b] = [0, 1].map(|end| rules.index(constraint.cells[end]));
        links[a].push((b, table));
        links[b].push((a, table.reversed()));
    }
    links
}

impl Filler<'_> {
    fn search(&mut self, mut board: Board) -> Option<Board> {
        while self.failures_left > 0 {
            let Some(place) = self.tightest(&board) else { return Some(board) };
            let digit = 1 << ones(board[place]).nth(self.random.below(board[place].count_ones() as usize))?;
            let mut guessed = board;
            if let Some(solved) = self.narrow(&mut guessed, place, digit).and_then(|()| self.search(guessed)) {
                return Some(solved);
            }
            self.failures_left = self.failures_left.saturating_sub(1);
            self.narrow(&mut board, place, !digit)?;
        }
        None
    }

    /// The first of the open cells that have the fewest candidates for their blame.
    fn tightest(&self, board: &Board) -> Option<usize> {
        let (mut best, mut best_spare, mut best_blame) = (None, 1, 0);
        for (place, (digits, &blame)) in board[..self.side * self.side].iter().zip(&self.blame).enumerate() {
            let spare = digits.count_ones() - 1;
            if spare > 0 && spare * best_blame < best_spare * blame {
                (best, best_spare, best_blame) = (Some(place), spare, blame);
            }
        }
        best
    }

    /// Keeps a cell to these digits, and follows up all singles and links. It fails if some cell or house is left short.
    fn narrow(&mut self, board: &mut Board, place: usize, digits: u16) -> Option<()> {
        if self.links.is_empty() {
            board[place] &= digits;
            return self.place_singles(board, self.memberships[place]);
        }
        let mut followed = *board;
        board[place] &= digits;
        let mut changed = self.memberships[place];
        while changed != 0 {
            self.place_singles(board, std::mem::take(&mut changed))?;
            for (place, links) in self.links.iter().enumerate() {
                if std::mem::replace(&mut followed[place], board[place]) == board[place] {
                    continue;
                }
                for &(other, ref table) in links {
                    let left = board[other] & table.partners(DigitSet::from_bits(board[place])).bits();
                    if left == 0 {
                        [place, other].into_iter().for_each(|place| self.blame[place] += 1);
                        return None;
                    }
                    changed |= if left == board[other] { 0 } else { self.memberships[other] };
                    board[other] = left;
                }
            }
        }
        Some(())
    }

    /// Follows up the singles of the houses that have a bit here, and of all that they change.
    fn place_singles(&mut self, board: &mut Board, mut changed: u64) -> Option<()> {
        while let Some(number) = ones(changed).next() {
            changed ^= 1 << number;
            let house = self.houses[number * self.side..][..self.side].iter().map(|&place| usize::from(place));
            let (mut once, mut twice, mut placed, mut clashes, mut unplaced) = (0, 0, 0, 0, 0);
            for digits in house.clone().map(|place| board[place]) {
                let single = if digits & digits.wrapping_sub(1) == 0 { digits } else { 0 };
                (twice, once, clashes, placed) =
                    (twice | once & digits, once | digits, clashes | placed & single, placed | single);
                unplaced |= digits ^ single;
            }
            let mut has_fault = clashes != 0 || once.count_ones() as usize != self.side;
            // Half the houses have no new single, and so nothing to change.
            if unplaced & (placed | !twice) != 0 {
                for place in house.clone() {
                    let (digits, own) = (board[place], board[place] & !twice);
                    let open = if digits & digits.wrapping_sub(1) == 0 { digits } else { digits & !placed };
                    board[place] = if own == 0 { open } else { own };
                    has_fault |= board[place] == 0 || own & own.wrapping_sub(1) != 0;
                    changed |= if board[place] == digits { 0 } else { self.memberships[place] };
                }
            }
            if has_fault {
                house.for_each(|place| self.blame[place] += 1);
                return None;
            }
        }
        Some(())
    }
}
