//! A trial, as data.

use crate::logic::{Candidate, Candidates, CellId, CellSet, Geometry, HouseId, Innies};
use crate::{Digit, DigitSet};
use std::sync::Arc;

/// A candidate is placed, and the `lines` follow one from another until the `failure` has no way left. So it is false.
///
/// Here a filled cell has one mark, its digit.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Trial {
    pub assumed: Candidate,
    pub lines: Vec<Line>,
    pub failure: Cause,
}

/// One simple step of a trial. It places a digit, which the cell's peers then lose, or it removes marks.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Line {
    pub cause: Cause,
    pub place: Option<Candidate>,
    pub remove: Vec<(CellId, DigitSet)>,
}

/// What a line looks at.
#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Cause {
    /// This cell needs a digit.
    Cell(CellId),
    /// This house needs this digit. Its one place gets it, or the cells that see all its places lose it.
    House(HouseId, Digit),
    /// The constraint at this place among the rules' needs a way to fill its cells.
    Constraint(usize),
    /// So does a sum that held before the outermost trial began.
    Innies(Arc<Innies>),
    /// A trial within the trial removes its candidate.
    Trial(Arc<Trial>),
}

impl Trial {
    pub fn causes(&self) -> impl Iterator<Item = &Cause> {
        self.lines.iter().map(|line| &line.cause).chain([&self.failure])
    }

    pub fn is_nested(&self) -> bool {
        self.causes().any(|cause| matches!(cause, Cause::Trial(_)))
    }
}

impl Cause {
    /// The cells that it speaks of.
    pub fn cells(&self, geometry: &Geometry) -> CellSet {
        match self {
            Cause::Cell(cell) => (*cell).into(),
            Cause::House(house, _) => geometry.house(*house),
            Cause::Constraint(place) => {
                geometry.rules.constraints()[*place].cells.iter().map(|&cell| geometry.id(cell)).collect()
            }
            Cause::Innies(innies) => innies.inside | innies.outside,
            Cause::Trial(trial) => trial.assumed.cell.into(),
        }
    }

    /// Adds the marks whose absence it relies on.
    pub(in crate::logic) fn rests_on(&self, geometry: &Geometry, marks: &mut Candidates) {
        match self {
            Cause::House(house, digit) => marks.add(geometry.house(*house), *digit),
            Cause::Trial(trial) => trial.causes().for_each(|cause| cause.rests_on(geometry, marks)),
            _ => *marks |= Candidates::all_of(self.cells(geometry), geometry.digits()),
        }
    }
}
