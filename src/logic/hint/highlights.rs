//! What to point out in the picture of a step.

use crate::grid::{Arrow, Highlights, House, Role, Square};
use crate::logic::{Candidate, Candidates, CellSet, Chain, Escape, Failure, Proof, Step, Subset};
use crate::{DigitSet, Marks, Unit};

pub(super) fn of(step: &Step, marks: &Marks) -> Highlights {
    let mut picture = Picture { marks, highlights: Highlights::default() };
    match &step.proof {
        Proof::LastCell(unit) | Proof::HiddenSingle(unit) => picture.highlights.houses.push((*unit).into()),
        Proof::NakedSingle => picture.units(step.place.iter().flat_map(|placed| placed.cell.units())),
        Proof::Intersection(pattern) => {
            picture.units([pattern.source, pattern.target]);
            picture.cells(pattern.cells, pattern.digit.into());
        }
        Proof::DirectIntersection { pattern, unit, ruled_out } => {
            picture.units([pattern.source, *unit]);
            picture.cells(pattern.cells, pattern.digit.into());
            picture.marks(*ruled_out, pattern.digit.into(), Role::Off);
        }
        Proof::NakedSet(set) | Proof::HiddenSet(set) => picture.subset(set),
        Proof::DirectHiddenSet { set, ruled_out } => {
            picture.subset(set);
            picture.marks(*ruled_out, step.place.iter().map(|placed| placed.digit).collect(), Role::Off);
        }
        Proof::Fish { digit, bases, cells, .. } => {
            picture.units(bases.iter().copied());
            picture.cells(*cells, (*digit).into());
        }
        Proof::Wing { pivot, wings, .. } => {
            picture.cells([*pivot, wings[0].0, wings[1].0].into_iter().collect(), DigitSet::ALL);
        }
        Proof::UniqueLoop(ring) => {
            let cells = ring.cells.iter().copied().collect();
            picture.highlights.squares.extend(ring.cells.iter().map(|&cell| Square::from(cell)));
            picture.marks(cells, ring.digits, Role::Off);
            picture.escape(&ring.extras, ring.escape);
        }
        Proof::Bug(grave) => picture.escape(&grave.extras, grave.escape),
        Proof::Aligned(aligned) => {
            picture.cells(aligned.cells.iter().copied().collect(), DigitSet::ALL);
            for way in &aligned.ways {
                if let Failure::Empties(cell) = way.failure {
                    picture.marks(cell.into(), DigitSet::ALL, Role::Off);
                }
            }
        }
        Proof::Chain(chain) => picture.chain(chain),
    }
    step.remove.iter().for_each(|mark| picture.mark(mark, Role::Removed));
    step.place.into_iter().for_each(|mark| picture.mark(mark, Role::Placed));
    picture.highlights
}

struct Picture<'a> {
    marks: &'a Marks,
    highlights: Highlights,
}

impl Picture<'_> {
    fn units(&mut self, units: impl IntoIterator<Item = Unit>) {
        self.highlights.houses.extend(units.into_iter().map(House::from));
    }

    fn mark(&mut self, Candidate { cell, digit }: Candidate, role: Role) {
        self.highlights.marks.push(((cell.into(), digit), role));
    }

    /// Those of the digits that are marked in the cells.
    fn marks(&mut self, cells: CellSet, digits: DigitSet, role: Role) {
        for cell in cells.iter() {
            (self.marks.get(cell) & digits).iter().for_each(|digit| self.mark(Candidate { cell, digit }, role));
        }
    }

    /// Cells of the pattern, and the digits that matter in them.
    fn cells(&mut self, cells: CellSet, digits: DigitSet) {
        self.highlights.squares.extend(cells.iter().map(Square::from));
        self.marks(cells, digits, Role::On);
    }

    fn subset(&mut self, set: &Subset) {
        self.highlights.houses.push(set.unit.into());
        self.cells(set.cells, set.digits);
    }

    fn escape(&mut self, extras: &Candidates, escape: Escape) {
        extras.iter().for_each(|extra| self.cells(extra.cell.into(), extra.digit.into()));
        match escape {
            Escape::OneCell(_) | Escape::OneDigit(_) => {}
            Escape::NakedSet(set) | Escape::HiddenSet(set) => self.subset(&set),
            Escape::Locked { unit, digit } => {
                self.subset(&Subset { unit, cells: extras.cells(), digits: digit.into() })
            }
        }
    }

    /// The outer links only: those of inner chains would bury them.
    fn chain(&mut self, chain: &Chain) {
        let spot = |mark: Candidate| (mark.cell.into(), mark.digit);
        for branch in &chain.branches {
            self.highlights.squares.extend(branch.first().map(|start| Square::from(start.candidate.cell)));
            for node in branch {
                self.mark(node.candidate, if node.on { Role::On } else { Role::Off });
                for parent in node.parents.iter().filter_map(|&parent| branch.get(parent)) {
                    let arrow = Arrow { from: spot(parent.candidate), to: spot(node.candidate), turns_on: node.on };
                    if !self.highlights.arrows.contains(&arrow) {
                        self.highlights.arrows.push(arrow);
                    }
                }
            }
        }
    }
}
