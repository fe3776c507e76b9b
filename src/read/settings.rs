//! What the user says about the input.

use super::error::{ReadError, bad_rules, quoted};
use crate::grid::clues::Boxes;
use crate::grid::{Clue, Rules, Variant};
use crate::record::{Record, Symbols};

/// A format that the user names, in place of the one that the input looks like.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Format {
    /// The assignment format and nothing else.
    Assignment,
    /// Text without type numbers.
    Bare,
    Table,
    Json,
}

/// Looks at a record that has marks or unread rules, and may refuse it.
pub type Check = fn(&mut Record, &Settings) -> Result<(), ReadError>;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub format: Option<Format>,
    pub puzzle_column: Option<String>,
    pub solution_column: Option<String>,
    pub symbols: Option<Symbols>,
    pub rules: RuleOptions,
    /// Go on after a damaged record.
    pub keep_going: bool,
    /// Read a record's solution field too. Otherwise it is the user's text, like any other.
    pub with_solutions: bool,
    /// Take the last full grid of a text or of a reply, whatever is around it.
    pub extract: bool,
    /// The rules of a grid that states none and has their side, such as the answer to a 5x5 jigsaw.
    pub assumed: Option<Rules>,
    /// The reader has no solver, so its caller brings the check. The three settings after it are for the check.
    pub check: Option<Check>,
    pub use_marks: bool,
    pub ignore_unread: bool,
    /// Whether the output holds on to a record's unread rules.
    pub keeps_unread: Option<fn(&Record) -> bool>,
}

/// `--size`, `--boxes` and `--variant`: the rules for input that has none. A record's own rules must agree with them.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct RuleOptions {
    pub size: Option<usize>,
    /// A box's rows and columns.
    pub boxes: Option<(usize, usize)>,
    pub variants: Vec<Variant>,
}

impl RuleOptions {
    pub fn side(&self) -> Option<usize> {
        self.size.or(self.boxes.map(|(rows, columns)| rows * columns))
    }

    /// The variants whose clues each puzzle must bring itself, such as a killer's cages.
    pub(super) fn needed(&self) -> impl Iterator<Item = Variant> {
        self.variants.iter().copied().filter(|variant| variant.clues().is_none())
    }

    /// The rules for a grid that has these clues and no `sudoku:` word.
    pub(super) fn with(&self, side: usize, mut clues: Vec<Clue>) -> Result<Rules, ReadError> {
        clues.extend(self.boxes.map(|(rows, columns)| Clue::from(Boxes { rows, columns })));
        clues.extend(self.variants.iter().filter_map(|variant| variant.clues()).flatten());
        if let Some(variant) = self.needed().find(|&variant| !clues.iter().any(|clue| clue.variant() == Some(variant)))
        {
            return Err(bad_rules(format!("--variant {variant} needs its clues beside the grid, and this has none")));
        }
        Ok(if clues.is_empty() { Rules::plain(side)?.clone() } else { Rules::new(side, clues)? })
    }

    fn check(&self, own: &Rules) -> Result<(), ReadError> {
        let lacking = self.variants.iter().find(|&&variant| !own.has(variant));
        let option = match (self.size, self.boxes, lacking) {
            (Some(size), ..) if size != own.side() => format!("--size {size}"),
            (_, Some((rows, columns)), _) if own.boxes() != self.boxes => format!("--boxes {rows}x{columns}"),
            (.., Some(variant)) => format!("--variant {variant}"),
            _ => return Ok(()),
        };
        Err(disagreement(own, &option))
    }
}

impl Settings {
    /// The rules for a grid of this side, whose record may state some.
    pub(super) fn rules_for(&self, side: usize, stated: Option<&Rules>) -> Result<Rules, ReadError> {
        if let Some(rules) = stated {
            self.rules.check(rules)?;
        }
        match (stated, self.rules.side(), &self.assumed) {
            (Some(rules), ..) if rules.side() != side => {
                Err(disagreement(rules, &format!("its grid of {side}x{side}")))
            }
            (Some(rules), ..) => Ok(rules.clone()),
            (_, Some(size), _) if size != side => {
                Err(bad_rules(format!("this grid is {side}x{side}, but the options say {size}x{size}")))
            }
            (.., Some(assumed)) if assumed.side() == side && self.rules.needed().all(|it| assumed.has(it)) => {
                self.rules.with(side, Vec::new()).or_else(|_| Ok(assumed.clone()))
            }
            _ => self.rules.with(side, Vec::new()),
        }
    }

    /// Whether the options speak of a table or of JSON, so that plain text will not do.
    pub(super) fn wants_fields(&self) -> bool {
        let is_named = self.puzzle_column.is_some() || self.solution_column.is_some();
        is_named || matches!(self.format, Some(Format::Table | Format::Json))
    }

    /// Whether a grid of 81 digits with no stated rules is classic Sudoku, in the usual symbols.
    pub(super) fn takes_classic(&self) -> bool {
        let RuleOptions { size, boxes, variants } = &self.rules;
        matches!(size, None | Some(9)) && boxes.is_none() && variants.is_empty() && self.symbols.is_none()
    }
}

pub(crate) fn disagreement(own: &Rules, other: &str) -> ReadError {
    bad_rules(format!("this record's rules are {}, which disagrees with {other}", quoted(own.to_string())))
}
