//! The unique rectangles that Explainer lacks.
//!
//! A corner need not have both digits. No given stands there, so the two could still be swapped, whatever has removed
//! the mark. And in type 6, one digit forms an X-wing on the rectangle.
//!
//! ```text
//! ab   .  . | abc  .  .     If a is nowhere else in these rows, it takes two opposite corners. They cannot be the
//! abd  .  . | ab   .  .     two with extras, for then the other two would be b.
//! ```

use super::unique_loop;
use crate::DigitSet;
use crate::logic::{Board, CellId, CellSet, Deadly, Escape, Flow, Proof, Scope, Step, Technique, Visit};

pub fn find(board: &Board, _: Scope, visit: Visit) -> Flow {
    let mut steps = Vec::new();
    for start in board.cells_by_size()[1].iter() {
        let digits = board.marks(start);
        for corners in rectangles(board, start) {
            let is_plain = |cell: &CellId| (board.marks(*cell) - digits).is_empty();
            let [even, odd] = [0, 1].map(|corner| CellSet::from(corners[corner]) | corners[corner + 2]);
            let has_gap = corners.iter().any(|&cell| !(digits - board.marks(cell)).is_empty());
            let is_diagonal = is_plain(&corners[2]) && !odd.iter().any(|cell| is_plain(&cell));
            // No type has extras in over two corners, unless they are all one digit.
            let is_crowded = corners.iter().filter(|cell| !is_plain(cell)).count() > 2
                && (board.digits_in(even | odd) - digits).len() > 1;
            if !(has_gap || is_diagonal)
                || is_crowded
                || (even | odd).iter().find(is_plain) != Some(start)
                || !board.can_swap([even, odd])
            {
                continue;
            }
            if has_gap {
                unique_loop::examine(board, &corners, digits, &mut steps);
            }
            if is_diagonal {
                steps.extend(type_6(board, corners, digits).map(|step| ((4.5, 6), step)));
            }
        }
    }
    steps.sort_by_key(|(_, step)| step.score);
    steps.into_iter().try_for_each(|(_, step)| visit(step))
}

/// The rectangles in two blocks whose corners each have a digit of this one. They go round from it, along its row.
fn rectangles(board: &Board, start: CellId) -> impl Iterator<Item = [CellId; 4]> {
    let holders = board.marks(start).iter().map(|digit| board.places(digit)).collect::<CellSet>() - start;
    let [block, row, column] = board.main_houses(start).map(|house| board.house(house) & holders);
    let rectangle = move |beside: CellId, below: CellId| {
        let opposite = CellId((below.index() + beside.index() - start.index()) as u8);
        (block.contains(beside) != block.contains(below) && holders.contains(opposite))
            .then_some([start, beside, opposite, below])
    };
    row.iter().flat_map(move |beside| column.iter().filter_map(move |below| rectangle(beside, below)))
}

/// The second and the fourth corner have the extras.
fn type_6(board: &Board, corners: [CellId; 4], digits: DigitSet) -> Option<Step> {
    let (cells, roof) = (CellSet::from_iter(corners), CellSet::from(corners[1]) | corners[3]);
    let lines = [1, 2].map(|way| [0, 2].map(|corner| board.main_houses(corners[corner])[way]));
    let mut options = digits.iter().flat_map(|digit| lines.map(|lines| (digit, lines)));
    let (digit, lines) = options.find(|(digit, lines)| board.places(*digit) & board.span(lines) == cells)?;
    let (extras, escape) = (Box::new(board.all_but(roof, digits)), Escape::XWing { lines, digit });
    let proof = Proof::Deadly(Deadly { cells: corners.into(), digits, extras, escape });
    Some(Step::removing(Technique::UniqueRectangle, board.candidates().within(roof, digit), proof))
}
