//! Region-sum lines.

use super::kind::*;
use crate::grid::picture::between;

/// The borders of the boxes or regions cut the line into stretches, which all have the same sum.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct RegionSum {
    /// From one end to the other.
    pub cells: Vec<Cell>,
}

/// A line in its stretches, given the box or region of each cell.
fn stretches(cells: &[Cell], block_of: impl Fn(Cell) -> usize) -> Vec<&[Cell]> {
    cells.chunk_by(|&a, &b| block_of(a) == block_of(b)).collect()
}

impl Kind for RegionSum {
    const EXAMPLES: &[&str] = &["region-sum r1c1 r1c2 r1c3 r1c4"];
    const NOUN: &str = "region-sum line";
    const SENTENCE: &str = "Box borders cut a blue or dotted line into stretches that all have the same sum.";

    fn read(_: &str, fields: &mut Fields) -> Option<Vec<RegionSum>> {
        Some(vec![RegionSum { cells: fields.cells()? }])
    }

    fn spell(&self) -> Spelling {
        Spelling::new("region-sum").cells(&self.cells)
    }

    /// Every two stretches are compared, since the shortest and the longest tell the most.
    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        require_cells(self, &self.cells, 2..=to.side * to.side)?;
        let stretches = stretches(&self.cells, |cell| to.block_of(cell));
        for (place, first) in stretches.iter().enumerate() {
            for second in stretches[place + 1..].iter().take(to.side) {
                to.sum(first.iter().map(|&cell| (cell, 1)).chain(second.iter().map(|&cell| (cell, -1))), 0);
            }
        }
        Ok(())
    }

    fn demand(&self, cells: &[Cell], rules: &Rules, notation: Notation) -> String {
        let stretches = stretches(&self.cells, |cell| rules.block_of(cell)).into_iter();
        let named: Vec<String> = stretches.filter(|it| cells.contains(&it[0])).map(|it| notation.cells(it)).collect();
        format!("needs the same sum in {}", named.join(" as in "))
    }

    fn picture(&self, _: usize) -> Vec<Shape> {
        let mut beads = vec![self.cells[0].middle()];
        for step in self.cells.windows(2) {
            beads.extend([0.25, 0.5, 0.75, 1.0].map(|share| between(step[0].middle(), step[1].middle(), share)));
        }
        beads.into_iter().map(|bead| Shape::disc(bead, 0.18, Ink(0x70c0f0))).collect()
    }

    fn lay(layout: &mut Layout) -> Vec<RegionSum> {
        let (rules, solution) = (layout.rules, layout.solution);
        let judge = |cells: &[Cell], _: &[usize]| {
            let stretches = stretches(cells, |cell| rules.block_of(cell)).into_iter();
            let sums: Vec<usize> = stretches.map(|stretch| solution.total(stretch)).collect();
            let (&last, done) = sums.split_last()?;
            let may_go_on = last <= sums[0] && done.iter().all(|&sum| sum == sums[0]);
            may_go_on.then_some(!done.is_empty() && last == sums[0])
        };
        layout.lines(3..=7, &judge).into_iter().map(|cells| RegionSum { cells }).collect()
    }
}
