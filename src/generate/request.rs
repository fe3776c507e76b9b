//! What to make, and whether it can be made.

use super::frame::name_number;
use crate::grid::{Rules, Symmetry, Variant};
use crate::logic::{Difficulty, Ladder, Level, Score, Technique};
use std::ops::RangeInclusive;

/// No step up to this score assumes that there is one solution.
pub(super) const PROVING: Score = Score::from_tenths(44);
/// A puzzle needs a trial only if the request allows nothing easier.
const UNDER_TRIALS: Score = Score::from_tenths(75);

/// The kind of puzzle to [`generate`](super::generate). The default is the assignment's recipe: a swapped base grid
/// with 25 blanks.
///
/// To ask for blanks, a minimal puzzle, a symmetry, a difficulty, a technique or a level is to *shape* the puzzle. A shaped
/// puzzle comes from a random full grid, and is dug as far as the request allows.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[must_use]
pub struct Request {
    pub(crate) blanks: Option<usize>,
    pub(crate) minimal: bool,
    pub(crate) symmetry: Option<Symmetry>,
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) technique: Option<Technique>,
    pub(crate) level: Option<Level>,
    pub(crate) grids: Option<Grids>,
    pub(crate) is_modern: bool,
    pub(crate) size: Option<usize>,
    pub(crate) boxes: Option<(usize, usize)>,
    /// A bit for each place in [`Variant::ALL`].
    pub(crate) variants: u64,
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
    /// So many rows, columns and digits, from 4 to 16.
    pub const fn size(self, side: usize) -> Request {
        Request { size: Some(side), ..self }
    }

    /// Boxes of so many rows and columns.
    pub const fn boxes(self, rows: usize, columns: usize) -> Request {
        Request { boxes: Some((rows, columns)), ..self }
    }

    /// The rules are of this variant, besides any others. Regions, cages and lines are made anew for each puzzle.
    pub const fn variant(self, variant: Variant) -> Request {
        Request { variants: self.variants | 1 << variant as u32, ..self }
    }

    /// Exactly this many blanks. With 0 the puzzles are full grids.
    pub const fn blanks(self, blanks: usize) -> Request {
        Request { blanks: Some(blanks), ..self }
    }

    /// No given, or with a symmetry no symmetric set of givens, can go without letting in a second solution.
    pub const fn minimal(self) -> Request {
        Request { minimal: true, ..self }
    }

    /// The givens stand in this pattern.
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

    /// The puzzle has this [level](crate::Effort::level), and is one that a newspaper would print. Its givens have a half
    /// turn's symmetry unless another is asked for, and no two puzzles of a seed share a solution while others are left.
    pub const fn level(self, level: Level) -> Request {
        Request { level: Some(level), ..self }
    }

    /// The solutions are of this kind.
    pub const fn grids(self, grids: Grids) -> Request {
        Request { grids: Some(grids), ..self }
    }

    /// The difficulty and the technique are those of the modern ladder. A technique that only it has implies this, and
    /// so do all rules but the classic ones.
    pub const fn modern(self) -> Request {
        Request { is_modern: true, ..self }
    }

    pub(super) fn is_shaped(&self) -> bool {
        Request { grids: None, is_modern: false, size: None, boxes: None, variants: 0, ..*self } != Request::default()
    }

    pub(super) fn pattern(&self) -> Symmetry {
        self.symmetry.or(self.level.map(|_| Symmetry::Rotate180)).unwrap_or_default()
    }

    pub(super) fn source(&self) -> Grids {
        let is_recipe = !self.is_shaped() && self.variants == 0;
        self.grids.unwrap_or(if is_recipe { Grids::Base } else { Grids::Random })
    }

    pub(super) fn ladder(&self) -> Ladder {
        if self.is_modern { Ladder::Modern } else { self.technique.map_or(Ladder::Explainer, Technique::ladder) }
    }

    /// The rating that digging must not pass. A minimal classic puzzle often meets any request but the lowest. Under
    /// other rules, most minimal puzzles can be far too hard.
    pub(super) fn ceiling(&self, rules: &Rules) -> Option<Score> {
        let is_needed = if rules.is_classic() { self.allows_only_last_cells() } else { !self.minimal };
        let of_level = self.level.map(|level| level.ceiling().min(UNDER_TRIALS));
        self.aim(rules).map(|scores| *scores.end()).into_iter().chain(of_level).min().filter(|_| is_needed)
    }

    /// The scores to aim for, under rules like these. Up to [`PROVING`], a rating itself proves one solution.
    ///
    /// A large killer can take the solver long, so it keeps to those if it may. So does a puzzle with lines or the like
    /// whose depth is left open, since most of the minimal ones are beyond people.
    pub(super) fn aim(&self, rules: &Rules) -> Option<RangeInclusive<Score>> {
        let is_for_people = self.has_later_variant() && !self.minimal && self.blanks.is_none() && self.level.is_none();
        let (lowest, highest) = self.scores().or(is_for_people.then_some(Score::ZERO..=PROVING))?.into_inner();
        let is_capped = rules.tells_digits_apart() && rules.side() > 12 && lowest <= PROVING;
        let highest = if rules.is_classic() || lowest > UNDER_TRIALS { highest } else { highest.min(UNDER_TRIALS) };
        Some(lowest..=if is_capped { highest.min(PROVING) } else { highest })
    }

    /// The scores that both the difficulty and the technique allow, if there is either.
    pub(super) fn scores(&self) -> Option<RangeInclusive<Score>> {
        let ranges =
            [self.difficulty.map(|range| range.lowest()..=range.highest()), self.technique.map(Technique::scores)];
        ranges.into_iter().flatten().reduce(|a, b| *a.start().max(b.start())..=*a.end().min(b.end()))
    }

    pub(super) fn allows_only_last_cells(&self) -> bool {
        self.scores().is_some_and(|scores| scores.end() < Technique::HiddenSingle.scores().start())
    }

    /// A number that differs from request to request, so that they don't share their random choices.
    /// It is part of what a seed stands for. An option that is added later must leave it unchanged when absent.
    pub(super) fn fingerprint(&self) -> u64 {
        let is_random = self.source() == Grids::Random;
        let flags = u8::from(self.is_shaped()) | u8::from(self.minimal) << 1 | u8::from(is_random) << 2;
        let is_modern = self.ladder() == Ladder::Modern && self.scores().is_some() && self.is_classic();
        let flags = flags | u8::from(is_modern) << 3 | u8::from(self.blanks >= Some(255)) << 4;
        let flags = flags | self.level.map_or(0, Level::get) << 5;
        let blanks = self.blanks.map_or(0, |blanks| (blanks + 1) as u8);
        let [lowest, highest] =
            self.difficulty.map_or([0; 2], |range| [range.lowest(), range.highest()].map(|score| score.tenths() + 1));
        let [a, b, c, _] = name_number(self.technique.map_or("", Technique::name)).to_le_bytes();
        u64::from_le_bytes([flags, self.pattern() as u8, blanks, lowest, highest, a, b, c]) ^ self.rules_fingerprint()
    }
}

/// No puzzle meets the request. The message says why.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Impossible(pub(super) String);
