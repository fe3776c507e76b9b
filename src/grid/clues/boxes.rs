//! Boxes of another shape than the usual one.

use super::kind::*;
use crate::grid::text::dimensions;

/// The board is tiled with boxes of this shape, which each hold every digit once.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Boxes {
    /// How tall a box is.
    pub rows: usize,
    /// How wide it is.
    pub columns: usize,
}

/// The rows and columns of a box unless others are named: as square as can be, and wider than tall.
pub(crate) fn usual_boxes(side: usize) -> Option<(usize, usize)> {
    let rows = (2..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows))?;
    Some((rows, side / rows))
}

impl Kind for Boxes {
    const EXAMPLES: &[&str] = &["boxes 3x2"];
    const NOUN: &str = "box";
    const DIVIDES_THE_BOARD: bool = true;
    const IS_SYMMETRIC: bool = true;

    fn read(_: &str, fields: &mut Fields) -> Option<Vec<Boxes>> {
        let (rows, columns) = dimensions(fields.text()?)?;
        Some(vec![Boxes { rows, columns }])
    }

    fn spell(&self) -> Spelling {
        Spelling::new("boxes").text(Some(format!("{}x{}", self.rows, self.columns)))
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        let (side, &Boxes { rows, columns }) = (to.side, self);
        if rows.min(columns) < 2 || rows.checked_mul(columns) != Some(side) {
            let needs = format!("each needs {side} cells, in two rows and columns or more");
            return Err(BadRules(format!("boxes of {rows}x{columns} do not fit {side}x{side}: {needs}")));
        }
        for number in 0..side {
            let (top, left) = (number / rows * rows, number % rows * columns);
            let cells = (0..side).map(|place| Cell::at(top + place / columns, left + place % columns));
            to.house(HouseKind::Box, number, cells);
        }
        to.boxes = Some((rows, columns));
        Ok(())
    }
}
