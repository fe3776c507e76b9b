//! Killers and jigsaws as people type them: a cage on each line, or a map of labels with any sums under it.

use super::error::{ReadError, bad_rules, quoted};
use super::input::{Input, OTHER_LAYOUT, Parsed, require};
use super::line::{Line, Shape};
use super::words::Lexed;
use super::{marks, rows};
use crate::grid::{Cell, Clue, SIDES, clues::Cage, clues::Jigsaw};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_while};
use nom::character::complete::{alphanumeric1, char, one_of, space0, space1, usize};
use nom::combinator::{all_consuming, opt};
use nom::multi::many1;
use nom::sequence::{delimited, preceded, separated_pair, terminated};

pub const LIKE_A_MAP: &str = "a grid here looks like a map of regions; if it is one, use --variant jigsaw";

/// Some clues, and the side of the board if they cover it.
pub type Clues = (Vec<Clue>, Option<usize>);

/// Whether labels in reading order look like a map: each is in a small patch of cells, as a grid's digits never are.
#[inline]
pub fn is_map<T: PartialEq + Default>(labels: &[T]) -> bool {
    let side = labels.len().isqrt();
    let alike = |step: usize| labels.iter().zip(&labels[step..]).filter(|(one, other)| one == other).count();
    let is_rare = |label: &T| labels.iter().filter(|&other| other == label).count() <= side + 1;
    // Nearly every puzzle has too many blanks. Counted in a byte, that takes a few vector instructions to tell.
    let blanks = labels.iter().fold(0u8, |count, label| count.wrapping_add(u8::from(*label == T::default())));
    let is_in_patches = || alike(1) > side / 2 && 2 * (alike(1) + alike(side)) >= labels.len();
    usize::from(blanks) <= side + 1 && is_in_patches() && labels.iter().all(is_rare)
}

/// N rows of N labels, each of one or two letters or digits.
fn labels(input: Input) -> Parsed<Vec<Vec<u8>>> {
    fn is_labels(line: &Line) -> bool {
        let is_label = |cell: &[u8]| cell.len() <= 2 && cell.iter().all(u8::is_ascii_alphanumeric);
        SIDES.contains(&line.cells.len()) && line.cell_texts().all(is_label) && line.shape != Shape::OneLine
    }
    let (rest, first) = input.next_line().filter(|(_, first)| is_labels(first)).ok_or(OTHER_LAYOUT)?;
    let side = first.cells.len();
    require(rows::next_row(rest, |line| is_labels(line)).is_some_and(|second| second.len() == side))?;
    let rows = rows::gather(input, |line| is_labels(line));
    require(rows.len() == side && rows.iter().all(|row| row.len() == side))?;
    Ok((rows[side - 1].rest, rows.iter().flat_map(|row| row.line.cell_texts().map(<[u8]>::to_vec)).collect()))
}

/// A jigsaw's regions, or a killer's cages if sums stand under the map.
pub fn map(input: Input) -> Parsed<Clues> {
    let (mut rest, labels) = labels(input)?;
    let side = labels.len().isqrt();
    let first_place = |label: &[u8]| labels.iter().position(|other| other == label);
    let (mut sums, mut open) =
        (vec![None; labels.len()], (0..labels.len()).filter(|&at| first_place(&labels[at]) == Some(at)).count());
    let is_heading = |line: &Line| line.is_gap() || line.ascii.trim_ascii().eq_ignore_ascii_case(b"sums:");
    while open > 0
        && let Some((after, line)) = rest.skip_lines(is_heading).next_line()
        && let Ok((_, listed)) = label_sums(&line.ascii)
        && (line.shape != Shape::Row || line.ascii.iter().any(|byte| b"=:".contains(byte)) || is_map(&labels))
    {
        rest = after;
        for (label, sum) in listed {
            match first_place(label).map(|place| sums[place].replace(sum)) {
                Some(None) => open -= 1,
                Some(Some(_)) => return rest.fail(line.damage(format!("the cage {} has two sums", quoted(label)))),
                None => return rest.fail(line.damage(format!("the map has no cage {}", quoted(label)))),
            }
        }
    }
    if sums.iter().all(Option::is_none) {
        require(is_map(&labels))?;
        let regions = labels.iter().filter_map(|label| first_place(label)).map(|place| place as u8).collect();
        return Ok((rest, (vec![Jigsaw::Map(regions).into()], Some(side))));
    }
    let cage = |place: usize| {
        let sum = sums[place].ok_or_else(|| bad_rules(format!("the cage {} has no sum", quoted(&labels[place]))))?;
        let cells = Cell::all(side).zip(&labels).filter(|it| *it.1 == labels[place]).map(|it| it.0).collect();
        Ok(Cage { cells, sum: Some(sum) }.into())
    };
    let cages = (0..labels.len()).filter(|&place| first_place(&labels[place]) == Some(place)).map(cage);
    rest.give(cages.collect::<Result<_, ReadError>>().map(|cages| (cages, Some(side))))
}

/// `a=6, b=19`, `1: 6` or `a 6`.
fn label_sums(text: &[u8]) -> Lexed<'_, Vec<(&[u8], usize)>> {
    let signed = separated_pair(alphanumeric1, (space0, one_of("=:"), space0), usize);
    let spaced = all_consuming(terminated(separated_pair(alphanumeric1, space1, usize), space0)).map(|one| vec![one]);
    all_consuming(preceded(space0, alt((many1(terminated(signed, between)), spaced)))).parse(text)
}

fn between(text: &[u8]) -> Lexed<'_, &[u8]> {
    take_while(|byte| b" \t,;+".contains(&byte)).parse(text)
}

/// A cell by its name, or as two numbers that may count from 0 or from 1.
#[derive(Clone, Copy)]
enum Place {
    Named(Cell),
    Numbers(usize, usize),
}

/// `6 r1c1 r2c1`, `R1C1 + R2C1 = 6`, `6: (1,1), (2,1)` or `6: 0,0 1,0`.
fn cage(text: &[u8]) -> Lexed<'_, (usize, Vec<Place>)> {
    let places = || {
        let in_brackets = delimited(char('('), separated_pair(usize, (char(','), space0), usize), char(')'));
        let numbers = alt((in_brackets, separated_pair(usize, char(','), usize)));
        let named = |text| marks::cell(text, *SIDES.end());
        many1(terminated(
            alt((named.map(Place::Named), numbers.map(|(row, column)| Place::Numbers(row, column)))),
            between,
        ))
    };
    let sign = || (space0, one_of(":="), space0).map(drop);
    let sum_first = separated_pair(usize, alt((sign(), space1.map(drop))), places());
    let sum_last = separated_pair(places(), sign(), usize).map(|(places, sum)| (sum, places));
    all_consuming(delimited((space0, opt(tag_no_case("cage "))), alt((sum_first, sum_last)), space0)).parse(text)
}

/// Fails on cages or a map that no option has asked for.
pub fn unasked<'a>(input: Input<'a>, line: &Line) -> Parsed<'a, ()> {
    let is_cage = |line: &Line| cage(&line.ascii).is_ok();
    require(input.settings.rules.needed().next().is_none())?;
    if is_cage(line) {
        let cause = format!("{} looks like a cage; if it is one, use --variant killer", line.quoted());
        return input.skip_lines(is_cage).fail(bad_rules(cause));
    }
    let (rest, _) = nom::combinator::verify(labels, |labels: &Vec<_>| is_map(labels)).parse(input)?;
    rest.fail(bad_rules("this looks like a map; for regions use --variant jigsaw, and for cages --variant killer"))
}

/// A cage on each line, until they cover the board or other lines come.
pub fn cage_list(input: Input) -> Parsed<Clues> {
    let (mut rest, mut cages, mut numbers, mut count) = (input, Vec::new(), Vec::new(), 0);
    let covered = |numbers: &[usize], count: usize| {
        let side = numbers.iter().max()? + 1 - numbers.iter().min()?;
        Some(side)
            .filter(|&side| SIDES.contains(&side) && count == side * side && input.side.is_none_or(|it| it == side))
    };
    while count <= 256
        && covered(&numbers, count).is_none()
        && let Some((after, line)) = if count == 0 { rest } else { rest.skip_lines(|line| line.is_gap()) }.next_line()
        && let Ok((_, (sum, places))) = cage(&line.ascii)
    {
        numbers.extend(places.iter().flat_map(|place| match *place {
            Place::Named(cell) => [cell.row() + 1, cell.column() + 1],
            Place::Numbers(row, column) => [row.min(99), column.min(99)],
        }));
        (rest, count) = (after, count + places.len());
        cages.push((sum, places, line.number));
    }
    require(count > 0)?;
    let side = covered(&numbers, count);
    let has_numbers = cages.iter().flat_map(|cage| &cage.1).any(|place| matches!(place, Place::Numbers(..)));
    let first = usize::from(!numbers.contains(&0));
    if has_numbers && first == 1 && !numbers.contains(&side.or(input.side).unwrap_or(9)) {
        return rest.fail(bad_rules("these cells could count from 0 or from 1; write them as r1c1"));
    }
    let clue = |(sum, places, line): (usize, Vec<Place>, u64)| {
        let cells = places.into_iter().map(|place| match place {
            Place::Named(cell) => Some(cell),
            Place::Numbers(row, column) => Cell::new(row - first, column - first),
        });
        let outside = || bad_rules("this cage has a cell outside the board").on_line(line);
        Ok(Cage { cells: cells.collect::<Option<_>>().ok_or_else(outside)?, sum: Some(sum) }.into())
    };
    rest.give(cages.into_iter().map(clue).collect::<Result<_, ReadError>>().map(|cages| (cages, side)))
}
