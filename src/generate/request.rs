//! What to make, and whether it can be made.

use super::Symmetry;
use super::dig::Site;
use super::target::Target;
use crate::logic::{Difficulty, Score, Technique};
use std::fmt;
use std::ops::RangeInclusive;

/// No puzzle with 16 clues has one solution (McGuire, Tugemann and Civario, 2012).
const MOST_BLANKS: usize = 64;

/// Each last cell uses up a unit, and only 21 of the 27 are independent: a chute's three boxes are its three lines.
const MOST_LAST_CELLS: usize = 21;

/// The highest rating of any known puzzle.
const HARDEST: Score = Score::from_tenths(119);

/// The kind of puzzle to [`generate`](super::generate). The default is the assignment's recipe: a swapped base grid
/// with 25 blanks.
///
/// Every method but [`grids`](Request::grids) *shapes* the puzzle. A shaped puzzle comes from a random full grid, and
/// is dug as far as the request allows.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[must_use]
pub struct Request {
    blanks: Option<usize>,
    minimal: bool,
    symmetry: Option<Symmetry>,
    difficulty: Option<Difficulty>,
    technique: Option<Technique>,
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

    /// The rating is in this range.
    pub const fn difficulty(self, difficulty: Difficulty) -> Request {
        Request { difficulty: Some(difficulty), ..self }
    }

    /// The hardest technique is this one.
    pub const fn technique(self, technique: Technique) -> Request {
        Request { technique: Some(technique), ..self }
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

    pub(super) fn site(&self) -> Site {
        Site::new(self.pattern(), self.blanks, self.allows_only_last_cells())
    }

    pub(super) fn target(&self) -> Target {
        Target { blanks: self.blanks, scores: self.scores(), technique: self.technique }
    }

    /// The scores that both the difficulty and the technique allow, if there is either.
    fn scores(&self) -> Option<RangeInclusive<Score>> {
        let ranges =
            [self.difficulty.map(|range| range.lowest()..=range.highest()), self.technique.map(Technique::scores)];
        ranges.into_iter().flatten().reduce(|a, b| *a.start().max(b.start())..=*a.end().min(b.end()))
    }

    fn allows_only_last_cells(&self) -> bool {
        self.scores().is_some_and(|scores| scores.end() < Technique::HiddenSingle.scores().start())
    }

    /// A number that differs from request to request, so that they don't share their random choices.
    /// It is part of what a seed stands for. An option that is added later must leave it unchanged when absent.
    pub(super) fn fingerprint(&self) -> u64 {
        let is_random = self.source() == Grids::Random;
        let flags = u8::from(self.is_shaped()) | u8::from(self.minimal) << 1 | u8::from(is_random) << 2;
        let blanks = self.blanks.map_or(0, |blanks| blanks as u8 + 1);
        let [lowest, highest] =
            self.difficulty.map_or([0; 2], |range| [range.lowest(), range.highest()].map(|score| score.tenths() + 1));
        // A technique's name is promised for ever, but its place among the others is not.
        let name = self.technique.map_or("", Technique::name);
        let [a, b, c, _] =
            name.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())).to_le_bytes();
        u64::from_le_bytes([flags, self.pattern() as u8, blanks, lowest, highest, a, b, c])
    }

    /// Refuses a request that no puzzle can meet.
    pub(crate) fn check(&self) -> Result<(), Impossible> {
        let fault = self.blanks.and_then(|blanks| self.fault_in_blanks(blanks));
        let fault = fault.or_else(|| self.fault_in_scores(self.scores()?));
        fault.map_or(Ok(()), |reason| Err(Impossible(reason)))
    }

    fn fault_in_scores(&self, scores: RangeInclusive<Score>) -> Option<String> {
        let (lowest, highest) = (*scores.start(), *scores.end());
        let is_met =
            |technique: Technique| (lowest.tenths()..=highest.tenths()).any(|tenths| can_rate(technique, tenths));
        let last_cell = *Technique::LastCell.scores().end();
        Some(match (self.technique, self.difficulty, self.blanks) {
            (Some(Technique::DirectClaiming), ..) => {
                "direct-claiming is never the hardest step: where it works, so does an easier one".to_owned()
            }
            _ if lowest > HARDEST => format!("no puzzle is known that rates above {HARDEST}"),
            (Some(technique), Some(difficulty), _) if !is_met(technique) => {
                format!("no puzzle whose hardest technique is {technique} rates {difficulty}")
            }
            (None, Some(difficulty), _) if !Technique::ALL.iter().copied().any(is_met) => {
                format!("no puzzle rates {difficulty}: the scale has a gap there")
            }
            (.., Some(0)) => "a full grid needs no step, so it has no difficulty or technique".to_owned(),
            (.., Some(blanks @ 1..=3)) if lowest > last_cell => {
                format!("with {blanks} of its cells blank, every puzzle rates {last_cell}")
            }
            (.., blanks) if self.allows_only_last_cells() && (self.minimal || blanks > Some(MOST_LAST_CELLS)) => {
                format!("a puzzle that rates {last_cell} has at most {MOST_LAST_CELLS} blanks, and is never minimal")
            }
            _ => return None,
        })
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

/// Whether a puzzle can have this hardest technique and this score.
fn can_rate(technique: Technique, tenths: u8) -> bool {
    let (scores, score) = (technique.scores(), Score::from_tenths(tenths));
    match technique {
        // One score is for a box and the other for a line.
        Technique::HiddenSingle => [scores.start(), scores.end()].contains(&&score),
        // The chute's third box then has the digit in the third line, which exposes the same single by pointing.
        Technique::DirectClaiming => false,
        _ => scores.contains(&score),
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
