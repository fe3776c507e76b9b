//! A killer's cages.

mod join;

use super::kind::*;

/// Cells that hold different digits, perhaps with a given sum.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Cage {
    /// In any order.
    pub cells: Vec<Cell>,
    /// What the digits add up to.
    pub sum: Option<usize>,
}

/// Whether so many different digits, up to the side, can add up to this.
fn can_make(sum: usize, count: usize, side: usize) -> bool {
    let least = count * (count + 1) / 2;
    count <= side && (least..=least + count * (side - count)).contains(&sum)
}

impl Kind for Cage {
    const EXAMPLES: &[&str] = &["cage 7 r1c1 r1c2"];
    const NOUN: &str = "cage";
    const SENTENCE: &str =
        "The digits in a dashed cage are different, and add up to the number in its corner, if it has one.";
    const MEETING: &str = "in their cage";

    fn read(_: &str, fields: &mut Fields) -> Option<Vec<Cage>> {
        Some(vec![Cage { sum: fields.number(), cells: fields.cells()? }])
    }

    fn spell(&self) -> Spelling {
        Spelling::new("killer").on_sheet("cage").text(self.sum).cells(&self.cells)
    }

    fn tidy(&mut self, _: usize) {
        self.cells.sort_unstable();
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        let (side, size) = (to.side, self.cells.len());
        require_cells(self, &self.cells, 1..=side)?;
        match self.sum {
            Some(sum) if can_make(sum, size, side) => to.distinct_sum(&self.cells, sum),
            Some(sum) => {
                refuse(self, &format!("cannot add up to {sum} with {size} different digits from 1 to {side}"))?
            }
            None => to.distinct(&self.cells),
        }
        Ok(())
    }

    /// Cages with sums must not overlap, and if they cover the board they must add up to what its rows do. A house shows
    /// the typo if the cages that lie in it leave a sum that its other cells cannot make.
    fn check_together(rules: &Rules) -> Result<(), BadRules> {
        let (side, cages) = (rules.side(), rules.distinct_sums());
        require_apart("cages", cages.iter().map(|cage| &cage.cells))?;
        let (of_house, found) = (side * (side + 1) / 2, cages.iter().map(|cage| cage.sum).sum::<usize>());
        if cages.iter().map(|cage| cage.cells.len()).sum::<usize>() < rules.area() || found == side * of_house {
            return Ok(());
        }
        let mut fault = format!("the cages cover the board, but their sums add up to {found}, not {}", side * of_house);
        let boxes_first = rules.houses().skip(2 * side).chain(rules.houses().take(2 * side));
        for (house, cells) in boxes_first {
            let cells = rules.places(cells);
            let inside = cages.iter().filter(|cage| rules.places(&cage.cells).is_within(cells));
            let (sum, left) = inside.fold((0, side), |(sum, left), cage| (sum + cage.sum, left - cage.cells.len()));
            if !of_house.checked_sub(sum).is_some_and(|rest| can_make(rest, left, side)) {
                let (kind, number) = (house.kind.name(), house.number + 1);
                fault += &format!("; those within {kind} {number} add up to {sum}");
                fault += &if left == 0 { format!(", not {of_house}") } else { format!(" in {} cells", side - left) };
                break;
            }
        }
        Err(BadRules(fault))
    }

    fn demand(&self, _: &[Cell], _: &Rules, _: Notation) -> String {
        format!("must add up to {}", self.sum.unwrap_or_default())
    }

    fn picture(&self, _: usize) -> Vec<Shape> {
        let label = self.sum.map(|sum| sum.to_string()).unwrap_or_default();
        vec![Shape::Outline { cells: self.cells.clone(), label }]
    }

    /// Alone, cages cover the board. Among other kinds of clue, only their share of them stay.
    fn lay(layout: &mut Layout) -> Vec<Cage> {
        let mut cages = join::cover(layout.solution, layout.symmetry, layout.random);
        if layout.kinds > 1 {
            layout.random.shuffle(&mut cages);
            cages.truncate(layout.share().div_ceil(3));
            cages.iter().flatten().for_each(|&cell| layout.take(&[cell]));
        }
        cages.into_iter().map(|cells| Cage { sum: Some(layout.solution.total(&cells)), cells }).collect()
    }
}
