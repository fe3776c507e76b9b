//! Renban lines.

use super::kind::*;
use crate::grid::{DigitSet, number};

/// The line holds a run of consecutive digits, in any order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Renban {
    /// From one end to the other. A loop or a branch comes back to a cell, which still counts once.
    pub cells: Vec<Cell>,
}

impl Kind for Renban {
    const EXAMPLES: &[&str] = &["renban r1c1 r1c2 r1c3"];
    const NOUN: &str = "renban line";
    const SENTENCE: &str = "A purple or hollow line holds a run of consecutive digits, in any order.";
    const MEETING: &str = "on their renban line";

    fn read(_: &str, fields: &mut Fields) -> Option<Vec<Renban>> {
        Some(vec![Renban { cells: fields.cells()? }])
    }

    fn spell(&self) -> Spelling {
        Spelling::new("renban").cells(&self.cells)
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        cells.dedup();
        require_cells(self, &cells, 2..=to.side)?;
        to.distinct(&cells);
        to.one_of(&cells, (cells.len()..=to.side).map(|top| DigitSet::up_to(top) - DigitSet::up_to(top - cells.len())));
        Ok(())
    }

    fn demand(&self, cells: &[Cell], _: &Rules, _: Notation) -> String {
        format!("needs a run of {} consecutive digits", number(cells.len()))
    }

    fn picture(&self, _: usize) -> Vec<Shape> {
        vec![Shape::through(&self.cells, 0.3, Ink(0xb060d0)), Shape::through(&self.cells, 0.22, Ink(0xfbf0ff))]
    }

    fn lay(layout: &mut Layout) -> Vec<Renban> {
        let longest = (layout.rules.side() / 2 + 1).min(5);
        let judge = |_: &[Cell], values: &[usize]| {
            let span = values.iter().max()? - values.iter().min()? + 1;
            (span <= longest && are_different(values)).then_some(span == values.len())
        };
        layout.lines(3..=longest, &judge).into_iter().map(|cells| Renban { cells }).collect()
    }
}
