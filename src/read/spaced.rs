//! Grids whose blanks are spaces, as `sudoku-show` displays them.

use super::cells::Written;
use super::input::{Input, OTHER_LAYOUT, Parsed, require};
use crate::grid::SIDES;

/// Just what `sudoku-show` prints: N lines of one width, with single spaces between the columns.
pub fn shown(input: Input) -> Parsed<Written> {
    let (_, first) = input.raw_line().ok_or(OTHER_LAYOUT)?;
    // Above 9x9, each value has two places.
    let pitch = if first.len() > 17 { 3 } else { 2 };
    let side = (first.len() + 1) / pitch;
    require(SIDES.contains(&side) && (side > 9) == (pitch == 3) && input.side.is_none_or(|known| known == side))?;
    let is_row = |line: &&[u8]| {
        let fits = |(at, &byte): (usize, &u8)| match at % pitch {
            _ if byte == b' ' => pitch == 2 || at % 3 != 1 || line[at - 1] == b' ',
            0 => matches!(byte, b'1'..=b'9'),
            place => place + 1 < pitch && byte.is_ascii_digit() && !line[at - 1..].starts_with(b" 0"),
        };
        line.len() + 1 == side * pitch && line.iter().enumerate().all(fits)
    };
    let (mut rest, mut lines) = (input, Vec::new());
    while lines.len() < side {
        let (after, line) = rest.raw_line().filter(|(_, line)| is_row(line)).ok_or(OTHER_LAYOUT)?;
        lines.push(line);
        rest = after;
    }
    // Smaller grids that are indented and follow one another have the same spaces in every row.
    let is_like_first = |line: &[u8]| is_spaced_like(line, first);
    let is_indented = first.starts_with(b"  ") && lines.iter().all(|line| is_like_first(line));
    require(
        !is_indented || first.trim_ascii().len() < 7 || !rest.raw_line().is_some_and(|(_, next)| is_like_first(next)),
    )?;
    let cells: Vec<&[u8]> = lines.iter().flat_map(|line| line.chunks(pitch)).map(<[u8]>::trim_ascii).collect();
    Ok((rest, Written::of(&cells, input.with_side(Some(side))).ok_or(OTHER_LAYOUT)?))
}

pub fn is_spaced_like(line: &[u8], other: &[u8]) -> bool {
    line.iter().map(u8::is_ascii_digit).eq(other.iter().map(u8::is_ascii_digit))
}

/// Nine such lines after an editor has cut their trailing spaces, or from a program that spaces them otherwise.
pub fn aligned(input: Input) -> Parsed<Written> {
    require(matches!(input.side, None | Some(9)))?;
    // An empty line is a row of blanks, or else it only parts the rows.
    in_columns(input, true).or_else(|_| in_columns(input, false))
}

fn in_columns(input: Input, takes_empty_lines: bool) -> Parsed<Written> {
    let (mut rest, mut lines) = (input, Vec::new());
    while lines.len() < 9 {
        let (after, line) = rest.raw_line().ok_or(OTHER_LAYOUT)?;
        require(
            after.line <= input.line + 18 && line.len() < 60 && line.iter().all(|it| matches!(it, b' ' | b'1'..=b'9')),
        )?;
        lines.extend((takes_empty_lines || !line.is_empty()).then_some(line));
        rest = after;
    }
    let digits = |line: &[u8]| line.iter().filter(|&&byte| byte != b' ').count();
    let has_hole = |line: &&[u8]| {
        digits(line) < 9 && line.trim_ascii().contains(&b' ') && line.trim_ascii_end().windows(2).any(|it| it == b"  ")
    };
    require(lines.iter().any(has_hole) && !lines.iter().all(|line| line.is_empty() || is_spaced_like(line, lines[0])))?;
    // An empty line or the end must follow. The ninth row must not be empty, since it could then be that line.
    require(
        lines.iter().filter(|line| line.is_empty()).count() < 3 && !lines[8].is_empty() && !super::rows::goes_on(rest),
    )?;

    let used: Vec<usize> =
        (0..60).filter(|&at| lines.iter().any(|line| line.get(at).is_some_and(|&it| it != b' '))).collect();
    let evenly = |pitch: usize| (0..9).map(|column| used[0] % pitch + column * pitch).collect::<Vec<_>>();
    let mut choices = [used.clone(), evenly(2), evenly(3)].into_iter();
    let columns = choices.find(|columns| columns.len() == 9 && used.iter().all(|at| columns.contains(at)));
    let columns = columns.ok_or(OTHER_LAYOUT)?;
    let cell = |line: &[u8], at: usize| line.get(at).map_or(0, |byte| byte.saturating_sub(b'0'));
    let values: Vec<u8> = lines.iter().flat_map(|line| columns.iter().map(|&at| cell(line, at))).collect();
    // Nine lines of smaller grids have no 9, and leave the last column empty.
    require(values.contains(&9) || (values.contains(&8) && used.contains(&columns[8])))?;
    Ok((rest, Written { side: 9, values, ..Written::default() }))
}
