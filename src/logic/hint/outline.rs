//! What each kind of proof comes to: where it lies, which marks play a part, and what it rests on. The nudge, the
//! picture and the pruning of a path all read it from here.

use crate::DigitSet;
use crate::logic::{
    Bond, Candidates, CellId, CellSet, ChainKind, Escape, Failure, Geometry, HouseId, Link, Proof, Step, Subset,
    Technique,
};

pub(super) struct Outline<'a> {
    geometry: &'a Geometry,
    /// The houses that the pattern lies in. If it lies in none in particular, it has a cell to `start` from.
    pub houses: Vec<HouseId>,
    pub start: Option<CellId>,
    /// The digits to look for.
    pub sought: DigitSet,
    pub cells: CellSet,
    /// The marks that belong to the pattern or are taken to be true, and those that are taken to be false. These
    /// sets may have more than the player's marks.
    pub on: Candidates,
    pub off: Candidates,
    /// Some candidates, among them all those whose absence the proof and its words rely on.
    pub premises: Candidates,
}

impl<'a> Outline<'a> {
    pub fn of(geometry: &'a Geometry, step: &Step) -> Outline<'a> {
        let sought = step.place.map_or(step.remove.all_digits(), |placed| placed.digit.into());
        let ([on, off, premises], cells) = ([Candidates::none(); 3], CellSet::EMPTY);
        let mut outline = Outline { geometry, houses: Vec::new(), start: None, sought, cells, on, off, premises };
        outline.add(step);
        outline
    }

    fn add(&mut self, step: &Step) {
        let (geometry, all, digit) = (self.geometry, self.geometry.digits(), self.sought);
        match &step.proof {
            Proof::LastCell(house) | Proof::HiddenSingle(house) => self.confined(&[*house], digit, CellSet::EMPTY),
            Proof::NakedSingle | Proof::Omitted => {
                self.start = step.place.map(|placed| placed.cell);
                self.rests_on(self.start.into_iter().collect(), all);
            }
            Proof::Intersection(it) => self.confined(&[it.source], digit, it.cells),
            Proof::CommonPeers { house, cells, .. } => self.confined(&[*house], digit, *cells),
            Proof::DirectIntersection { pattern, house, ruled_out } => {
                self.confined(&[pattern.source], digit, pattern.cells);
                self.rests_on(geometry.house(*house), digit);
                self.off = Candidates::all_of(*ruled_out, digit);
            }
            Proof::NakedSet(set) => self.sought = self.naked(set),
            Proof::HiddenSet(set) => self.sought = self.hidden(set),
            Proof::DirectHiddenSet { set, ruled_out } => {
                self.sought = self.hidden(set);
                self.rests_on(geometry.house(set.house), digit);
                self.off = Candidates::all_of(*ruled_out, digit);
            }
            Proof::Fish(fish) => {
                self.confined(&fish.bases, digit, fish.cells);
                self.show_off(fish.fins, digit);
            }
            Proof::Wing { pivot, wings, .. } => {
                (self.start, self.sought) = (Some(*pivot), wings.iter().map(|wing| wing.1).collect());
                self.whole_cells(CellSet::from(*pivot) | wings[0].0 | wings[1].0);
            }
            Proof::Deadly(it) => {
                let (ring, roof): (CellSet, _) = (it.cells.iter().copied().collect(), it.extras.cells());
                self.start = it.cells.first().copied().or(roof.first());
                self.sought = roof.first().filter(|_| ring.is_empty()).map_or(it.digits, |cell| it.extras.digits(cell));
                (self.cells, self.on) = (roof, *it.extras);
                self.show_off(ring, it.digits);
                self.rests_on(if ring.is_empty() { CellSet::everywhere() } else { ring }, all);
                match it.escape {
                    Escape::OneCell(_) | Escape::OneDigit(_) => {}
                    Escape::NakedSet(set) => _ = self.naked(&set),
                    Escape::HiddenSet(set) => _ = self.hidden(&set),
                    Escape::Locked { house, digit } => self.confined(&[house], digit.into(), roof),
                    Escape::XWing { lines, digit } => self.confined(&lines, digit.into(), CellSet::EMPTY),
                }
            }
            Proof::Aligned(aligned) => {
                self.start = aligned.cells.first().copied();
                self.whole_cells(aligned.cells.iter().copied().collect());
                for (_, failure) in &aligned.ways {
                    let Failure::Empties(cell) = *failure else { continue };
                    self.off |= Candidates::all_of(cell, all);
                    self.rests_on(cell.into(), all);
                }
            }
            Proof::Chain(chain) => {
                match chain.kind {
                    ChainKind::Cell(cell) => self.rests_on(cell.into(), all),
                    ChainKind::House(house, digit) => self.rests_on(geometry.house(house), digit.into()),
                    _ => {}
                }
                for node in chain.branches.iter().flatten() {
                    let (cell, digit) = (node.candidate.cell, node.candidate.digit.into());
                    if node.on { &mut self.on } else { &mut self.off }.insert(node.candidate);
                    match &node.link {
                        Link::Assumed if self.start.is_none() => {
                            (self.start, self.sought, self.cells) = (Some(cell), digit, cell.into())
                        }
                        Link::Assumed => self.cells |= cell,
                        Link::Cell if node.on => self.rests_on(cell.into(), all),
                        Link::House(house) if node.on => self.rests_on(geometry.house(*house), digit),
                        Link::Step(step) => self.premises |= Outline::of(geometry, step).premises,
                        _ => {}
                    }
                }
            }
            Proof::Colouring(it) => {
                self.show_off(it.colours[0], digit);
                self.show(it.colours[1], digit);
                self.rests_on(geometry.span(&it.pairs), digit);
                self.start = self.cells.first();
            }
            Proof::HiddenRectangle(it) => {
                (self.start, self.sought) = (Some(it.pair), DigitSet::from(it.locked) | it.other);
                let corners = CellSet::from_iter(it.sides) | it.opposite;
                self.confined(&geometry.main_houses(it.opposite)[1..], it.locked.into(), corners);
                self.show_off(it.pair.into(), all);
                self.rests_on(it.pair.into(), all);
            }
            Proof::SueDeCoq(it) => {
                self.sought = it.digits;
                self.show(it.cells, all);
                self.rests_on(it.cells, all - it.digits);
                it.wings.iter().for_each(|wing| _ = self.naked(wing));
            }
            Proof::Alternating(chain) => {
                let ends = chain.links.iter().flat_map(|link| link.ends);
                let named = if matches!(step.technique, Technique::WWing | Technique::RemotePair) { 2 } else { 1 };
                self.sought = ends.take(named).map(|end| end.digit).collect();
                self.start = chain.links[0].ends[0].cells.first().filter(|_| !step.technique.is_turbot());
                for link in &chain.links {
                    let [from, to] = link.ends;
                    self.show_off(from.cells, from.digit.into());
                    self.show(to.cells, to.digit.into());
                    match link.bond {
                        Bond::Cell => self.rests_on(from.cells, all),
                        Bond::House(house) if step.technique.is_turbot() => self.confined(&[house], digit, to.cells),
                        Bond::House(house) => self.rests_on(geometry.house(house), from.digit.into()),
                        Bond::Set(set) => {
                            self.cells |= set.cells;
                            self.rests_on(set.cells, all);
                        }
                    }
                }
            }
            Proof::Clue(ways) | Proof::CluePointing { ways, .. } => {
                self.start = ways.cells.first();
                self.show(ways.cells, if matches!(step.proof, Proof::Clue(_)) { DigitSet::EMPTY } else { digit });
                self.rests_on(ways.cells, if ways.by_marks { all } else { DigitSet::EMPTY });
            }
            Proof::Innies(it) => {
                (self.houses, self.cells) = (it.houses.clone(), it.inside | it.outside);
                self.rests_on(self.cells, if step.place.is_none() { all } else { DigitSet::EMPTY });
            }
            Proof::Trial(trial) => {
                (self.start, self.cells) = (Some(trial.assumed.cell), trial.failure.cells(geometry));
                trial.causes().for_each(|cause| cause.rests_on(geometry, &mut self.premises));
                for line in &trial.lines {
                    line.place.into_iter().for_each(|placed| self.on.insert(placed));
                    line.remove.iter().for_each(|&(cell, digits)| self.off |= Candidates::all_of(cell, digits));
                }
            }
        }
    }

    /// Where to look: the houses, or the box of the start.
    pub fn places_to_look(&self) -> Vec<HouseId> {
        self.start.map_or(self.houses.clone(), |cell| vec![self.geometry.main_houses(cell)[0]])
    }

    fn rests_on(&mut self, cells: CellSet, digits: DigitSet) {
        digits.iter().for_each(|digit| self.premises.add(cells, digit));
    }

    fn show(&mut self, cells: CellSet, digits: DigitSet) {
        self.cells |= cells;
        digits.iter().for_each(|digit| self.on.add(cells, digit));
    }

    fn show_off(&mut self, cells: CellSet, digits: DigitSet) {
        self.cells |= cells;
        digits.iter().for_each(|digit| self.off.add(cells, digit));
    }

    /// Cells all of whose marks matter.
    fn whole_cells(&mut self, cells: CellSet) {
        self.show(cells, self.geometry.digits());
        self.rests_on(cells, self.geometry.digits());
    }

    /// Digits that have few places in some houses, these cells among them.
    fn confined(&mut self, houses: &[HouseId], digits: DigitSet, cells: CellSet) {
        self.houses.extend(houses);
        self.show(cells, digits);
        self.rests_on(self.geometry.span(houses), digits);
    }

    /// Adds a hidden set, and gives its digits.
    fn hidden(&mut self, set: &Subset) -> DigitSet {
        self.confined(&[set.house], set.digits, set.cells);
        set.digits
    }

    /// Adds a naked set, and gives its digits.
    fn naked(&mut self, set: &Subset) -> DigitSet {
        self.houses.push(set.house);
        self.show(set.cells, set.digits);
        self.rests_on(set.cells, self.geometry.digits() - set.digits);
        set.digits
    }
}
