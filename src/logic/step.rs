//! A step of reasoning, as data: what it does, and why it is true.

use super::{Candidate, Candidates, CellSet, Score, Technique};
use crate::{Cell, Digit, DigitSet, Marks, Unit};

/// One step. It places a digit or removes candidates, never both.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Step<P = Proof> {
    pub technique: Technique,
    pub score: Score,
    /// The digit that it places. That also takes the digit from the cell's peers, which `remove` does not list.
    pub place: Option<Candidate>,
    /// The marks that it removes. All of them were there before the step.
    pub remove: Candidates,
    /// Why. Rating leaves it out.
    pub proof: P,
}

impl Step {
    pub(super) fn placing(technique: Technique, cell: Cell, digit: Digit, proof: Proof) -> Step {
        let place = Some(Candidate { cell, digit });
        Step { technique, score: technique.base(), place, remove: Candidates::NONE, proof }
    }

    pub(super) fn removing(technique: Technique, remove: Candidates, proof: Proof) -> Step {
        Step { technique, score: technique.base(), place: None, remove, proof }
    }

    /// The marks after this step.
    pub fn apply(&self, marks: &Marks) -> Marks {
        let mut grid = *marks.grid();
        if let Some(placed) = self.place {
            grid.set(placed.cell, Some(placed.digit));
        }
        Marks::new(grid, |cell| {
            let left = marks.get(cell) - self.remove.digits(cell);
            self.place.filter(|placed| placed.cell.sees(cell)).map_or(left, |placed| left - placed.digit)
        })
    }
}

impl<P> Step<P> {
    pub(super) fn with_proof<Q>(&self, proof: Q) -> Step<Q> {
        Step { technique: self.technique, score: self.score, place: self.place, remove: self.remove, proof }
    }
}

/// What makes a step true. It speaks of the marks as they stand before the step.
#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Proof {
    /// The placed cell is the only empty one in this unit.
    LastCell(Unit),
    /// The placed digit has no other place in this unit.
    HiddenSingle(Unit),
    /// The placed cell has no other candidate.
    NakedSingle,
    /// Direct pointing or claiming. The pattern rules its digit out of the cells `ruled_out`, and that leaves the
    /// placed cell as the digit's one place in `unit`. The step keeps only the placement.
    DirectIntersection { pattern: Intersection, unit: Unit, ruled_out: CellSet },
    /// A direct hidden pair or triple. The set's digits fill its cells, which rules the placed digit out of those in
    /// `ruled_out` and leaves it one place in the set's unit. The step keeps only the placement.
    DirectHiddenSet { set: Subset, ruled_out: CellSet },
    /// Pointing or claiming: the digit leaves the rest of the target.
    Intersection(Intersection),
    /// The cells hold no digits but these, so the digits leave the unit's other cells.
    NakedSet(Subset),
    /// The digits have no places in the unit but these cells, so other digits leave the cells.
    HiddenSet(Subset),
    /// An X-wing, swordfish or jellyfish. The digit's places in the parallel lines `bases` are `cells`, which lie on
    /// as many crossing lines, the `covers`. So the digit leaves the rest of the covers.
    Fish { digit: Digit, bases: Vec<Unit>, covers: Vec<Unit>, cells: CellSet },
    /// An XY-wing or XYZ-wing. Each wing sees the pivot, and holds only `digit` and the digit that stands beside it
    /// here. The pivot holds only those two other digits, and in an XYZ-wing `digit` too. So `digit` is in a wing (or
    /// that pivot), and leaves the cells that see them all.
    Wing { pivot: Cell, wings: [(Cell, Digit); 2], digit: Digit },
    /// A unique rectangle or loop.
    UniqueLoop(UniqueLoop),
    /// A bivalue universal grave.
    Bug(Bug),
    /// An aligned pair or triple exclusion.
    Aligned(Aligned),
    /// Any kind of cycle or chain.
    Chain(Chain),
}

/// The places of `digit` in `source` are `cells`, and all of them lie in `target` too. One of the two is a box.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Intersection {
    pub digit: Digit,
    pub source: Unit,
    pub target: Unit,
    pub cells: CellSet,
}

/// Some cells of a unit, and the digits that must fill them.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Subset {
    pub unit: Unit,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Empty cells that all hold the two `digits`, two in each unit that they touch. If they held nothing else, the two
/// digits could be swapped, and the puzzle would have two solutions. So one of the `extras` is true.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct UniqueLoop {
    /// In order round the loop: each shares a unit with the next, and the last with the first.
    pub cells: Vec<Cell>,
    pub digits: DigitSet,
    /// The other candidates of the loop's cells.
    pub extras: Candidates,
    pub escape: Escape,
}

/// Without the `extras`, every empty cell would have two candidates and every digit two places or none in each unit.
/// Such marks never have exactly one solution. So one of the `extras` is true.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Bug {
    pub extras: Candidates,
    /// Never [`Escape::HiddenSet`].
    pub escape: Escape,
}

/// What follows from "one of the extras is true", in a [`UniqueLoop`] or a [`Bug`].
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Escape {
    /// Type 1. The extras are all in this cell, so its other candidates go.
    OneCell(Cell),
    /// Type 2. The extras are all this digit, so it leaves the cells that see them all.
    OneDigit(Digit),
    /// Type 3. The extras lie in the subset's unit and are among its digits. Its cells, which are not the extras',
    /// hold only those digits and are one fewer. With the true extra they use up the digits, which leave the unit's
    /// cells that are neither the subset's nor the extras'.
    NakedSet(Subset),
    /// Type 3. The subset's digits, which include the loop's two and no extra, have no places in its unit but the two
    /// cells with extras and the subset's cells, which are one fewer than the digits. A true extra takes one of those
    /// two, so the digits fill the subset's cells, and other digits leave them.
    HiddenSet(Subset),
    /// Type 4. The extras lie in two cells, which are the only places of `digit` in `unit`. So one of them holds that
    /// digit and the other an extra, and their other candidates go.
    Locked { unit: Unit, digit: Digit },
}

/// Every way to fill two or three cells that uses a removed candidate fails.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Aligned {
    pub cells: Vec<Cell>,
    /// Exactly those ways, in ascending order.
    pub ways: Vec<FailedWay>,
}

/// One way to fill the cells of an [`Aligned`].
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct FailedWay {
    /// A digit for each of the cells, in their order.
    pub digits: Vec<Digit>,
    pub failure: Failure,
}

/// Why a way to fill some cells fails.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Failure {
    /// It gives one digit to these two cells, which see each other.
    Repeats([Cell; 2]),
    /// It uses every candidate of this cell (an *excluder*), which sees all the cells.
    Empties(Cell),
}

/// A proof by implications between candidates that are *on* (true) or *off* (false).
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Chain {
    pub kind: ChainKind,
    /// Each branch starts with its assumption, ends with what it shows, and holds only the nodes needed for that. A
    /// node comes after its parents. Each branch is complete, so two from one assumption may share nodes. It may be
    /// the assumption alone.
    pub branches: Vec<Vec<Node>>,
    /// The size of the proof as Explainer counts it, which sets the score.
    pub complexity: u32,
}

/// How a chain's branches give its step. A step that concludes "on" places the digit; "off" removes the candidate.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum ChainKind {
    /// One branch, whose last node repeats its first, an on node. Each node follows from the one before, and the
    /// ring holds backwards too, with on and off exchanged. So either all its on nodes are true or all its off nodes
    /// are, and a candidate goes if it sees one of each with its own digit.
    Cycle,
    /// One branch, each node following from the one before. The last is the opposite of the first, so it is true.
    Forcing,
    /// Two branches from one assumption. The first ends with a candidate on and the second with that candidate off.
    /// So the assumption is false.
    Contradiction,
    /// Two branches that assume one candidate on, then off, and end alike.
    Double,
    /// A branch for each candidate of this cell. They end alike.
    Cell(Cell),
    /// A branch for each place of this digit in this unit. They end alike.
    Unit(Unit, Digit),
}

/// A statement in a branch: that a candidate is on, or off.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Node {
    pub candidate: Candidate,
    pub on: bool,
    /// The earlier nodes that it follows from, as ascending positions in the branch.
    pub parents: Vec<usize>,
    pub link: Link,
}

/// How a node follows from its parents.
#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Link {
    /// It is the branch's assumption, and has no parents.
    Assumed,
    /// An off node's one parent is another digit on in its cell. An on node's parents are all its cell's other
    /// candidates, off.
    Cell,
    /// An off node's one parent is its digit on elsewhere in this unit. An on node's parents are all its digit's
    /// other places in this unit, off.
    Unit(Unit),
    /// The node is off by this step, which holds once the parents, all off, are taken from the marks. The step is
    /// pointing, claiming, a pair, an X-wing or a chain. It removes the candidate or places another digit in its cell,
    /// and may serve several nodes. Its proof speaks of the marks that the assumption had left by then, which may lack
    /// more than the parents. (A chain nested two deep may even rest on such off nodes.)
    Step(Box<Step>),
}
