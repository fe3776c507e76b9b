//! X and V marks, and the negative rule that says that all of them are shown.

use super::kind::*;
use crate::grid::picture::between;

/// The two cells on either side of an X add up to 10, and those of a V to 5.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Xv {
    /// The two neighbours.
    pub cells: [Cell; 2],
    /// 10 or 5.
    pub sum: usize,
}

/// Neighbours with no X or V between them add up to neither 10 nor 5.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct NegativeXv;

impl Xv {
    fn letter(&self) -> &'static str {
        if self.sum == 10 { "X" } else { "V" }
    }
}

impl Kind for Xv {
    const EXAMPLES: &[&str] = &["xv v r1c1 r1c2"];
    const NOUN: &str = "X or V";
    const SENTENCE: &str = "The two digits beside an X add up to 10, and those beside a V to 5.";

    fn read(_: &str, fields: &mut Fields) -> Option<Vec<Xv>> {
        let sum = match fields.text()? {
            "x" => 10,
            "v" => 5,
            _ => return None,
        };
        Some(vec![Xv { cells: fields.exactly()?, sum }])
    }

    /// A line of the sheet that began with `x` would look like a row with a blank.
    fn spell(&self) -> Spelling {
        Spelling::new("xv").text(Some(self.letter())).cells(&self.cells)
    }

    fn tidy(&mut self, _: usize) {
        self.cells.sort_unstable();
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        require(self, self.cells[0].distance(self.cells[1]) == 1, "needs two cells that share an edge")?;
        require(self, matches!(self.sum, 5 | 10), "must stand for 10 or 5")?;
        to.pair(self.cells[0], self.cells[1], |a, b| a + b == self.sum && a != b);
        Ok(())
    }

    fn name(&self, notation: Notation) -> String {
        format!("the {} between {}", self.letter(), notation.cells(&self.cells))
    }

    fn demand(&self, _: &[Cell], _: &Rules, _: Notation) -> String {
        format!("needs them to add up to {}", self.sum)
    }

    fn picture(&self, _: usize) -> Vec<Shape> {
        let centre = between(self.cells[0].middle(), self.cells[1].middle(), 0.5);
        let letter = Shape::Text { centre, size: 0.34, text: self.letter().to_owned() };
        vec![Shape::OnTop(vec![Shape::disc(centre, 0.36, Ink::WHITE), letter])]
    }

    fn lay(layout: &mut Layout) -> Vec<Xv> {
        let edges = layout.edges(|a, b| matches!(a + b, 5 | 10));
        edges.into_iter().map(|cells| Xv { cells, sum: layout.solution.total(&cells) }).collect()
    }
}

impl Kind for NegativeXv {
    const EXAMPLES: &[&str] = &["negative-xv"];
    const NOUN: &str = "lack of an X or V";
    const SENTENCE: &str = "Neighbours with no X or V between them add up to neither 10 nor 5.";
    const ALONE: Option<NegativeXv> = Some(NegativeXv);

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        for cells in Cell::edges(to.side) {
            if !to.clues.iter().any(|clue| matches!(clue, Clue::Xv(mark) if mark.cells == cells)) {
                to.pair(cells[0], cells[1], |a, b| !matches!(a + b, 5 | 10));
            }
        }
        Ok(())
    }

    fn demand(&self, cells: &[Cell], _: &Rules, notation: Notation) -> String {
        format!("keeps {} from adding up to 10 or 5", notation.cells(cells))
    }
}
