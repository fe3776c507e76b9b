//! Clones.

use super::kind::*;

/// Two areas hold the same digits in the same places.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Clones {
    /// One area.
    pub cells: Vec<Cell>,
    /// The cell that goes with each of those.
    pub copies: Vec<Cell>,
}

impl Kind for Clones {
    const EXAMPLES: &[&str] = &["clone r1c1 r1c2 = r4c3 r4c4"];
    const NOUN: &str = "clone";
    const SENTENCE: &str = "Shaded clones hold the same digits in the same places.";

    fn read(_: &str, fields: &mut Fields) -> Option<Vec<Clones>> {
        Some(vec![Clones { cells: fields.cells()?, copies: fields.cells()? }])
    }

    fn spell(&self) -> Spelling {
        Spelling::new("clone").cells(&self.cells).cells(&self.copies)
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        require_cells(self, &self.cells, 1..=to.side * to.side)?;
        require(self, self.cells.len() == self.copies.len(), "needs as many cells in its copy")?;
        self.cells.iter().zip(&self.copies).for_each(|(&cell, &copy)| to.pair(cell, copy, |a, b| a == b));
        Ok(())
    }

    fn demand(&self, cells: &[Cell], _: &Rules, notation: Notation) -> String {
        format!("needs the same digit in {}", notation.cells(cells))
    }

    /// A puzzle may have several clones, so both areas bear the name of the first one's first cell.
    fn picture(&self, _: usize) -> Vec<Shape> {
        let area = |cells: &Vec<Cell>| {
            let mut cells = cells.clone();
            cells.sort_unstable();
            [Shape::Shade(cells.clone()), Shape::Outline { cells, label: Notation::R1c1.cell(self.cells[0]) }]
        };
        [&self.cells, &self.copies].into_iter().flat_map(area).collect()
    }
}
