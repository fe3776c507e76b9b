//! Arrows.

use super::kind::*;
use crate::grid::picture::towards;

/// The digits on the shaft add up to the number in the bulb. They may repeat. A bulb with two shafts is two clues.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Arrow {
    /// One cell, or a pill of two or three that is read as a decimal number, in this order.
    pub bulb: Vec<Cell>,
    /// From the cell after the bulb to the tip.
    pub shaft: Vec<Cell>,
}

impl Arrow {
    /// The shaft, after the cell of the bulb that is nearest to it.
    pub(crate) fn line(&self) -> Vec<Cell> {
        let start = self.bulb.iter().min_by_key(|cell| cell.distance(self.shaft[0]));
        start.into_iter().chain(&self.shaft).copied().collect()
    }
}

impl Kind for Arrow {
    const EXAMPLES: &[&str] = &["arrow r2c1 = r1c1 r1c2"];
    const NOUN: &str = "arrow";

    fn read(_: &str, fields: &mut Fields) -> Option<Vec<Arrow>> {
        Some(vec![Arrow { bulb: fields.cells()?, shaft: fields.cells()? }])
    }

    fn spell(&self) -> Spelling {
        Spelling::new("arrow").cells(&self.bulb).cells(&self.shaft)
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        require(self, (1..=3).contains(&self.bulb.len()), "needs one, two or three cells in its bulb")?;
        require(self, self.bulb.len() == 1 || to.side <= 9, "has a pill, which needs digits up to 9")?;
        require(self, !self.shaft.is_empty(), "has no shaft")?;
        require(self, self.shaft.iter().all(|cell| !self.bulb.contains(cell)), "runs through its own bulb")?;
        let bulb = self.bulb.iter().copied().rev().zip([-1, -10, -100]).collect::<Vec<_>>().into_iter().rev();
        to.sum(bulb.chain(self.shaft.iter().map(|&cell| (cell, 1))), 0);
        Ok(())
    }

    fn sentence(&self, _: usize) -> String {
        match self.bulb.len() {
            1 => "The digits along an arrow add up to the digit in its circle.".to_owned(),
            _ => "The digits along an arrow from a pill add up to the number that the pill spells.".to_owned(),
        }
    }

    fn name(&self, notation: Notation) -> String {
        self.bulb.first().map_or("an arrow".to_owned(), |&bulb| format!("the arrow from {}", notation.cell(bulb)))
    }

    fn demand(&self, _: &[Cell], _: &Rules, notation: Notation) -> String {
        let number = if self.bulb.len() == 1 { "digit" } else { "number" };
        format!("needs {} to add up to the {number} in {}", notation.cells(&self.shaft), notation.cells(&self.bulb))
    }

    fn picture(&self, _: usize) -> Vec<Shape> {
        const INK: Ink = Ink(0x777777);
        let mut points: Vec<Point> = self.line().into_iter().map(Cell::middle).collect();
        let last = points.len() - 1;
        // The head goes past the middle of its cell, so that a digit there does not hide it.
        let (before, tip) = (points[last - 1], towards(points[last], points[last - 1], -0.3));
        points[last] = tip;
        vec![
            Shape::Line { points, width: 0.04, ink: INK },
            Shape::arrowhead(before, tip, 0.18, 0.04, INK),
            Shape::through(&self.bulb, 0.84, INK),
            Shape::through(&self.bulb, 0.76, Ink::WHITE),
        ]
    }

    fn lay(layout: &mut Layout) -> Vec<Arrow> {
        let judge = |_: &[Cell], values: &[usize]| {
            let shaft: usize = values[1..].iter().sum();
            (shaft <= values[0]).then_some(shaft == values[0])
        };
        let lines = layout.lines(3..=5, &judge).into_iter();
        lines.map(|mut line| Arrow { shaft: line.split_off(1), bulb: line }).collect()
    }
}
