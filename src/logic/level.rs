//! The seven levels of a puzzle book. Each is a band of effort, with a ceiling on technique.

use super::{ParseScaleError, Score};
use crate::grid::Rules;
use std::str::FromStr;

/// For each level, the most seconds of a classic puzzle and the highest score in tenths. Seeds depend on them.
const LIMITS: [(u32, u8); 7] =
    [(185, 14), (340, 23), (600, 28), (1000, 40), (1800, 42), (u32::MAX, 62), (u32::MAX, Score::MAX.tenths())];

/// How hard a puzzle is for a person, from 1 to 7. Level 1 is a newspaper's easy puzzle, and level 7 needs chains.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Level(u8);

impl Level {
    /// The highest level that needs no chain.
    pub(super) const UNDER_CHAINS: Level = Level(6);

    /// The level with this number, if it is from 1 to 7.
    pub const fn new(number: u8) -> Option<Level> {
        if matches!(number, 1..=7) { Some(Level(number)) } else { None }
    }

    /// Its number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The highest score on the modern ladder that it allows.
    pub(crate) fn ceiling(self) -> Score {
        Score::from_tenths(LIMITS[usize::from(self.0) - 1].1)
    }

    /// The bands grow with the board. A cell in a cage counts as several, since killer players expect to take longer.
    pub(super) fn of(rules: &Rules, seconds: u32, hardest: Score) -> Level {
        let caged: usize = rules.distinct_sums().iter().map(|cage| cage.cells.len()).sum();
        let as_classic = u64::from(seconds) * 81 / (rules.area() + 2 * caged) as u64;
        let is_passed = |&&(most, tenths): &&(u32, u8)| as_classic > most.into() || hardest.tenths() > tenths;
        Level(1 + LIMITS.iter().take_while(is_passed).count() as u8)
    }
}

prints!(Display for Level, |level| level.0);

impl FromStr for Level {
    type Err = ParseScaleError;

    fn from_str(text: &str) -> Result<Level, ParseScaleError> {
        let level = text.parse().ok().and_then(Level::new);
        level.ok_or_else(|| ParseScaleError::expected("a level from 1 to 7".to_owned(), text))
    }
}
