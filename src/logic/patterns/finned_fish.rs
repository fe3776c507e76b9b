//! Finned X-wings, swordfish and jellyfish: a fish but for a few more places in its lines, the *fins*. Either a fin is
//! true or the fish holds. So the digit leaves those cells that the fish would clear and that also see every fin.
//!
//! ```text
//! . 5 . | . . . | . 5 f     5, f: the digit's only places in two rows; f is the fin
//! . . . | . . . | . x .     x: where it cannot be
//! . . . | . . . | . x .
//! . 5 . | . . . | . 5 .
//! ```
//!
//! A *sashimi* fish lacks the corner beside its fin, which changes nothing.

use super::fish::Direction;
use crate::Digit;
use crate::bits::ones;
use crate::logic::{Board, Candidates, CellSet, Flow, GO_ON, HouseId, Proof, Scope, Step, Technique, Visit, count};

pub fn of_size<const N: usize>(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let technique = [Technique::FinnedXWing, Technique::FinnedSwordfish, Technique::FinnedJellyfish][N - 2];
    // Fins mostly share a box with their victim, so they lie on that box's other lines.
    let fin_lines = if board.rules.is_classic() { 2 } else { 3 };
    for digit in (scope.digits & board.digits()).iter() {
        for direction in Direction::both(board) {
            let lines = direction.lines(board, digit);
            let open = (0..board.side()).fold(0, |open, line| open | u16::from(count(lines[line]) > 1) << line);
            let search = Search { board, technique, size: N, fin_lines, digit, direction, lines };
            if count(open) > N {
                search.choose_bases(open, 0, 0, visit)?;
            }
        }
    }
    GO_ON
}

/// The search for one digit in one direction. Sets of lines are bits.
struct Search<'a> {
    board: &'a Board<'a>,
    technique: Technique,
    size: usize,
    /// How many crossing lines the fins may lie on.
    fin_lines: usize,
    digit: Digit,
    direction: Direction,
    lines: [u16; 16],
}

impl Search<'_> {
    /// Adds bases from `among`. Those so far have places on the lines `crossed`.
    fn choose_bases(&self, among: u16, bases: u16, crossed: u16, visit: Visit) -> Flow {
        if count(crossed) > self.size + self.fin_lines {
            return GO_ON;
        } else if count(bases) == self.size {
            let held = self.board.places(self.digit) & self.cells_of(self.direction.base, bases);
            return self.choose_covers(bases, held, crossed, crossed, self.board.places(self.digit) - held, visit);
        }
        ones(among).try_for_each(|line| {
            self.choose_bases(among & ((1 << line) - 1), bases | 1 << line, crossed | self.lines[line], visit)
        })
    }

    /// Gives lines of `among` up to the fins until few enough `covers` are left. `seeing` see all the fins so far.
    fn choose_covers(&self, bases: u16, held: CellSet, among: u16, covers: u16, seeing: CellSet, visit: Visit) -> Flow {
        if count(covers) > self.size {
            for line in ones(among) {
                let fins = held & self.cells_of(self.direction.cover, 1 << line);
                let seeing = seeing & self.board.common_peers(fins);
                if !seeing.is_empty() {
                    self.choose_covers(bases, held, among & ((1 << line) - 1), covers ^ 1 << line, seeing, visit)?;
                }
            }
            return GO_ON;
        }
        let covered = self.cells_of(self.direction.cover, covers);
        let is_fish = count(covers) == self.size && ones(bases).all(|line| self.lines[line] & covers != 0);
        if !is_fish || held.is_within(covered) || !seeing.meets(covered) {
            return GO_ON;
        }
        let proof = Proof::Fish(self.direction.fish(self.board, self.digit, bases, covers));
        visit(Step::removing(self.technique, Candidates::all_of(seeing & covered, self.digit), proof))
    }

    fn cells_of(&self, first: HouseId, lines: u16) -> CellSet {
        ones(lines).map(|number| self.board.house(HouseId(first.0 + number as u8))).collect()
    }
}
