//! The long diagonals.

use super::kind::*;

/// One long diagonal, or both, holds every digit once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Diagonal {
    /// The two of them.
    Both,
    /// From the top left to the bottom right.
    Falling,
    /// From the bottom left to the top right.
    Rising,
}

impl Diagonal {
    /// What follows the name in its spelling.
    fn text(self) -> Option<&'static str> {
        [None, Some("falling"), Some("rising")][self as usize]
    }

    /// The number and the cells of each of its diagonals.
    fn houses(&self, side: usize) -> impl Iterator<Item = (usize, Vec<Cell>)> {
        let falling = (0..side).map(|row| Cell::at(row, row)).collect();
        let rising = (0..side).map(|row| Cell::at(row, side - 1 - row)).collect();
        let left_out = [Diagonal::Rising, Diagonal::Falling];
        [falling, rising].into_iter().enumerate().filter(move |house| *self != left_out[house.0])
    }
}

impl Kind for Diagonal {
    const EXAMPLES: &[&str] = &["diagonal"];
    const NOUN: &str = "diagonal";

    fn read(_: &str, fields: &mut Fields) -> Option<Vec<Diagonal>> {
        let (text, all) = (fields.text(), [Diagonal::Both, Diagonal::Falling, Diagonal::Rising]);
        Some(vec![all.into_iter().find(|diagonal| diagonal.text() == text)?])
    }

    fn spell(&self) -> Spelling {
        Spelling::new("diagonal").text(self.text())
    }

    fn merge(clues: &mut Vec<Clue>, _: usize) -> Result<(), BadRules> {
        let found: Vec<Clue> = clues.extract_if(.., |clue| matches!(clue, Clue::Diagonal(_))).collect();
        clues.extend(found.into_iter().reduce(|a, b| if a == b { a } else { Clue::Diagonal(Diagonal::Both) }));
        Ok(())
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        self.houses(to.side).for_each(|(number, cells)| to.house(HouseKind::Diagonal, number, cells));
        Ok(())
    }

    fn sentence(&self, _: usize) -> String {
        let which = match self {
            Diagonal::Both => "either long diagonal",
            Diagonal::Falling => "the long diagonal from the top left",
            Diagonal::Rising => "the long diagonal from the bottom left",
        };
        format!("No digit repeats on {which}.")
    }

    fn picture(&self, side: usize) -> Vec<Shape> {
        vec![Shape::Shade(self.houses(side).flat_map(|house| house.1).collect())]
    }

    fn is_symmetric(&self) -> bool {
        *self == Diagonal::Both
    }
}
