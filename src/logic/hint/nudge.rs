//! The least help: the technique and where to look, with no digit and no result.

use super::words::{Notation, heading};
use crate::Unit;
use crate::grid::Highlights;
use crate::logic::{Proof, Step};

pub(super) fn of(step: &Step, notation: Notation) -> (String, Highlights) {
    let around = |cell: crate::Cell| vec![Unit::block(cell.block())];
    let units = match &step.proof {
        Proof::LastCell(unit) | Proof::HiddenSingle(unit) => vec![*unit],
        Proof::NakedSingle => step.place.map(|placed| around(placed.cell)).unwrap_or_default(),
        Proof::Intersection(pattern) | Proof::DirectIntersection { pattern, .. } => vec![pattern.source],
        Proof::NakedSet(set) | Proof::HiddenSet(set) | Proof::DirectHiddenSet { set, .. } => vec![set.unit],
        Proof::Fish { bases, .. } => bases.clone(),
        Proof::Wing { pivot, .. } => around(*pivot),
        Proof::UniqueLoop(ring) => ring.cells.first().copied().map(around).unwrap_or_default(),
        Proof::Bug(grave) => grave.extras.cells().first().map(around).unwrap_or_default(),
        Proof::Aligned(aligned) => aligned.cells.first().copied().map(around).unwrap_or_default(),
        Proof::Chain(chain) => {
            chain.branches.iter().flatten().next().map(|node| around(node.candidate.cell)).unwrap_or_default()
        }
    };
    let reaches_further = matches!(
        step.proof,
        Proof::Wing { .. } | Proof::UniqueLoop(_) | Proof::Bug(_) | Proof::Aligned(_) | Proof::Chain(_)
    );
    let place = if let [unit] = units[..] { notation.unit(unit) } else { notation.lines(&units) };
    let text =
        format!("{}: {} {place}.", heading(step.technique), if reaches_further { "start in" } else { "look in" });
    (text, Highlights { houses: units.into_iter().map(Into::into).collect(), ..Highlights::default() })
}
