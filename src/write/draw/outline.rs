//! The shapes of regions and cages. A cell is one unit wide here.

use super::canvas::{Point, at};
use crate::grid::{Cell, HouseKind, Rules};

/// The straight lines that go round these cells, `inset` inside their edges.
pub(super) fn outline(cells: &[Cell], inset: f32) -> Vec<[Point; 2]> {
    let cells: Vec<(i32, i32)> = cells.iter().map(|cell| (cell.column() as i32, cell.row() as i32)).collect();
    let mut lines = Vec::new();
    for (out_x, out_y) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
        // A step clockwise along an edge that faces this way.
        let step = |(x, y): (i32, i32), count: i32| (x - count * out_y, y + count * out_x);
        let has_edge = |(x, y): (i32, i32)| cells.contains(&(x, y)) && !cells.contains(&(x + out_x, y + out_y));
        let end = |(x, y): (i32, i32), way: i32| {
            // A line stops short of an outer corner, and goes past an inner one.
            let along = way as f32 * if cells.contains(&step((x, y), way)) { 0.5 + inset } else { 0.5 - inset };
            let (out_x, out_y, out) = (out_x as f32, out_y as f32, 0.5 - inset);
            at(x as f32 + 0.5 + out * out_x - along * out_y, y as f32 + 0.5 + out * out_y + along * out_x)
        };
        for &first in cells.iter().filter(|&&cell| has_edge(cell) && !has_edge(step(cell, -1))) {
            let last = (0..).map(|count| step(first, count)).take_while(|&cell| has_edge(cell)).last().unwrap_or(first);
            lines.push([end(first, -1), end(last, 1)]);
        }
    }
    lines
}

/// The first cell of each connected piece of these cells, which are in reading order.
pub(super) fn pieces(cells: &[Cell]) -> Vec<Cell> {
    let (mut firsts, mut left) = (Vec::new(), cells.to_vec());
    while !left.is_empty() {
        firsts.push(left[0]);
        let mut reached = vec![left.remove(0)];
        while let Some(cell) = reached.pop() {
            reached.extend(left.extract_if(.., |other| cell.distance(*other) == 1));
        }
    }
    firsts
}

/// For each region that is in several pieces, the first cell of each.
pub(super) fn scattered(rules: &Rules) -> Vec<Vec<Cell>> {
    let regions = rules.houses().filter(|(house, _)| house.kind == HouseKind::Region);
    regions.map(|(_, cells)| pieces(cells)).filter(|firsts| firsts.len() > 1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::rules;
    use std::collections::BTreeSet;

    fn ends(lines: Vec<[Point; 2]>) -> Vec<[f32; 4]> {
        lines.into_iter().map(|[from, to]| [from.x, from.y, to.x, to.y]).collect()
    }

    #[test]
    fn without_an_inset_the_outline_of_a_box_is_its_four_borders() {
        let rules = rules("6x6");
        let (_, cells) = rules.houses().last().unwrap();
        assert_eq!(ends(outline(cells, 0.0)), [[3., 4., 6., 4.], [6., 4., 6., 6.], [6., 6., 3., 6.], [3., 6., 3., 4.]]);
    }

    #[test]
    fn a_jigsaw_has_a_border_wherever_two_regions_meet() {
        let across = [[1., 1., 3., 1.], [0., 2., 1., 2.], [3., 2., 4., 2.], [1., 3., 3., 3.]];
        let down = [[1., 1., 1., 2.], [1., 3., 1., 4.], [2., 1., 2., 3.], [3., 0., 3., 1.], [3., 2., 3., 3.]];
        let frame = [[0., 0., 4., 0.], [4., 0., 4., 4.], [4., 4., 0., 4.], [0., 4., 0., 0.]];
        // The middles of the cells' edges that some lines cover, in half cells.
        let edges = |lines: Vec<[f32; 4]>| -> BTreeSet<[i32; 2]> {
            let middles = |[x, y, to_x, to_y]: [i32; 4]| {
                let (right, below) = ((to_x - x).signum(), (to_y - y).signum());
                let halves = (1..2 * (to_x - x + to_y - y).abs()).step_by(2);
                halves.map(move |half| [2 * x + half * right, 2 * y + half * below])
            };
            lines.into_iter().flat_map(|line| middles(line.map(|it| it as i32))).collect()
        };
        let rules = rules("4x4+jigsaw:1112132233243444");
        let drawn = rules.houses().skip(8).flat_map(|(_, cells)| outline(cells, 0.0)).collect();
        assert_eq!(edges(ends(drawn)), edges([&across[..], &down, &frame].concat()));
    }

    #[test]
    fn the_outline_of_an_l_is_six_lines_that_meet_inside_its_cells() {
        let lines = ends(outline(&[Cell::at(0, 0), Cell::at(1, 0), Cell::at(1, 1)], 0.25));
        let corners = [(0.25, 0.25), (0.75, 0.25), (0.75, 1.25), (1.75, 1.25), (1.75, 1.75), (0.25, 1.75)];
        assert_eq!(lines.len(), 6);
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            assert!(lines.contains(&[from.0, from.1, to.0, to.1]), "{lines:?}");
        }
    }

    #[test]
    fn cells_that_touch_only_at_a_corner_are_different_pieces() {
        let cells = [(0, 0), (0, 2), (1, 0), (1, 1), (1, 2), (2, 3)].map(|(row, column)| Cell::at(row, column));
        assert_eq!(pieces(&cells), [Cell::at(0, 0), Cell::at(2, 3)]);
    }
}
