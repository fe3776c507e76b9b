//! Little killers.

use super::kind::*;

/// The digits on a diagonal, from one edge of the board to another, add up to a sum. They may repeat.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct LittleKiller {
    /// The diagonal's first cell. The sum is written one step before it, outside the board.
    pub first: Cell,
    /// The way that the diagonal runs from there.
    pub direction: Direction,
    /// What its digits add up to.
    pub sum: usize,
}

/// A way along a diagonal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Direction {
    /// Towards the bottom right.
    DownRight,
    /// Towards the bottom left.
    DownLeft,
    /// Towards the top right.
    UpRight,
    /// Towards the top left.
    UpLeft,
}

impl Direction {
    const ALL: [Direction; 4] = [Direction::DownRight, Direction::DownLeft, Direction::UpRight, Direction::UpLeft];

    /// How far one step goes down, and how far right.
    pub fn step(self) -> (isize, isize) {
        [(1, 1), (1, -1), (-1, 1), (-1, -1)][self as usize]
    }

    fn name(self) -> &'static str {
        ["down-right", "down-left", "up-right", "up-left"][self as usize]
    }
}

impl LittleKiller {
    /// The cells of its diagonal, on a board with this side.
    pub fn cells(&self, side: usize) -> Vec<Cell> {
        std::iter::successors(Some(self.first), |cell| cell.moved(self.direction.step(), side)).collect()
    }

    fn starts_at_an_edge(&self, side: usize) -> bool {
        let (down, right) = self.direction.step();
        self.first.moved((-down, -right), side).is_none()
    }

    /// The point that is so many steps before the middle of its first cell.
    fn before(&self, steps: f32) -> Point {
        let ([x, y], (down, right)) = (self.first.middle(), self.direction.step());
        [x - steps * right as f32, y - steps * down as f32]
    }
}

impl Kind for LittleKiller {
    const EXAMPLES: &[&str] = &["little-killer 7 down-left r1c2"];
    const NOUN: &str = "little killer";
    const SENTENCE: &str =
        "A number outside the grid is the sum of the diagonal that it points along, where digits may repeat.";

    fn read(_: &str, fields: &mut Fields) -> Option<Vec<LittleKiller>> {
        let (sum, name, [first]) = (fields.number()?, fields.text()?, fields.exactly()?);
        let direction = Direction::ALL.into_iter().find(|direction| direction.name() == name)?;
        Some(vec![LittleKiller { first, direction, sum }])
    }

    fn spell(&self) -> Spelling {
        Spelling::new("little-killer").text(Some(self.sum)).text(Some(self.direction.name())).cells(&[self.first])
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        let (cells, sum) = (self.cells(to.side), self.sum);
        require(self, self.starts_at_an_edge(to.side), "must start where its diagonal enters the board")?;
        let can_make = (cells.len()..=cells.len() * to.side).contains(&sum);
        require(self, can_make, &format!("cannot add up to {sum} with {} cells", cells.len()))?;
        to.sum(cells.into_iter().map(|cell| (cell, 1)), sum);
        Ok(())
    }

    fn name(&self, notation: Notation) -> String {
        format!("the little killer {} from {}", self.direction.name(), notation.cell(self.first))
    }

    fn demand(&self, _: &[Cell], _: &Rules, _: Notation) -> String {
        format!("must add up to {}", self.sum)
    }

    fn picture(&self, _: usize) -> Vec<Shape> {
        let (tail, tip) = (self.before(0.78), self.before(0.58));
        vec![
            Shape::Text { centre: self.before(1.02), size: 0.38, text: self.sum.to_string() },
            Shape::Line { points: vec![tail, tip], width: 0.035, ink: Ink::BLACK },
            Shape::arrowhead(tail, tip, 0.12, 0.035, Ink::BLACK),
        ]
    }

    /// No diagonal has two sums, and no two sums or arrows meet. Short diagonals tell the most, so they go first.
    fn lay(layout: &mut Layout) -> Vec<LittleKiller> {
        let (side, solution) = (layout.rules.side(), layout.solution);
        let ways =
            Cell::all(side).flat_map(|first| Direction::ALL.map(|direction| LittleKiller { first, direction, sum: 0 }));
        let mut ways: Vec<_> = ways.filter(|way| way.starts_at_an_edge(side) && way.cells(side).len() > 1).collect();
        layout.random.shuffle(&mut ways);
        let by_length =
            (0..=side / 3).flat_map(|third| ways.iter().filter(move |way| way.cells(side).len() / 3 == third));
        // With the longest sums too, a minimal puzzle has hardly a given, and takes the solver many seconds.
        let most =
            (2 * side).div_ceil(layout.kinds).min(if layout.is_for_minimal { 3 * side / 2 + 1 } else { 2 * side });
        let mut laid: Vec<LittleKiller> = Vec::new();
        for way in by_length {
            let cells = way.cells(side);
            let clashes = |other: &LittleKiller| {
                [0.5, 1.0].iter().any(|&steps| other.before(steps) == way.before(steps))
                    || other.cells(side).iter().rev().eq(&cells)
            };
            if laid.len() < most && !laid.iter().any(clashes) {
                laid.push(LittleKiller { sum: solution.total(&cells), ..*way });
            }
        }
        laid
    }
}
