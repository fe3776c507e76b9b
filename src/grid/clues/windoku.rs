//! Windoku's windows.

use super::kind::*;

/// Each window holds every digit once. Windows are the size of a box, with one cell between them and around them.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Windoku;

/// The cells of the window that is so many down and across, from 1. With 0, they are those between the windows.
fn window(side: usize, place: (usize, usize)) -> impl Iterator<Item = Cell> {
    let period = side.isqrt() + 1;
    let group = move |line: usize| if line.is_multiple_of(period) { 0 } else { 1 + line / period };
    Cell::all(side).filter(move |cell| (group(cell.row()), group(cell.column())) == place)
}

fn windows(side: usize) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
    (1..side.isqrt()).flat_map(move |down| (1..side.isqrt()).map(move |across| window(side, (down, across))))
}

impl Kind for Windoku {
    const EXAMPLES: &[&str] = &["windoku"];
    const NOUN: &str = "window";
    const SENTENCE: &str = "No digit repeats in a shaded window.";
    const IS_SYMMETRIC: bool = true;
    const ALONE: Option<Windoku> = Some(Windoku);

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        let (side, width) = (to.side, to.side.isqrt());
        if width * width != side {
            return Err(BadRules(format!("windoku is for 4x4, 9x9 and 16x16, not {side}x{side}")));
        }
        windows(side).enumerate().for_each(|(number, cells)| to.house(HouseKind::Window, number, cells));
        // The lines through a row of windows hold each digit once more than the windows do, so the cells between the
        // windows are a house too. So are those between a column of windows, and those that are then left.
        let between = (0..width).map(|across| (0, across)).chain((1..width).map(|down| (down, 0)));
        to.implied.extend(between.flat_map(|place| window(side, place)));
        Ok(())
    }

    fn picture(&self, side: usize) -> Vec<Shape> {
        vec![Shape::Shade(windows(side).flatten().collect())]
    }
}
