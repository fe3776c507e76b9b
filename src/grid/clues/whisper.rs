//! Whispers.

use super::kind::*;
use crate::grid::picture::between;

/// Neighbours on the line differ by at least the gap.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Whisper {
    /// From one end to the other.
    pub cells: Vec<Cell>,
    /// `None` is the usual gap: half the side, rounded up.
    pub gap: Option<usize>,
}

impl Whisper {
    /// The gap on a board with this side.
    pub fn gap(&self, side: usize) -> usize {
        self.gap.unwrap_or(side.div_ceil(2))
    }
}

impl Kind for Whisper {
    const EXAMPLES: &[&str] = &["whisper r1c1 r1c2 r1c3"];
    const NOUN: &str = "whisper";

    fn read(_: &str, fields: &mut Fields) -> Option<Vec<Whisper>> {
        Some(vec![Whisper { gap: fields.number(), cells: fields.cells()? }])
    }

    fn spell(&self) -> Spelling {
        Spelling::new("whisper").text(self.gap).cells(&self.cells)
    }

    fn tidy(&mut self, side: usize) {
        self.gap.take_if(|gap| *gap == side.div_ceil(2));
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        let gap = self.gap(to.side);
        require(self, self.cells.len() > 1, "needs two cells or more")?;
        require(self, (1..to.side).contains(&gap), &format!("needs a gap from 1 to {}", to.side - 1))?;
        self.cells.windows(2).for_each(|step| to.pair(step[0], step[1], |a, b| a.abs_diff(b) >= gap));
        Ok(())
    }

    fn sentence(&self, side: usize) -> String {
        let line = match (self.gap, self.cells.first()) {
            (Some(_), Some(&first)) => format!("the line from {}", Notation::R1c1.cell(first)),
            _ => "a green or zigzag line".to_owned(),
        };
        format!("Neighbours on {line} differ by at least {}.", self.gap(side))
    }

    fn demand(&self, cells: &[Cell], rules: &Rules, notation: Notation) -> String {
        format!("needs {} to differ by at least {}", notation.cells(cells), self.gap(rules.side()))
    }

    fn picture(&self, _: usize) -> Vec<Shape> {
        let mut points = vec![self.cells[0].middle()];
        for [from, to] in self.cells.windows(2).map(|step| [step[0].middle(), step[1].middle()]) {
            let length = (to[0] - from[0]).hypot(to[1] - from[1]).max(1.0);
            let teeth = 2 * (3.0 * length).round() as usize;
            for tooth in 0..teeth {
                let [x, y] = between(from, to, (tooth as f32 + 0.5) / teeth as f32);
                let swing = [0.07, -0.07][tooth % 2] / length;
                points.push([x + swing * (to[1] - from[1]), y - swing * (to[0] - from[0])]);
            }
            points.push(to);
        }
        vec![Shape::Line { points, width: 0.08, ink: Ink(0x58c858) }]
    }

    fn lay(layout: &mut Layout) -> Vec<Whisper> {
        let gap = layout.rules.side().div_ceil(2);
        let lines = layout.lines(3..=8, &|_, values| values.is_sorted_by(|a, b| a.abs_diff(*b) >= gap).then_some(true));
        lines.into_iter().map(|cells| Whisper { cells, gap: None }).collect()
    }
}
