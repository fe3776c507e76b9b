//! An alternating chain in Eureka notation: `=` is a strong link and `-` a weak one, and cells count from 1.
//!
//! ```text
//! (5=3)r1c1-(3)r1c5=(3-7)r4c5=(7)r4c12 => r1c1<>7
//! ```

use crate::logic::{Alternating, Bond, CellSet, Geometry, Step};
use std::fmt::Write;

pub(super) fn of(geometry: &Geometry, step: &Step, chain: &Alternating) -> String {
    // Each claim with the cells that it is written on. Neighbours on the same cells share their brackets.
    let ends = chain.links.iter().flat_map(|link| {
        link.ends.map(|end| (end.digit, if let Bond::Set(set) = link.bond { set.cells } else { end.cells }))
    });
    let (mut text, mut ends) = (String::from("("), ends.zip(['=', '-'].into_iter().cycle()).peekable());
    while let Some(((digit, place), link)) = ends.next() {
        let _ = match ends.peek() {
            Some(((next, same), _)) if *same == place && *next != digit => write!(text, "{digit}{link}"),
            Some(_) => write!(text, "{digit}){}{link}(", cells(geometry, place)),
            None => write!(text, "{digit}){}", cells(geometry, place)),
        };
    }
    let placed = step.place.map(|it| format!("{}={}", cells(geometry, it.cell.into()), it.digit));
    let removed = step.remove.layers().filter(|layer| !layer.1.is_empty());
    let results: Vec<String> =
        placed.into_iter().chain(removed.map(|(digit, from)| format!("{}<>{digit}", cells(geometry, from)))).collect();
    format!("{text}{} => {}", if chain.is_loop { "-loop" } else { "" }, results.join(", "))
}

/// `r1c2`, `r1c23`, `r12c3` or `r1c23,r2c1`. Where a number may have two figures, each cell is written out.
fn cells(geometry: &Geometry, mut left: CellSet) -> String {
    let mut parts = Vec::new();
    while let Some(first) = left.first() {
        let [_, in_row, in_column] = geometry.main_houses(first).map(|house| left & geometry.house(house));
        let (cell, numbers) = (geometry.cell(first), |cells: CellSet, number: fn(crate::grid::Cell) -> usize| {
            cells.iter().map(|cell| (number(geometry.cell(cell)) + 1).to_string()).collect::<String>()
        });
        let (taken, part) = match in_column.len() > in_row.len() {
            _ if geometry.side() > 9 => (first.into(), format!("r{}c{}", cell.row() + 1, cell.column() + 1)),
            true => (in_column, format!("r{}c{}", numbers(in_column, |it| it.row()), cell.column() + 1)),
            false => (in_row, format!("r{}c{}", cell.row() + 1, numbers(in_row, |it| it.column()))),
        };
        left -= taken;
        parts.push(part);
    }
    parts.join(",")
}
