//! A grid's rows one under another, however each is written, and the gaps that may part them.

use super::expected::Expected;
use super::lines::*;
use super::reading::{EMPTY_PLACE, Reading};
use crate::read::lex::characters::is_blank;
use crate::read::lex::{Line, Shape};

/// The cells of a grid's rows, the line of the first, and a doubt about them.
pub struct Stack<T> {
    pub cells: Vec<T>,
    pub line: u64,
    pub warning: Option<String>,
}

/// As many rows as the side, with gaps between the bands or after every row. `row` adds a line's cells.
#[inline]
pub fn stack<'a, T>(
    mut input: Lines<'a>,
    mut row: impl FnMut(&'a Line<'a>, &mut Vec<T>) -> Option<()>,
) -> Parsed<'a, Stack<T>> {
    let (&Expected { side, has_regions, .. }, first) = (input.expected, any_line(input)?.1.number);
    // Bit n of the gaps is set if an empty line or a drawn one follows the first n rows.
    let (mut cells, mut rows, mut gaps) = (Vec::with_capacity(side * side), 0, 0u32);
    while rows < side {
        let line;
        (input, line) = any_line(input)?;
        if row(line, &mut cells).is_some() {
            rows += 1;
            require(cells.len() == rows * side)?;
            continue;
        }
        require(line.is_gap() && rows > 0)?;
        let may_stand_anywhere = match line.shape {
            Shape::Rule => has_regions,
            Shape::HeaderRule => gaps == 0,
            shape => shape == Shape::Filler,
        };
        gaps |= u32::from(!may_stand_anywhere) << rows;
        // An odd gap before the last row shows that a row is missing.
        require(rows + 1 < side || odd_gap(gaps, side).is_none())?;
    }
    let doubt = |rows| format!("this grid has a gap after {rows} of its rows; it is read as one grid");
    Ok((input, Stack { cells, line: first, warning: odd_gap(gaps, side).map(doubt) }))
}

/// After how many rows the last gap stands that fits no pattern.
fn odd_gap(gaps: u32, side: usize) -> Option<usize> {
    let places = || (1..side).filter(move |rows| gaps >> rows & 1 != 0);
    let parts_bands = |band: usize| side.is_multiple_of(band) && places().all(|rows| rows % band == 0);
    if gaps == 0 || (2..side).all(|rows| gaps >> rows & 1 != 0) || (2..side).any(parts_bands) {
        return None;
    }
    places().rfind(|rows| rows % side.isqrt() != 0)
}

impl Stack<u8> {
    pub fn read(self, expected: &Expected) -> Option<Reading> {
        let is_mixed = self.cells.contains(&EMPTY_PLACE) && self.cells.iter().any(|&cell| is_blank(cell));
        let mut reading = Reading { warning: self.warning, ..expected.read(self.cells, self.line)? };
        if is_mixed && reading.symbols.first != b'0' {
            reading.warning = Some("this grid has both blank symbols and empty places; each is read as a blank".into());
        }
        // Sixteen lines of sixteen symbols with none above 4 are as many 4x4 grids.
        let is_of_small_grids = || matches!(reading.values.iter().max(), Some(1..=4));
        (!(expected.is_guess && expected.side == 16 && is_of_small_grids())).then_some(reading)
    }
}
