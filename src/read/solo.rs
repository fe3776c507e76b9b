//! The game IDs of Simon Tatham's Solo: `SIZE:CLUES`, then a jigsaw's regions, then a killer's cages and their sums.
//!
//! ```text
//! 2x3:a1_3f...      boxes of 2 rows and 3 columns. A letter is a run of blanks, and `_` parts two numbers
//! 5j:c1a3...,_aa... a jigsaw; `x` adds the diagonals, and `k` cages
//! ```

use super::error::{ReadError, damaged};
use super::words::{Lexed, Span};
use crate::grid::clues::{Boxes, Cage, Diagonal, Jigsaw};
use crate::grid::{BadRules, Cell, Clue, Puzzle, Rules, SIDES};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{char, satisfy, u8, u16};
use nom::combinator::{all_consuming, opt, peek, value};
use nom::multi::many0;
use nom::sequence::{preceded, terminated};

/// A box's rows and columns, or a jigsaw's side and 1, then the letters for the variants.
fn size(id: &[u8]) -> Lexed<'_, (u8, u8, &[u8])> {
    let columns = alt((preceded(char('x'), u8), value(1, peek(char('j')))));
    terminated((u8, columns, take_while(|byte: u8| byte.is_ascii_alphanumeric())), char(':')).parse(id)
}

/// Where a line has an ID. A title such as `3x3:easy` is none.
pub fn find(text: &[u8]) -> Option<Span> {
    memchr::memchr(b':', text)?;
    let is_id = |word: &&[u8]| {
        let has_clues = |rest: &[u8]| rest.iter().any(|byte| byte.is_ascii_digit() || b"_,".contains(byte));
        size(word).is_ok_and(|(rest, _)| has_clues(rest) || rest.starts_with(b"zz"))
    };
    let word = text.split(|byte| b" \t;|\"'#<>".contains(byte)).find(is_id)?;
    let start = nom::Offset::offset(text, word);
    Some(start..start + word.strip_suffix(b",").unwrap_or(word).len())
}

/// A number for each cell, with 0 for none.
fn numbers(text: &[u8], area: usize) -> Option<Vec<u16>> {
    let blanks = satisfy::<_, _, ()>(|c| c.is_ascii_lowercase()).map(|c| vec![0; usize::from(c as u8 - b'a' + 1)]);
    let pieces = many0(alt((blanks, terminated(u16, opt(char('_'))).map(|number| vec![number]))));
    let numbers = all_consuming(pieces).parse(text.get(..text.len().min(4 * area))?).ok()?.1.concat();
    Some(numbers).filter(|numbers| numbers.len() == area)
}

/// The first cell of each cell's region.
///
/// The inner edges go along each row and then down each column. `_` is a wall, `a` to `y` are 1 to 25 open edges and
/// then a wall, and `z` is 25 open edges alone. One more wall ends the list.
fn regions(text: &[u8], side: usize) -> Option<Vec<usize>> {
    let (mut firsts, mut edge, edges): (Vec<usize>, _, _) = ((0..side * side).collect(), 0, side * (side - 1));
    for &run in text {
        let open = if run == b'_' { 0 } else { usize::from(run.checked_sub(b'a').filter(|&n| n < 26)? + 1).min(25) };
        for edge in edge..edge + open {
            let (line, place) = (edge % edges / (side - 1), edge % (side - 1));
            let (cell, step) = if edge < edges { (line * side + place, 1) } else { (place * side + line, side) };
            let (a, b) = (firsts[cell], firsts[cell + step]);
            firsts.iter_mut().filter(|first| **first == a.max(b)).for_each(|first| *first = a.min(b));
        }
        edge = Some(edge + open + usize::from(run != b'z')).filter(|&edge| edge <= 2 * edges + 1)?;
    }
    (edge == 2 * edges + 1).then_some(firsts)
}

fn cages(walls: &[u8], sums: &[u8], side: usize) -> Option<Vec<Clue>> {
    let (firsts, sums) = (regions(walls, side)?, numbers(sums, side * side)?);
    let cage = |first: usize| {
        let members = || (0..side * side).filter(|&index| firsts[index] == first);
        let cells = members().map(|index| Cell::at(index / side, index % side)).collect();
        Cage { cells, sum: Some(members().map(|index| usize::from(sums[index])).sum()) }.into()
    };
    Some((0..side * side).filter(|&index| firsts[index] == index).map(cage).collect())
}

pub fn read(id: &[u8]) -> Result<Puzzle, ReadError> {
    let bad = |part| damaged(format!("the {part} of this Solo game ID cannot be read"));
    let (rest, (rows, columns, letters)) = size(id).map_err(|_| bad("size"))?;
    let (rows, columns) = (usize::from(rows), usize::from(columns));
    let side = Some(rows * columns).filter(|side| SIDES.contains(side)).ok_or(BadRules::side(rows * columns))?;
    let mut parts = rest.split(|&byte| byte == b',');
    let mut part = || parts.next().unwrap_or_default();
    let givens = numbers(part(), side * side).filter(|all| all.iter().all(|&given| usize::from(given) <= side));
    let givens: Vec<u8> = givens.ok_or_else(|| bad("clues"))?.into_iter().map(|given| given as u8).collect();
    let mut clues = vec![Clue::from(Boxes { rows, columns })];
    clues.extend(letters.contains(&b'x').then_some(Clue::from(Diagonal::Both)));
    if letters.contains(&b'j') {
        let firsts = regions(part(), side).ok_or_else(|| bad("regions"))?;
        clues[0] = Jigsaw::Map(firsts.into_iter().map(|first| first as u8).collect()).into();
    }
    if letters.contains(&b'k') {
        clues.extend(cages(part(), part(), side).ok_or_else(|| bad("cages"))?);
    }
    if part().is_empty() { Ok(Puzzle::from_values(&Rules::new(side, clues)?, &givens)) } else { Err(bad("variants")) }
}
