//! A step of reasoning, as data: what it does, and why it is true.

use super::trial::Trial;
use super::{AnySize, Candidate, Candidates, CellId, CellSet, Geometry, HouseId, Score, Size, Technique};
use crate::{Digit, DigitSet};
use std::sync::Arc;

/// One step. It places a digit or removes candidates, never both.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Step<S: Size = AnySize> {
    pub technique: Technique,
    pub score: Score,
    /// The digit that it places. That also takes the digit from the cell's peers, which `remove` does not list.
    pub place: Option<Candidate>,
    /// The marks that it removes. All of them were there before the step.
    pub remove: Candidates<S>,
    pub proof: Proof,
}

impl<S: Size> Step<S> {
    pub(super) fn placing(technique: Technique, cell: CellId, digit: Digit, proof: Proof) -> Step<S> {
        let place = Some(Candidate { cell, digit });
        Step { technique, score: technique.base(), place, remove: Candidates::none(), proof }
    }

    pub(super) fn removing(technique: Technique, remove: Candidates<S>, proof: Proof) -> Step<S> {
        Step { technique, score: technique.base(), place: None, remove, proof }
    }

    /// The candidates that are gone after it, whether or not they were there before.
    pub(super) fn swept(&self, geometry: &Geometry<S>) -> Candidates<S> {
        let Some(Candidate { cell, digit }) = self.place else { return self.remove };
        Candidates::all_of(cell, geometry.digits()) | Candidates::all_of(geometry.peers(cell), digit)
    }

    /// The same step, with room for any rules.
    pub(super) fn widen(self) -> Step {
        let Step { technique, score, place, remove, proof } = self;
        Step { technique, score, place, remove: remove.resize(), proof }
    }

    /// The same step with another score, in tenths.
    pub(super) fn scoring(self, tenths: u8) -> Step<S> {
        Step { score: Score::from_tenths(tenths), ..self }
    }
}

/// What makes a step true. It speaks of the marks as they stand before the step.
#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Proof {
    /// The placed cell is the only empty one in this house.
    LastCell(HouseId),
    /// The placed digit has no other place in this house.
    HiddenSingle(HouseId),
    /// The placed cell has no other candidate.
    NakedSingle,
    /// Direct pointing or claiming. The pattern rules its digit out of the cells `ruled_out`, and that leaves the
    /// placed cell as the digit's one place in `house`. The step keeps only the placement.
    DirectIntersection { pattern: Intersection, house: HouseId, ruled_out: CellSet },
    /// A direct hidden pair or triple. The set's digits fill its cells, which rules the placed digit out of those in
    /// `ruled_out` and leaves it one place in the set's house. The step keeps only the placement.
    DirectHiddenSet { set: Subset, ruled_out: CellSet },
    /// Pointing or claiming: the digit leaves the rest of the target.
    Intersection(Intersection),
    /// The cells hold no digits but these, so the digits leave the house's other cells.
    NakedSet(Subset),
    /// The digits have no places in the house but these cells, so other digits leave the cells.
    HiddenSet(Subset),
    /// An X-wing, swordfish or jellyfish, with or without fins.
    Fish(Fish),
    /// An XY-wing or XYZ-wing. Each wing sees the pivot, and holds only `digit` and the digit that stands beside it
    /// here. The pivot holds only those two other digits, and in an XYZ-wing `digit` too. So `digit` is in a wing (or
    /// that pivot), and leaves the cells that see them all.
    Wing { pivot: CellId, wings: [(CellId, Digit); 2], digit: Digit },
    /// A unique rectangle, a unique loop or a bivalue universal grave.
    Deadly(Deadly),
    /// An aligned pair or triple exclusion.
    Aligned(Aligned),
    /// Any of Explainer's cycles and chains.
    Chain(Chain),
    /// The digit's places in the house are `cells`, so it leaves the cells that see them all.
    CommonPeers { digit: Digit, house: HouseId, cells: CellSet },
    /// Simple colouring.
    Colouring(Colouring),
    /// A hidden rectangle.
    HiddenRectangle(HiddenRectangle),
    /// A Sue de Coq.
    SueDeCoq(Box<SueDeCoq>),
    /// An alternating chain, from the skyscraper to the ALS-XY-wing.
    Alternating(Alternating),
    /// Innies and outies.
    Innies(Innies),
    /// No way to fill a constraint's cells uses a removed candidate. If one is empty and one digit fits, it is placed.
    Clue(ClueWays),
    /// Every way to fill a constraint's cells puts `digit` in one of `cells`. It leaves the cells that see them all.
    CluePointing { ways: ClueWays, digit: Digit, cells: CellSet },
    /// The removed candidate leads to a contradiction.
    Trial(Arc<Trial>),
    /// None is kept. Either a rating has no use for it, or it is the solver's search: no solution lacks the placed digit.
    Omitted,
}

/// The ways to fill the `cells` of a cage's sum or another constraint, with no digit twice in sight.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct ClueWays {
    /// Its place among the rules'.
    pub constraint: usize,
    pub cells: CellSet,
    /// Those of them that are empty.
    pub blanks: CellSet,
    /// For each cell in the constraint's order: its digit, or else its marks if `by_marks`, or else every digit.
    pub options: Vec<DigitSet>,
    /// The options that some way uses.
    pub usable: Vec<DigitSet>,
    pub by_marks: bool,
}

/// The digit's places in the parallel lines `bases` are the `fins`, and `cells`, which lie on as many crossing lines,
/// the `covers`. So the digit leaves the cells of the covers that are outside the bases and see every fin.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Fish {
    pub digit: Digit,
    pub bases: Vec<HouseId>,
    pub covers: Vec<HouseId>,
    pub cells: CellSet,
    pub fins: CellSet,
}

/// Each of the `pairs` is the digit's two places in a house, one of each colour, and they all hang together. So the
/// digit fills all the cells of one colour, and none of the other. It leaves the cells that see both colours.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Colouring {
    pub digit: Digit,
    pub colours: [CellSet; 2],
    pub pairs: Vec<HouseId>,
    /// Two cells of the first colour that see each other. Then the digit leaves that colour instead.
    pub clash: Option<[CellId; 2]>,
}

/// A rectangle of empty cells in which two digits could be swapped. The corner `pair` holds only `locked` and `other`.
/// In the row and column of the `opposite` corner, `locked` has no place but there and in the `sides`. So `other` in
/// that corner would fill the rectangle with the two digits, and it leaves.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct HiddenRectangle {
    pub pair: CellId,
    /// The corner in the row of `opposite`, and the one in its column.
    pub sides: [CellId; 2],
    pub opposite: CellId,
    pub locked: Digit,
    pub other: Digit,
}

/// `cells` lie where two houses cross, and hold `digits`. Each of the `wings` is more cells of one of those houses, with
/// all that they hold, and none of `digits` is in both wings. There are as many cells in all as digits, if one that
/// is in both wings counts twice. So all are used, and each leaves the rest of the house or houses that it must be in.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct SueDeCoq {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub wings: [Subset; 2],
}

/// The claim that a digit is in one of some cells.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Claim {
    pub digit: Digit,
    pub cells: CellSet,
}

/// Two claims, of which at least one is true.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Strong {
    pub ends: [Claim; 2],
    pub bond: Bond,
}

/// Why one end of a [`Strong`] link is true.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Bond {
    /// They are the two candidates of a cell.
    Cell,
    /// They are all the places of a digit in this house.
    House(HouseId),
    /// They are all the places of two digits in an *almost locked set*: cells that hold one digit more than they are.
    Set(Subset),
}

/// Strong links in a row, where the end of each and the start of the next cannot both be true. So the first claim is
/// true, or the last is, and what either would rule out goes. Where they are one claim on one cell, it is placed.
///
/// In a remote pair that holds for both digits, and for any stretch of the chain. In an ALS-XZ or ALS-XY-wing it holds
/// for every digit of the outer sets that does not link them.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Alternating {
    pub links: Vec<Strong>,
    /// The last claim and the first cannot both be true. So the same holds wherever the ring is cut, and each almost
    /// locked set holds all its digits that are not ends.
    pub is_loop: bool,
}

impl Alternating {
    /// The claims that cannot both be true: the end of each link and the start of the next, round a loop too.
    pub fn weak_links(&self) -> impl Iterator<Item = [Claim; 2]> {
        let next = self.links.iter().skip(1).chain(self.links.first().filter(|_| self.is_loop));
        self.links.iter().zip(next).map(|(link, next)| [link.ends[1], next.ends[0]])
    }
}

/// The `houses` do not overlap, and have a known sum. Take the cages and placed digits from it, and the empty cells
/// `inside` less the empty cells `outside` come to `sum`. No way to fill them so uses a removed candidate. If there is
/// only one cell, its digit is placed.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Innies {
    pub houses: Vec<HouseId>,
    pub inside: CellSet,
    pub outside: CellSet,
    pub sum: isize,
}

/// The places of `digit` in `source` are `cells`, and all of them lie in `target` too.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Intersection {
    pub digit: Digit,
    pub source: HouseId,
    pub target: HouseId,
    pub cells: CellSet,
}

/// Some cells of a house, and the digits that must fill them.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Subset {
    pub house: HouseId,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// A *deadly pattern*: marks that cannot have exactly one solution, but for the `extras`. So one of those is true.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Deadly {
    /// Empty cells that each hold one or both of the two `digits`, two in each house that they touch, so that the two
    /// could be swapped. Each shares a house with the next, and the last with the first.
    ///
    /// A grave has neither. There every empty cell would have two candidates, and every digit two places or none in
    /// each house.
    pub cells: Vec<CellId>,
    pub digits: DigitSet,
    pub extras: Box<Candidates>,
    pub escape: Escape,
}

/// What follows from "one of the extras is true".
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Escape {
    /// Type 1. The extras are all in this cell, so its other candidates go.
    OneCell(CellId),
    /// Type 2. The extras are all this digit, so it leaves the cells that see them all.
    OneDigit(Digit),
    /// Type 3. The extras lie in the subset's house and are among its digits. Its cells, which are not the extras',
    /// hold only those digits and are one fewer. With the true extra they use up the digits, which leave the house's
    /// cells that are neither the subset's nor the extras'.
    NakedSet(Subset),
    /// Type 3. The subset's digits, which include the loop's two and no extra, have no places in its house but the two
    /// cells with extras and the subset's cells, which are one fewer than the digits. A true extra takes one of those
    /// two, so the digits fill the subset's cells, and other digits leave them.
    HiddenSet(Subset),
    /// Type 4. The extras lie in two cells, which are the only places of `digit` in `house`. So one of them holds that
    /// digit and the other an extra, and their other candidates go.
    Locked { house: HouseId, digit: Digit },
    /// Type 6. The extras lie in two opposite corners of a rectangle, and in its two `lines` the digit has no places but
    /// the corners. So it would take both of those corners or neither, and it leaves them.
    XWing { lines: [HouseId; 2], digit: Digit },
}

/// Every way to fill two or three cells that uses a removed candidate fails.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Aligned {
    pub cells: Vec<CellId>,
    /// Exactly those ways, in ascending order. Each has a digit for each of the cells.
    pub ways: Vec<(Vec<Digit>, Failure)>,
}

/// Why a way to fill some cells fails.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Failure {
    /// It gives one digit to these two cells, which see each other.
    Repeats([CellId; 2]),
    /// It uses every candidate of this cell (an *excluder*), which sees all the cells.
    Empties(CellId),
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
    Cell(CellId),
    /// A branch for each place of this digit in this house. They end alike.
    House(HouseId, Digit),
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
    /// An off node's one parent is its digit on elsewhere in this house. An on node's parents are all its digit's
    /// other places in this house, off.
    House(HouseId),
    /// The node is off by this step, which holds once the parents, all off, are taken from the marks. The step is
    /// pointing, claiming, a pair, an X-wing or a chain. It removes the candidate or places another digit in its cell,
    /// and may serve several nodes. Its proof speaks of the marks that the assumption had left by then, which may lack
    /// more than the parents. (A chain nested two deep may even rest on such off nodes.)
    Step(Box<Step>),
}
