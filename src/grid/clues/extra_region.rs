//! Extra regions.

use super::kind::*;

/// No digit repeats in these cells.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct ExtraRegion {
    /// In any order.
    pub cells: Vec<Cell>,
}

impl Kind for ExtraRegion {
    const EXAMPLES: &[&str] = &["extra-region r1c1 r1c2 r1c3"];
    const NOUN: &str = "extra region";
    const MEETING: &str = "in their extra region";
    const SENTENCE: &str = "No digit repeats in a shaded region.";

    fn read(_: &str, fields: &mut Fields) -> Option<Vec<ExtraRegion>> {
        Some(vec![ExtraRegion { cells: fields.cells()? }])
    }

    fn spell(&self) -> Spelling {
        Spelling::new("extra-region").cells(&self.cells)
    }

    fn tidy(&mut self, _: usize) {
        self.cells.sort_unstable();
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        require_cells(self, &self.cells, 1..=to.side)?;
        if self.cells.len() == to.side {
            let number = to.houses.iter().filter(|house| house.kind == HouseKind::Extra).count();
            to.house(HouseKind::Extra, number, self.cells.iter().copied());
        } else {
            to.distinct(&self.cells);
        }
        Ok(())
    }

    /// Two regions may touch, so each has an outline too.
    fn picture(&self, _: usize) -> Vec<Shape> {
        vec![Shape::Shade(self.cells.clone()), Shape::Outline { cells: self.cells.clone(), label: String::new() }]
    }
}
