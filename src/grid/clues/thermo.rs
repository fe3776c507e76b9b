//! Thermometers.

use super::kind::*;
use crate::grid::number;

/// The digits rise from the bulb to the tip. A thermometer that branches is a clue for each branch.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Thermo {
    /// From the bulb.
    pub cells: Vec<Cell>,
}

impl Kind for Thermo {
    const EXAMPLES: &[&str] = &["thermo r1c1 r1c2 r1c3"];
    const NOUN: &str = "thermometer";
    const SENTENCE: &str = "The digits on a thermometer rise from its bulb.";
    const MEETING: &str = "on their thermometer";

    fn read(_: &str, fields: &mut Fields) -> Option<Vec<Thermo>> {
        Some(vec![Thermo { cells: fields.cells()? }])
    }

    fn spell(&self) -> Spelling {
        Spelling::new("thermo").cells(&self.cells)
    }

    /// Each two cells are a pair, so that one step can reason from the bulb to the tip. Neighbours come first.
    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        require_cells(self, &self.cells, 2..=to.side)?;
        to.distinct(&self.cells);
        for steps in 1..self.cells.len() {
            for (&low, &high) in self.cells.iter().zip(&self.cells[steps..]) {
                to.pair(low, high, |a, b| a + steps <= b);
            }
        }
        Ok(())
    }

    fn name(&self, notation: Notation) -> String {
        let name = |&bulb: &Cell| format!("the thermometer from {}", notation.cell(bulb));
        self.cells.first().map_or("a thermometer".to_owned(), name)
    }

    fn demand(&self, cells: &[Cell], _: &Rules, notation: Notation) -> String {
        let [low, high] = [cells[0], cells[1]].map(|cell| notation.cell(cell));
        match self.cells.iter().skip_while(|&&cell| cell != cells[0]).take_while(|&&cell| cell != cells[1]).count() {
            1 => format!("must rise from {low} to {high}"),
            steps => format!("has {} more cells to rise through after {low}, up to {high}", number(steps)),
        }
    }

    fn picture(&self, _: usize) -> Vec<Shape> {
        vec![Shape::through(&self.cells, 0.3, Ink::GREY), Shape::disc(self.cells[0].middle(), 0.78, Ink::GREY)]
    }

    fn lay(layout: &mut Layout) -> Vec<Thermo> {
        let longest = (layout.rules.side() * 2 / 3).max(4);
        let lines = layout.lines(3..=longest, &|_, values| values.is_sorted_by(|a, b| a < b).then_some(true));
        lines.into_iter().map(|cells| Thermo { cells }).collect()
    }
}
