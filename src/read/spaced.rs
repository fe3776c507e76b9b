//! Rows whose blanks have no symbol, so that only its place says which cell a digit is in.
//!
//! ```text
//! 5 3     7                        as `sudoku-show` prints it: 17 characters
//! 5,3,,,7,,,,                      a sheet: nine fields
//! | 5 | 3 |   |   | 7 |   | ...    a bar around every cell
//! | 5 3   |   7   |       |        a bar around every box
//! ```

use super::grammar::{before_comment, is_bar, is_cell, is_space};

/// Each cell's text, if the line is laid out in one of these ways and some cell is empty.
/// Up to two cells may hold something else: such a line is a damaged row, and no title.
pub(super) fn row(text: &str) -> Option<Vec<&str>> {
    // Even 81 quoted fields are shorter than this.
    let code = Some(before_comment(text)).filter(|code| !code.is_empty() && code.len() < 1000)?;
    // A spreadsheet's #N/A in the last field is no comment.
    let code = if code.ends_with([',', ';', '\t']) && fields(text).is_some() { text } else { code };
    let cells = fields(code).or_else(|| every_other(text, 9)).or_else(|| between_bars(code))?;
    let cells: Vec<&str> = cells.into_iter().map(|cell| cell.trim_matches(|c| is_space(c) || c == '"')).collect();
    let is_title = cells[0].chars().nth(1).is_some() && cells[1..].iter().all(|cell| cell.is_empty());
    let strays = cells.iter().filter(|cell| !is_place(cell)).count();
    (cells.contains(&"") && strays <= 2 && !is_title).then_some(cells)
}

/// Whether the text is one cell, or nothing.
pub(super) fn is_place(text: &str) -> bool {
    text.chars().all(is_cell) && text.chars().nth(1).is_none()
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|_| true)
}

/// The cells of a text that is exactly `count` characters with a space between each two.
fn every_other(text: &str, count: usize) -> Option<Vec<&str>> {
    let spaced = text.chars().take(2 * count).count() == 2 * count - 1
        && text.chars().skip(1).step_by(2).all(is_space)
        && !text.contains('\t');
    spaced.then(|| characters(text).step_by(2).collect())
}

fn fields(code: &str) -> Option<Vec<&str>> {
    let fits = |&delimiter: &char| matches!(code.matches(delimiter).count(), 8 | 80);
    [',', ';', '\t'].into_iter().find(fits).map(|delimiter| code.split(delimiter).collect())
}

fn between_bars(code: &str) -> Option<Vec<&str>> {
    let trimmed = code.trim_matches(is_space);
    let framed = trimmed.strip_prefix(is_bar).and_then(|inner| inner.strip_suffix(is_bar));
    // Without a frame, the spaces at the ends are cells.
    [framed, Some(code)].into_iter().flatten().find_map(|inner| {
        let place = |place| if framed.is_some() { 1 } else { place };
        let parts: Vec<&str> = inner.split(is_bar).filter(|part| !part.is_empty()).collect();
        match parts[..] {
            [left, middle, right] => {
                Some([triad(left, place(0))?, triad(middle, 1)?, triad(right, place(2))?].concat())
            }
            _ => (parts.len() == 9).then_some(parts),
        }
    })
}

/// The three cells of one box. Without a frame, the first and the last box may lack the margin on their outer side.
fn triad(part: &str, place: usize) -> Option<Vec<&str>> {
    let inner = match (part.chars().count(), place) {
        (3, _) => return Some(characters(part).collect()),
        (7, _) => part.strip_prefix(is_space)?.strip_suffix(is_space)?,
        (6, 0) => part.strip_suffix(is_space)?,
        (6, 2) => part.strip_prefix(is_space)?,
        _ => return None,
    };
    every_other(inner, 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_gets_its_cell_from_its_place() {
        for text in [
            "5 3     7        ",
            "5,3,,,7,,,,",
            "5, 3, , , 7, , , , ",
            "\"5\";\"3\";\"\";;7;;;;",
            "5\t3\t\t\t7\t\t\t\t",
            "| 5 | 3 |   |   | 7 |   |   |   |   |",
            "  │ 5 3   │   7   │       │",
            "5 3   |   7   |      ",
            "|53 | 7 |   |",
        ] {
            assert_eq!(row(text).unwrap(), ["5", "3", "", "", "7", "", "", "", ""], "{text}");
        }
    }

    #[test]
    fn a_line_with_a_place_more_or_less_is_no_such_row() {
        for text in ["5 3     7       ", "5,3,,,7,,,,,", "5,3,,,7,,,", "| 5 3  |   7   |       |", "Week 3,,,,,,,,"] {
            assert_eq!(row(text), None, "{text}");
        }
    }
}
