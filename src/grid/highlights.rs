//! What a picture of a grid should point out.

use super::{Digit, House, Square};

/// One digit in one square.
pub(crate) type Spot = (Square, Digit);

/// The part that a pencil mark plays. Where it plays two, the later one here is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(crate) enum Role {
    /// In a chain, it is taken to be false.
    Off,
    /// It belongs to the pattern, or in a chain is taken to be true.
    On,
    Removed,
    Placed,
}

/// A link of a chain.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Arrow {
    pub from: Spot,
    pub to: Spot,
    /// It makes its target true, rather than false.
    pub turns_on: bool,
}

#[derive(Clone, PartialEq, Debug, Default)]
pub(crate) struct Highlights {
    /// Where to look.
    pub houses: Vec<House>,
    /// The squares of the pattern.
    pub squares: Vec<Square>,
    /// Squares where the player has gone wrong.
    pub wrong: Vec<Square>,
    pub marks: Vec<(Spot, Role)>,
    pub arrows: Vec<Arrow>,
}

impl Highlights {
    pub fn role(&self, spot: Spot) -> Option<Role> {
        self.marks.iter().filter(|mark| mark.0 == spot).map(|mark| mark.1).max()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::digit;

    #[test]
    fn a_mark_that_is_in_the_pattern_and_removed_shows_as_removed() {
        let spot = (Square::at(1, 2), digit(3));
        let highlights = Highlights { marks: vec![(spot, Role::Removed), (spot, Role::On)], ..Highlights::default() };
        assert_eq!((highlights.role(spot), highlights.role((Square::at(0, 0), digit(3)))), (Some(Role::Removed), None));
    }
}
