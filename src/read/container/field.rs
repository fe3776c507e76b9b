//! The grid in a field of a table or an object, in any layout that a text may have.

use crate::grid::Rules;
use crate::read::batch::{Batch, Fault};
use crate::read::error::Cause;
use crate::read::fast;
use crate::read::grammar::expected::Settled;
use crate::read::lex::words::{grid_words, is_cell, is_in_word};
use crate::read::settings::Settings;
use crate::read::stretch::Stretch;
use crate::read::text::Text;
use crate::record::{Layout, Record};

/// Every grid of a field, under these rules if it has none of its own.
pub fn grids(field: &[u8], settings: &Settings, settled: &Settled, own: Option<&Rules>) -> Result<Vec<Record>, Cause> {
    let mut batch = Batch::new(usize::MAX, false);
    Text::for_field(settled.clone(), own).read(&mut Stretch::whole(field, 1), settings, &mut batch, false);
    match batch.faults.pop() {
        Some((_, Fault::Damage(damage))) => Err(damage.error.cause),
        _ => Ok(batch.records),
    }
}

/// The one grid of a field.
#[inline]
pub fn grid(field: &[u8], settings: &Settings, settled: &Settled, own: Option<&Rules>) -> Result<Record, Cause> {
    if own.map_or(settled.takes_classic(settings), |own| own.is_classic() && settings.given == Default::default())
        && let Some((grid, blank)) = field.try_into().ok().and_then(fast::grid)
    {
        return Ok(Record::new(grid, Layout::Line { blank }, 0));
    }
    let mut records = grids(field, settings, settled, own)?;
    let record = records.pop().ok_or(Cause::EmptyField)?;
    if records.is_empty() && record.details().solution.is_none() { Ok(record) } else { Err(Cause::SeveralGrids) }
}

/// The grid of a field whose name says nothing, if the field is meant as one.
pub fn unnamed_grid(
    field: &[u8],
    settings: &Settings,
    settled: &Settled,
    own: Option<&Rules>,
) -> Option<Result<Record, Cause>> {
    let side = own.map(Rules::side).or(settled.side).unwrap_or(9);
    let count = |test: fn(u8) -> bool| field.iter().filter(|&&byte| test(byte)).count();
    let is_meant = |cause: &Cause| {
        let is_about_whole = (side * side * 4 / 5..side * side * 5 / 4).contains(&count(is_cell));
        (is_about_whole && 2 * count(is_cell) > count(is_in_word))
            || grid_words(field, side).any(|word| word.len() > 64)
            || *cause == Cause::SeveralGrids
    };
    (field.len() >= 16)
        .then(|| grid(field, settings, settled, own))
        .filter(|read| read.as_ref().err().is_none_or(is_meant))
}
