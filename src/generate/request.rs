//! What to make, and whether it can be made.

use super::Symmetry;
use std::fmt;

/// No puzzle with 16 clues has one solution (McGuire, Tugemann and Civario, 2012).
const MOST_BLANKS: usize = 64;

/// The kind of puzzle to [`generate`](super::generate). The default is the assignment's recipe: a swapped base grid
/// with 25 blanks.
///
/// Every method but [`grids`](Request::grids) *shapes* the puzzle. A shaped puzzle comes from a random full grid, and
/// is dug as far as the request allows.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[must_use]
pub struct Request {
    pub(super) blanks: Option<usize>,
    minimal: bool,
    symmetry: Option<Symmetry>,
    grids: Option<Grids>,
}

/// Where the solutions come from.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Grids {
    /// The assignment's base grid with rows and columns swapped: 46,656 grids, all equivalent.
    Base,
    /// Any full grid.
    Random,
}

impl Request {
    /// Exactly this many blanks. With 0 the puzzles are full grids.
    pub const fn blanks(self, blanks: usize) -> Request {
        Request { blanks: Some(blanks), ..self }
    }

    /// No clue, or with a symmetry no symmetric set of clues, can go without letting in a second solution.
    pub const fn minimal(self) -> Request {
        Request { minimal: true, ..self }
    }

    /// The clues stand in this pattern.
    pub const fn symmetry(self, symmetry: Symmetry) -> Request {
        Request { symmetry: Some(symmetry), ..self }
    }

    /// The solutions are of this kind.
    pub const fn grids(self, grids: Grids) -> Request {
        Request { grids: Some(grids), ..self }
    }

    pub(super) fn is_shaped(&self) -> bool {
        Request { grids: None, ..*self } != Request::default()
    }

    pub(super) fn pattern(&self) -> Symmetry {
        self.symmetry.unwrap_or_default()
    }

    pub(super) fn source(&self) -> Grids {
        self.grids.unwrap_or(if self.is_shaped() { Grids::Random } else { Grids::Base })
    }

    /// A number that differs from request to request, so that they don't share their random choices.
    /// It is part of what a seed stands for. An option that is added later must leave it unchanged when absent.
    pub(super) fn fingerprint(&self) -> u64 {
        let flags =
            u8::from(self.is_shaped()) | u8::from(self.minimal) << 1 | u8::from(self.source() == Grids::Random) << 2;
        let blanks = self.blanks.map_or(0, |blanks| blanks as u8 + 1);
        u64::from_le_bytes([flags, self.pattern() as u8, blanks, 0, 0, 0, 0, 0])
    }

    pub(super) fn check(&self) -> Result<(), Impossible> {
        self.blanks.and_then(|blanks| self.fault_in_blanks(blanks)).map_or(Ok(()), |reason| Err(Impossible(reason)))
    }

    fn fault_in_blanks(&self, blanks: usize) -> Option<String> {
        let (symmetry, group) = (self.pattern(), self.pattern().group_size());
        if self.minimal {
            Some("a puzzle can be minimal or have a set number of blanks, not both".to_owned())
        } else if blanks > MOST_BLANKS {
            Some(format!(
                "a puzzle needs 17 clues to have one solution, so it has at most {MOST_BLANKS} blanks, not {blanks}"
            ))
        } else if blanks % group > 1 {
            let (fewer, more) = (blanks / group * group + 1, blanks.next_multiple_of(group));
            Some(format!(
                "with {symmetry} blanks come in groups of {group}, plus the centre, so there can be {fewer} or {more} \
                 but not {blanks}"
            ))
        } else {
            None
        }
    }
}

/// No puzzle meets the request. The message says why.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Impossible(String);

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Impossible {}
