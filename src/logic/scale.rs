//! Scores on the Sudoku Explainer scale, the grades that group them, and ranges of them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A difficulty on the Sudoku Explainer 1.2.1 scale, held in tenths. It prints as `4.2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Score(u8);

impl Score {
    /// What a full grid scores: it needs no step.
    pub(crate) const ZERO: Score = Score(0);
    /// What a puzzle scores if no technique solves it. No such puzzle is known.
    pub(crate) const MAX: Score = Score(200);

    /// The score in tenths: 42 for 4.2.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The grade that the score falls in.
    pub fn grade(self) -> Grade {
        Grade::ALL.into_iter().find(|grade| grade.scores().contains(&self)).unwrap_or(Grade::Diabolical)
    }

    pub(crate) const fn from_tenths(tenths: u8) -> Score {
        Score(tenths)
    }

    /// Explainer adds a step's rating up in floating point, and the rounding errors settle some of its ties. So the
    /// techniques that choose among steps do the same sums, and round only the winner's.
    pub(super) fn rounded(rating: f64) -> Score {
        Score((rating * 10.0 + 0.5) as u8)
    }

    /// Reads `4`, `4.2` or `4.20`.
    fn read(text: &str) -> Option<Score> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
        let (tenth, rest) = fraction.split_at_checked(1)?;
        let plain = whole.bytes().all(|byte| byte.is_ascii_digit()) && rest.bytes().all(|byte| byte == b'0');
        let tenths = whole.parse::<u8>().ok()?.checked_mul(10)?.checked_add(tenth.parse().ok()?)?;
        (plain && tenths <= Score::MAX.0).then_some(Score(tenths))
    }
}

prints!(Display for Score, |score| format_args!("{}.{}", score.0 / 10, score.0 % 10));

/// A band of scores, with the cut-offs of the Sudoku Exchange.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Grade {
    /// Below 1.5.
    Easy,
    /// From 1.5 to 2.4.
    Medium,
    /// From 2.5 to 4.9.
    Hard,
    /// From 5.0 up.
    Diabolical,
}

impl Grade {
    const ALL: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Diabolical];

    /// The name that the tools print and read, such as `hard`.
    pub const fn name(self) -> &'static str {
        match self {
            Grade::Easy => "easy",
            Grade::Medium => "medium",
            Grade::Hard => "hard",
            Grade::Diabolical => "diabolical",
        }
    }

    const fn scores(self) -> RangeInclusive<Score> {
        match self {
            Grade::Easy => Score::ZERO..=Score(14),
            Grade::Medium => Score(15)..=Score(24),
            Grade::Hard => Score(25)..=Score(49),
            Grade::Diabolical => Score(50)..=Score::MAX,
        }
    }
}

prints!(Display for Grade, |grade| grade.name());

impl FromStr for Grade {
    type Err = ParseScaleError;

    fn from_str(text: &str) -> Result<Grade, ParseScaleError> {
        let named = Grade::ALL.into_iter().find(|grade| grade.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| ParseScaleError::expected(format!("a grade ({})", grade_names()), text))
    }
}

fn grade_names() -> String {
    Grade::ALL.map(Grade::name).join(", ")
}

/// A range of scores, both ends included. It is read from a grade, a range or one score.
///
/// ```
/// use sudoku_filters::Difficulty;
///
/// let hard: Difficulty = "hard".parse()?;
/// assert_eq!(hard, "2.5-4.9".parse()?);
/// assert!(hard.contains("4.2".parse::<Difficulty>()?.lowest()));
/// # Ok::<(), sudoku_filters::ParseScaleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Difficulty {
    lowest: Score,
    highest: Score,
}

impl Difficulty {
    /// The lowest score in the range.
    pub const fn lowest(self) -> Score {
        self.lowest
    }

    /// The highest score in the range.
    pub const fn highest(self) -> Score {
        self.highest
    }

    /// Whether the score is in the range.
    pub fn contains(self, score: Score) -> bool {
        (self.lowest..=self.highest).contains(&score)
    }
}

impl From<Grade> for Difficulty {
    fn from(grade: Grade) -> Difficulty {
        let (lowest, highest) = grade.scores().into_inner();
        Difficulty { lowest, highest }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.lowest == self.highest { self.lowest.fmt(f) } else { write!(f, "{}-{}", self.lowest, self.highest) }
    }
}

impl FromStr for Difficulty {
    type Err = ParseScaleError;

    fn from_str(text: &str) -> Result<Difficulty, ParseScaleError> {
        if let Ok(grade) = text.parse::<Grade>() {
            return Ok(grade.into());
        }
        let (from, to) = text.split_once('-').unwrap_or((text, text));
        let expected = match (Score::read(from.trim()), Score::read(to.trim())) {
            (Some(lowest), Some(highest)) if lowest <= highest => return Ok(Difficulty { lowest, highest }),
            (Some(lowest), Some(highest)) => format!("the lower rating first, as in {highest}-{lowest}"),
            _ => format!(
                "a grade ({}), a rating in tenths up to {} such as 4.2, or a range such as 2.5-4.4",
                grade_names(),
                Score::MAX
            ),
        };
        Err(ParseScaleError::expected(expected, text))
    }
}

/// Why a text is not a [`Grade`], a [`Difficulty`] or a [`Technique`](crate::Technique). It prints what would do.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("expected {expected}, found {found:?}")]
pub struct ParseScaleError {
    expected: String,
    found: String,
}

impl ParseScaleError {
    pub(super) fn expected(expected: String, found: &str) -> ParseScaleError {
        ParseScaleError { expected, found: found.to_owned() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        text.parse::<Difficulty>().map_or_else(|error| error.to_string(), |range| range.to_string())
    }

    #[test]
    fn grades_change_at_1_5_and_2_5_and_5_0() {
        let grades = [0, 14, 15, 24, 25, 49, 50, 200].map(|tenths| Score(tenths).grade().to_string());
        assert_eq!(grades, ["easy", "easy", "medium", "medium", "hard", "hard", "diabolical", "diabolical"]);
    }

    #[test]
    fn a_difficulty_is_a_grade_a_range_or_one_score() {
        let ranges = ["Medium", "diabolical", "3-4.50", "7.1 - 11.9", "4.2"].map(read);
        assert_eq!(ranges, ["1.5-2.4", "5.0-20.0", "3.0-4.5", "7.1-11.9", "4.2"]);
    }

    #[test]
    fn a_range_includes_both_its_ends() {
        let range: Difficulty = "3-4".parse().unwrap();
        assert_eq!([29, 30, 40, 41].map(|tenths| range.contains(Score(tenths))), [false, true, true, false]);
        assert_eq!((range.lowest().tenths(), range.highest().tenths()), (30, 40));
    }

    #[test]
    fn anything_else_is_refused_with_the_forms_that_would_do() {
        for text in ["", "-", "4.", ".5", "4.25", "+4", "-4", "4-", "1-2-3", "1e1", "20.1", "999", "4.é", "4,2"] {
            assert!(read(text).starts_with("expected a grade (easy, medium, hard, diabolical), a rating"), "{text}");
        }
        assert_eq!(read("5-3"), r#"expected the lower rating first, as in 3.0-5.0, found "5-3""#);
    }

    #[test]
    fn an_unknown_grade_is_quoted_with_its_control_characters_escaped() {
        let message = "evil\n".parse::<Grade>().unwrap_err().to_string();
        assert_eq!(message, r#"expected a grade (easy, medium, hard, diabolical), found "evil\n""#);
    }
}
