//! Palindromes.

use super::kind::*;

/// The digits on the line read the same both ways.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Palindrome {
    /// From one end to the other.
    pub cells: Vec<Cell>,
}

impl Kind for Palindrome {
    const EXAMPLES: &[&str] = &["palindrome r3c1 r2c2 r1c3 r1c4"];
    const NOUN: &str = "palindrome";
    const SENTENCE: &str = "The digits on a plain grey line read the same both ways.";

    fn read(_: &str, fields: &mut Fields) -> Option<Vec<Palindrome>> {
        Some(vec![Palindrome { cells: fields.cells()? }])
    }

    fn spell(&self) -> Spelling {
        Spelling::new("palindrome").cells(&self.cells)
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        require(self, self.cells.len() > 1, "needs two cells or more")?;
        let ends = self.cells.iter().zip(self.cells.iter().rev()).take(self.cells.len() / 2);
        ends.for_each(|(&near, &far)| to.pair(near, far, |a, b| a == b));
        Ok(())
    }

    fn demand(&self, cells: &[Cell], _: &Rules, notation: Notation) -> String {
        format!("needs the same digit in {}", notation.cells(cells))
    }

    fn picture(&self, _: usize) -> Vec<Shape> {
        vec![Shape::through(&self.cells, 0.13, Ink(0xaaaaaa))]
    }

    /// A line may grow while its end mirrors what came before, or while it is short enough to have yet to turn.
    fn lay(layout: &mut Layout) -> Vec<Palindrome> {
        const LONGEST: usize = 7;
        let judge = |_: &[Cell], values: &[usize]| {
            let mirrors =
                |length: usize| (length - values.len()..values.len()).all(|at| values[at] == values[length - 1 - at]);
            (values.len()..=LONGEST).any(mirrors).then(|| mirrors(values.len()))
        };
        layout.lines(3..=LONGEST, &judge).into_iter().map(|cells| Palindrome { cells }).collect()
    }
}
