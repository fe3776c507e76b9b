//! Lengths and sizes of paper, as people write them.

use super::canvas::{Point, at, rounded};
use std::str::FromStr;

const UNITS: [(&str, f32); 4] = [("mm", 72.0 / 25.4), ("cm", 72.0 / 2.54), ("in", 72.0), ("pt", 1.0)];
const NAMED: [(&str, &str); 4] =
    [("a4", "210x297mm"), ("a5", "148x210mm"), ("letter", "8.5x11in"), ("legal", "8.5x14in")];
/// The longest side that ISO 32000 allows a page, in points.
const LONGEST: f32 = 14_400.0;

/// A length, in points.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Length(pub(super) f32);

impl FromStr for Length {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Length, Self::Err> {
        let text = text.to_lowercase();
        let (number, unit) = split_unit(&text);
        let points = points(number, unit.unwrap_or(1.0)).filter(|&points| unit.is_some() || points == 0.0);
        points.map(Length).ok_or("expected a length in mm, cm, in or pt, such as 15mm or 0.5in")
    }
}

/// The width and height of a page.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Paper(pub(super) Point);

impl Default for Paper {
    /// A4.
    fn default() -> Paper {
        Paper(at(595.28, 841.89))
    }
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Paper, Self::Err> {
        let text = text.to_lowercase();
        let text = NAMED.iter().find(|named| named.0 == text).map_or(&text[..], |named| named.1);
        let size = text.split_once(['x', '×']).and_then(|(width, height)| {
            let ((width, own_unit), (height, unit)) = (split_unit(width), split_unit(height));
            Some(at(points(width, own_unit.or(unit)?)?, points(height, unit?)?))
        });
        match size {
            None => Err("expected a4, a5, letter, legal, or a width and height such as 6x9in or 148x210mm"),
            Some(size) if size.x.max(size.y) > LONGEST => Err("a PDF's page has at most 200 inches a side"),
            Some(size) => Ok(Paper(size)),
        }
    }
}

/// The text without its unit, and that unit in points.
fn split_unit(text: &str) -> (&str, Option<f32>) {
    let split = UNITS.iter().find_map(|&(name, points)| Some((text.trim_end().strip_suffix(name)?, Some(points))));
    split.unwrap_or((text, None))
}

/// So many units in points, for a number in digits with a decimal point or comma.
fn points(number: &str, unit: f32) -> Option<f32> {
    let number = number.trim().replace(',', ".");
    let count: f32 = number.parse().ok().filter(|_| number.chars().all(|c| c.is_ascii_digit() || c == '.'))?;
    Some(rounded(count * unit)).filter(|points| points.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_needs_its_unit_unless_it_is_zero() {
        for (text, points) in [("0.5in", 36.0), ("25,4 MM", 72.0), ("2.54cm", 72.0), (".75pt", 0.75), ("0", 0.0)] {
            assert_eq!(text.parse(), Ok(Length(points)), "{text}");
        }
        for text in ["12", "", "mm", "-1mm", "1e3mm", "infin", "nanmm", "1.2.3in", "3em", &format!("{:9<50}in", "")] {
            assert!(text.parse::<Length>().is_err(), "{text}");
        }
    }

    #[test]
    fn paper_has_a_name_or_a_width_and_a_height() {
        assert_eq!("A4".parse(), Ok(Paper::default()));
        for text in ["6x9in", "6 X 9 in", "6inx9in", "6×9in", "152,4x228,6mm", "432ptx9in"] {
            assert_eq!(text.parse(), Ok(Paper(at(432.0, 648.0))), "{text}");
        }
        for text in ["6x9", "6inx9", "a9", "6in", "6x9x2in", "x9in", "201x9in"] {
            assert!(text.parse::<Paper>().is_err(), "{text}");
        }
    }
}
