//! The grid in a field of a table or an object, in any layout that a text may have.

use crate::grid::Rules;
use crate::read::batch::{Batch, Complaint};
use crate::read::error::Cause;
use crate::read::fast;
use crate::read::lex::characters::{is_cell, is_in_word};
use crate::read::lex::words::grid_words;
use crate::read::settings::{GivenRules, Settings};
use crate::read::settled::Settled;
use crate::read::stretch::Stretch;
use crate::read::text::Text;
use crate::record::{Layout, Record};

#[derive(Clone, Copy)]
pub struct FieldReader<'a> {
    pub settings: &'a Settings,
    pub settled: &'a Settled,
    /// The rules of the row or the object, for a field that states none.
    pub own: Option<&'a Rules>,
}

impl FieldReader<'_> {
    /// Every grid of a field.
    pub fn grids(self, field: &[u8]) -> Result<Vec<Record>, Cause> {
        let (mut text, mut batch) = (Text::for_field(self.settled.clone(), self.own), Batch::new(usize::MAX, false));
        text.read(&mut Stretch::whole(field, 1), self.settings, &mut batch, false);
        match batch.complaints.pop() {
            Some((_, Complaint::Damage(damage))) => Err(damage.error.cause),
            _ => Ok(batch.records),
        }
    }

    /// The one grid of a field.
    #[inline]
    pub fn grid(self, field: &[u8]) -> Result<Record, Cause> {
        let is_classic = match self.own {
            Some(own) => own.is_classic() && self.settings.given == GivenRules::default(),
            None => self.settled.takes_classic(self.settings),
        };
        if is_classic && let Some((grid, blank)) = field.try_into().ok().and_then(fast::grid) {
            return Ok(Record::new(grid, Layout::Line { blank }, 0));
        }
        let mut records = self.grids(field)?;
        let record = records.pop().ok_or_else(|| Cause::Damaged("there is no grid".into()))?;
        if records.is_empty() && record.details().solution.is_none() { Ok(record) } else { Err(Cause::SeveralGrids) }
    }

    /// The grid of a field whose name says nothing, if the field is meant as one.
    pub fn unnamed_grid(self, field: &[u8]) -> Option<Result<Record, Cause>> {
        let side = self.own.map(Rules::side).or(self.settled.side).unwrap_or(9);
        let count = |test: fn(u8) -> bool| field.iter().filter(|&&byte| test(byte)).count();
        let is_meant = |cause: &Cause| {
            let is_about_whole = (side * side * 4 / 5..side * side * 5 / 4).contains(&count(is_cell));
            (is_about_whole && 2 * count(is_cell) > count(is_in_word))
                || grid_words(field, side).any(|word| word.len() > 64)
                || *cause == Cause::SeveralGrids
        };
        (field.len() >= 16).then(|| self.grid(field)).filter(|read| read.as_ref().err().is_none_or(is_meant))
    }
}
