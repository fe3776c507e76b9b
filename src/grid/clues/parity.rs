//! Odd and even cells.

use super::kind::*;

/// A cell's digit is odd, or is even.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Parity {
    /// Which of the two.
    pub is_odd: bool,
    /// Where.
    pub cell: Cell,
}

impl Parity {
    /// What it asks for, and the shape that shows it.
    fn words(&self) -> (&'static str, &'static str) {
        if self.is_odd { ("odd", "circle") } else { ("even", "square") }
    }
}

impl Kind for Parity {
    const EXAMPLES: &[&str] = &["odd r1c1", "even r1c1"];
    const NOUN: &str = "grey shape";

    fn read(name: &str, fields: &mut Fields) -> Option<Vec<Parity>> {
        Some(fields.cells()?.into_iter().map(|cell| Parity { is_odd: name == "odd", cell }).collect())
    }

    fn spell(&self) -> Spelling {
        Spelling::new(self.words().0).cells(&[self.cell])
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        to.only(self.cell, |value| (value % 2 == 1) == self.is_odd);
        Ok(())
    }

    fn sentence(&self, _: usize) -> String {
        let (parity, shape) = self.words();
        format!("A grey {shape} holds an {parity} digit.")
    }

    fn name(&self, notation: Notation) -> String {
        format!("the {} at {}", self.words().1, notation.cell(self.cell))
    }

    fn demand(&self, _: &[Cell], _: &Rules, _: Notation) -> String {
        format!("needs an {} digit", self.words().0)
    }

    fn picture(&self, _: usize) -> Vec<Shape> {
        let (centre, ink) = (self.cell.middle(), Ink::GREY);
        vec![if self.is_odd { Shape::disc(centre, 0.76, ink) } else { Shape::Square { centre, width: 0.72, ink } }]
    }

    fn lay(layout: &mut Layout) -> Vec<Parity> {
        let mut cells = layout.free_cells();
        cells.truncate(layout.share() * 2 / 3);
        cells.iter().for_each(|&cell| layout.take(&[cell]));
        cells.into_iter().map(|cell| Parity { is_odd: layout.value(cell) % 2 == 1, cell }).collect()
    }
}
