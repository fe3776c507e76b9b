//! Whole rules as text: the word, the lines of the sheet, and sentences for a player.

use super::spelling::{Fields, is_separator};
use super::{BadRules, Clue, Constraint, Notation, Rules, Variant};
use crate::quote::quoted;
use std::cell::RefCell;
use std::fmt;
use std::str::FromStr;

/// The word for the rules, such as `sudoku:9x9+diagonal+killer:3=00.01/7=02.03`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "sudoku:{0}x{0}", self.side())?;
        let mut last_name = "";
        for spelling in self.clues().iter().map(Clue::spell) {
            match spelling.word_fields() {
                fields if fields.is_empty() => write!(f, "+{}", spelling.name)?,
                fields if spelling.name == last_name => write!(f, "/{fields}")?,
                fields => write!(f, "+{}:{fields}", spelling.name)?,
            }
            last_name = spelling.name;
        }
        Ok(())
    }
}

/// Reads the word, in any letter case.
impl FromStr for Rules {
    type Err = BadRules;

    fn from_str(word: &str) -> Result<Rules, BadRules> {
        // Records come in runs under the same rules, so each thread keeps the last.
        thread_local!(static LAST: RefCell<Option<(String, Rules)>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| match last {
            Some((known, rules)) if known == word => Ok(rules.clone()),
            _ => Ok(last.insert((word.to_owned(), read_word(word)?)).1.clone()),
        })
    }
}

fn read_word(word: &str) -> Result<Rules, BadRules> {
    let word = word.trim().to_ascii_lowercase();
    let mut parts = word.split('+');
    let size = parts.next().and_then(|first| dimensions(first.strip_prefix("sudoku:")?));
    let Some((side, _)) = size.filter(|(rows, columns)| rows == columns) else {
        return Err(BadRules("rules start with the size of a square grid, as in sudoku:9x9".to_owned()));
    };
    let mut clues = Vec::new();
    for part in parts {
        let (name, list) = part.split_once(':').unwrap_or((part, ""));
        for item in list.split('/') {
            let read = Clue::read(name, &mut Fields::of_word(item));
            let read = read.ok_or_else(|| BadRules(format!("no kind of clue is called {}", quoted(name))))?;
            clues.extend(read.map_err(|example| {
                let example = format!("+{}:{}", example.name, example.word_fields());
                let (example, found) = (example.trim_end_matches(':'), quoted(item));
                BadRules(format!("expected a clue such as {example} in the rules, found {found}"))
            })?);
        }
    }
    if clues.is_empty() { Rules::plain(side).cloned() } else { Rules::new(side, clues) }
}

impl Clue {
    /// The clues on one line of a sheet, such as `cage 7 r3c1 r3c2`, or `None` if its first word names no kind of clue.
    ///
    /// Cells count from 1. Letter case and commas make no difference.
    pub fn from_sheet(line: &str, side: usize) -> Option<Result<Vec<Clue>, BadRules>> {
        let line = line.trim().to_ascii_lowercase();
        let (name, rest) = line.split_once(is_separator).unwrap_or((&line, ""));
        let mut fields = match Fields::of_sheet(rest) {
            Ok(fields) => fields,
            Err(cell) => {
                let fault = format!("{} is no cell of {side}x{side}, whose first is r1c1", quoted(cell));
                return Clue::read(name, &mut Fields::of_word("")).map(|_| Err(BadRules(fault)));
            }
        };
        let clues = Clue::read(name, &mut fields)?.map_err(|example| {
            BadRules(format!("expected a line such as \"{}\", found {}", example.sheet_line(), quoted(&line)))
        });
        Some(clues.and_then(|clues| clues.iter().try_for_each(|clue| clue.check_cells(side)).map(|()| clues)))
    }
}

impl Rules {
    /// The lines of the sheet that go under the heading `sudoku:NxN`. [`Clue::from_sheet`] reads them.
    pub fn sheet_lines(&self) -> Vec<String> {
        self.clues().iter().flat_map(Clue::sheet).map(|spelling| spelling.sheet_line()).collect()
    }

    /// The rules for a player: a sentence for the houses, and one for each other kind of clue.
    pub fn sentences(&self) -> Vec<String> {
        let (side, block) = (self.side(), if self.boxes().is_some() { "box" } else { "region" });
        let mut sentences = vec![format!("Each row, column and {block} holds the digits 1 to {side} once each.")];
        for sentence in self.clues().iter().map(|clue| clue.sentence(side)) {
            if !sentence.is_empty() && !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }

    /// What a pair, sum or one-of constraint asks, in its clue's own words: `the cage at r1c1 must add up to 7`.
    pub(crate) fn reason(&self, constraint: &Constraint, notation: Notation) -> String {
        let reason =
            |clue: &Clue| format!("{} {}", clue.name(notation), clue.demand(&constraint.cells, self, notation));
        self.clue_of(constraint).map(reason).unwrap_or_default()
    }

    /// Whether a word is meant as rules, and not as a title such as `Sudoku:easy`.
    pub(crate) fn is_word(word: &[u8]) -> bool {
        let Some((_, rest)) = word.split_at_checked(7).filter(|it| it.0.eq_ignore_ascii_case(b"sudoku:")) else {
            return false;
        };
        let rest = String::from_utf8_lossy(rest).to_ascii_lowercase();
        let size = rest.split(|c: char| c != 'x' && !c.is_ascii_digit()).next().and_then(dimensions);
        size.is_some() || rest.starts_with("boxes:") || Variant::ALL.iter().any(|it| rest.starts_with(it.name()))
    }
}

/// `2x3`
pub(super) fn dimensions(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) = text.split_once('x')?;
    Some((rows.parse().ok()?, columns.parse().ok()?))
}
