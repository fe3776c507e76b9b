//! A puzzle's rules as tables: which cells a house has, which cells see each other, and where houses cross.

use super::tie::Tie;
use super::zones::{self, Zone};
use super::{AnySize, Candidate, Candidates, CellId, CellSet, Classic, HouseId, Size, Table};
use crate::bits::ones;
use crate::grid::{Cell, Condition, Constraint, House, HouseKind, MOST_HOUSES_OF_A_CELL, Marks, Puzzle, Rules};
use crate::{Digit, DigitSet};
use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

pub(crate) struct Geometry<S: Size = AnySize> {
    pub rules: Rules,
    /// Whether the marks are clues, as in a sukaku. Then no digits can be swapped, and the rules are not classic.
    pub has_clue_marks: bool,
    side: usize,
    names: Vec<House>,
    houses: S::PerHouse<CellSet<S>>,
    members: S::PerHouse<S::PerDigit<CellId>>,
    peers: S::PerCell<CellSet<S>>,
    homes: S::PerCell<Homes>,
    /// A bit for each box, region and window. The other houses are *lines*.
    pub blocks: u64,
    /// The crossings whose source is a block, and those whose source is a line.
    pub crossings: [Vec<Crossing>; 2],
    /// For each house, the positions that it shares with each house that crosses it.
    pub crossed_parts: Vec<Vec<u16>>,
    /// The cells of each distinct constraint.
    pub groups: Vec<CellSet<S>>,
    /// The cells whose digits could not be swapped: those of pair, sum and one-of constraints, other than the `cages`.
    pub valued: CellSet<S>,
    /// The rules' distinct sums, which players know as cages, each after its place among the constraints.
    pub cages: Vec<(usize, Tie)>,
    /// The same for the constraints that are neither houses nor cages.
    pub ties: Vec<(usize, Tie)>,
    /// None unless there are cages.
    pub zones: Vec<Zone>,
}

/// The houses of one cell, each with the cell's bit among its positions.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
struct Homes {
    /// Box, row and column, and then any others.
    list: [(HouseId, u16); MOST_HOUSES_OF_A_CELL],
    count: u8,
}

/// Two houses that share several cells.
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    pub source: HouseId,
    pub target: HouseId,
    /// The shared cells, as positions in the source and in the target.
    pub in_source: u16,
    pub in_target: u16,
}

impl Geometry<Classic> {
    pub fn classic() -> &'static Geometry<Classic> {
        static CLASSIC: LazyLock<Geometry<Classic>> = LazyLock::new(|| Geometry::new(Rules::classic()));
        &CLASSIC
    }
}

impl Geometry {
    /// The tables for any rules. Each thread keeps the last, since puzzles come in runs under the same rules.
    pub fn of(rules: &Rules) -> Arc<Geometry> {
        thread_local!(static LAST: RefCell<Option<Arc<Geometry>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|geometry| geometry.rules != *rules);
            last.get_or_insert_with(|| Arc::new(Geometry::new(rules))).clone()
        })
    }

    /// The tables for a puzzle whose marks are clues.
    pub fn with_clue_marks(rules: &Rules) -> Arc<Geometry> {
        Arc::new(Geometry { has_clue_marks: true, valued: CellSet::everywhere(), ..Geometry::new(rules) })
    }

    /// Whether Explainer's ladder and chains apply.
    pub fn is_classic(&self) -> bool {
        self.rules.is_classic() && !self.has_clue_marks
    }
}

impl<S: Size> Geometry<S> {
    fn new(rules: &Rules) -> Geometry<S> {
        let (side, id) = (rules.side(), |cell: &Cell| CellId(rules.index(*cell) as u8));
        let names: Vec<House> = rules.houses().map(|house| house.0).collect();
        let is_block = |house: &House| matches!(house.kind, HouseKind::Box | HouseKind::Region | HouseKind::Window);
        let cells_of = |constraint: &Constraint| constraint.cells.iter().map(id).collect::<CellSet<S>>();
        let mut geometry = Geometry::<S> {
            rules: rules.clone(),
            has_clue_marks: false,
            side,
            blocks: names.iter().rev().fold(0, |blocks, house| blocks << 1 | u64::from(is_block(house))),
            names,
            houses: Table::filled(CellSet::EMPTY),
            members: Table::filled(Table::filled(CellId(0))),
            peers: Table::filled(CellSet::EMPTY),
            homes: Table::filled(Homes { list: [(HouseId(0), 0); _], count: 0 }),
            crossings: Default::default(),
            crossed_parts: vec![Vec::new(); rules.houses().len()],
            zones: Vec::new(),
            ties: Vec::new(),
            groups: rules.other_constraints().filter(|it| it.is_about_repeats()).map(cells_of).collect(),
            valued: CellSet::EMPTY,
            cages: Vec::new(),
        };
        for (house, (_, cells)) in rules.houses().enumerate() {
            for (position, cell) in cells.iter().map(id).enumerate() {
                geometry.houses[house] |= cell;
                geometry.members[house][position] = cell;
                let homes = &mut geometry.homes[cell.index()];
                homes.list[usize::from(homes.count)] = (HouseId(house as u8), 1 << position);
                homes.count += 1;
            }
        }
        for cell in geometry.cells() {
            geometry.homes[cell.index()].list[..3].rotate_right(1);
            geometry.peers[cell.index()] = rules.peers(cell.index()).iter().map(|peer| CellId(peer as u8)).collect();
        }
        geometry.crossings = [true, false].map(|from_blocks| geometry.list_crossings(from_blocks));
        geometry.crossings.iter().flatten().for_each(|it| geometry.crossed_parts[it.source.index()].push(it.in_source));
        let cages: Vec<usize> = rules.distinct_sums().iter().map(|cage| cage.constraint).collect();
        for cage in rules.distinct_sums() {
            let combinations = rules.digits().subsets_with_sum(cage.cells.len(), cage.sum).collect();
            geometry.cages.push((cage.constraint, Tie { combinations, ..geometry.tie(cage.constraint) }));
        }
        geometry.zones = zones::list(rules, &geometry.cages);
        // A cage's sum comes just after its distinct constraint.
        for (place, it) in rules.constraints().iter().enumerate().filter(|it| !cages.contains(&it.0)) {
            if !matches!(it.condition, Condition::House(_)) && !cages.contains(&(place + 1)) {
                geometry.ties.push((place, geometry.tie(place)));
                geometry.valued |= if it.is_about_repeats() { CellSet::EMPTY } else { cells_of(it) };
            }
        }
        geometry
    }

    /// The constraint at this place among the rules'.
    pub fn tie(&self, constraint: usize) -> Tie {
        let Constraint { cells, condition, .. } = &self.rules.constraints()[constraint];
        Tie::new(cells.iter().map(|&cell| self.id(cell)).collect(), condition.clone(), |a, b| self.sees(a, b))
    }

    /// In Explainer's order: those with a column before those with a row.
    fn list_crossings(&self, from_blocks: bool) -> Vec<Crossing> {
        let mut crossings = Vec::new();
        for source in self.houses().filter(|&house| self.is_block(house) == from_blocks) {
            for target in self.houses().filter(|&house| house != source) {
                let shared = self.house(source) & self.house(target);
                if shared.has_several() {
                    let [in_source, in_target] = [source, target].map(|house| self.positions_of(shared, house));
                    crossings.push(Crossing { source, target, in_source, in_target });
                }
            }
        }
        crossings.sort_by_key(|crossing| crossing.source.min(crossing.target).index() < self.side);
        crossings
    }

    pub fn side(&self) -> usize {
        if S::IS_CLASSIC { 9 } else { self.side }
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.side())
    }

    pub fn each_digit(&self) -> impl Iterator<Item = Digit> + Clone + use<S> {
        (0..self.side()).map(Digit::from_index)
    }

    pub fn cells(&self) -> impl Iterator<Item = CellId> + Clone + use<S> {
        (0..self.side() * self.side()).map(|index| CellId(index as u8))
    }

    pub fn cell(&self, cell: CellId) -> Cell {
        self.rules.cell(cell.index())
    }

    pub fn id(&self, cell: Cell) -> CellId {
        CellId(self.rules.index(cell) as u8)
    }

    pub fn name(&self, house: HouseId) -> House {
        self.names[house.index()]
    }

    pub fn house_count(&self) -> usize {
        if S::IS_CLASSIC { 27 } else { self.names.len() }
    }

    /// The rows, columns, boxes or regions, diagonals and windows.
    pub fn houses(&self) -> impl Iterator<Item = HouseId> + Clone + use<S> {
        (0..self.house_count() as u8).map(HouseId)
    }

    /// The houses that have a bit here, in the order of Explainer's scans: boxes and the like, columns, rows.
    pub fn scan(&self, houses: u64) -> impl Iterator<Item = HouseId> + use<S> {
        let (side, rows) = (self.side(), (1 << self.side()) - 1);
        let others = self.house_count() - 2 * side;
        let (columns, rest) = (houses >> side & rows, houses >> (2 * side) & ((1 << others) - 1));
        ones(rest | columns << others | (houses & rows) << (others + side)).map(move |place| {
            let lines_before = usize::from(place >= others) + usize::from(place >= others + side);
            HouseId(
                [place + 2 * side, (place + side).wrapping_sub(others), place.wrapping_sub(others + side)][lines_before]
                    as u8,
            )
        })
    }

    pub fn is_block(&self, house: HouseId) -> bool {
        self.blocks >> house.index() & 1 != 0
    }

    /// A house's cells.
    pub fn house(&self, house: HouseId) -> CellSet<S> {
        self.houses[house.index()]
    }

    /// The cells of all these houses.
    pub fn span(&self, houses: &[HouseId]) -> CellSet<S> {
        houses.iter().map(|&house| self.house(house)).collect()
    }

    /// A house's cells, by position.
    pub fn members(&self, house: HouseId) -> &[CellId] {
        &self.members[house.index()].as_ref()[..self.side()]
    }

    /// The cells at these positions of a house, where bit 0 stands for its first cell.
    pub fn at(&self, house: HouseId, positions: u16) -> CellSet<S> {
        ones(positions).map(|position| self.members[house.index()][position]).collect()
    }

    /// The positions in a house of some of its cells.
    pub fn positions_of(&self, cells: CellSet<S>, house: HouseId) -> u16 {
        cells.iter().flat_map(|cell| self.homes(cell)).filter(|home| home.0 == house).map(|home| home.1).sum()
    }

    /// A cell's houses, each with the cell's bit among its positions.
    pub fn homes(&self, cell: CellId) -> &[(HouseId, u16)] {
        let homes = &self.homes[cell.index()];
        &homes.list[..if S::IS_CLASSIC { 3 } else { homes.count.into() }]
    }

    /// A cell's houses in the order in which Explainer follows links: box, row, column, and any others.
    pub fn houses_of(&self, cell: CellId) -> impl DoubleEndedIterator<Item = HouseId> + Clone {
        self.homes(cell).iter().map(|home| home.0)
    }

    /// A cell's box or region, its row and its column.
    pub fn main_houses(&self, cell: CellId) -> [HouseId; 3] {
        let [block, row, column, ..] = self.homes[cell.index()].list;
        [block.0, row.0, column.0]
    }

    /// The houses that hold all these cells, in the same order.
    pub fn shared_houses(&self, cells: CellSet<S>) -> impl DoubleEndedIterator<Item = HouseId> + Clone {
        let of_first = cells.first().map_or(&[][..], |cell| self.homes(cell));
        of_first.iter().map(|home| home.0).filter(move |&house| cells.is_within(self.house(house)))
    }

    /// The cells that share a house or a distinct constraint with this one.
    pub fn peers(&self, cell: CellId) -> CellSet<S> {
        self.peers[cell.index()]
    }

    pub fn sees(&self, cell: CellId, other: CellId) -> bool {
        self.peers(cell).contains(other)
    }

    /// The cells that see every cell of a set.
    pub fn common_peers(&self, cells: CellSet<S>) -> CellSet<S> {
        cells.iter().fold(CellSet::everywhere(), |common, cell| common & self.peers(cell))
    }

    /// The cells that see some cell of a set.
    pub fn any_peers(&self, cells: CellSet<S>) -> CellSet<S> {
        cells.iter().map(|cell| self.peers(cell)).collect()
    }

    /// The members of a set that see a cell, in Explainer's order: those in its box, then in its row, then the rest.
    #[inline]
    pub fn around(&self, cell: CellId, cells: CellSet<S>) -> impl Iterator<Item = CellId> + Clone + use<S> {
        let ([block, row, _], seen) = (self.main_houses(cell).map(|house| self.house(house)), cells & self.peers(cell));
        (seen & block).iter().chain(((seen - block) & row).iter()).chain((seen - block - row).iter())
    }

    /// Whether two digits could change places between two sets of cells, and leave every constraint as it was.
    pub fn can_swap(&self, [one, other]: [CellSet<S>; 2]) -> bool {
        let mut areas = self.houses().map(|house| self.house(house)).chain(self.groups.iter().copied());
        !self.valued.meets(one | other) && areas.all(|area| area.meets(one) == area.meets(other))
    }

    /// The candidates that no placed digit sees. Unlike [`Puzzle::candidates`], it leaves sums and the like to the steps.
    pub fn unseen(&self, puzzle: &Puzzle) -> Candidates<S> {
        let (mut seen, mut blanks) = (Candidates::none(), CellSet::EMPTY);
        for (cell, &value) in self.cells().zip(puzzle.values()) {
            match usize::from(value).checked_sub(1) {
                Some(index) => seen.add(self.peers(cell), Digit::from_index(index)),
                None => blanks |= cell,
            }
        }
        Candidates::all_of(blanks, self.digits()) - seen
    }

    /// A player's marks, as a set.
    pub fn marked(&self, marks: &Marks) -> Candidates<S> {
        let in_cell =
            |cell| (marks.get(self.cell(cell)) & self.digits()).iter().map(move |digit| Candidate { cell, digit });
        self.cells().flat_map(in_cell).collect()
    }
}

impl<S: Size> PartialEq for Geometry<S> {
    fn eq(&self, other: &Geometry<S>) -> bool {
        self.rules == other.rules
    }
}

prints!(Debug for Geometry, |geometry| geometry.rules);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::rules;

    #[test]
    fn a_cells_peers_are_the_cells_that_it_sees_under_any_rules() {
        for word in ["9x9", "16x16+diagonal+windoku", "4x4+jigsaw:1112132233243444+killer:6=00.11.22"] {
            let geometry = Geometry::of(&rules(word));
            for cell in geometry.cells() {
                let seen = geometry.cells().filter(|&it| geometry.rules.sees(geometry.cell(cell), geometry.cell(it)));
                assert!(geometry.peers(cell).iter().eq(seen));
                assert_eq!(geometry.around(cell, CellSet::everywhere()).count(), geometry.peers(cell).len());
            }
        }
    }

    #[test]
    fn houses_are_scanned_boxes_first_then_columns_then_rows() {
        let geometry = Geometry::of(&rules("4x4+diagonal"));
        assert!(geometry.scan(u64::MAX).map(HouseId::index).eq((8..14).chain(4..8).chain(0..4)));
    }

    #[test]
    fn a_swap_that_breaks_a_diagonal_or_a_cage_is_refused() {
        let corners = [[0, 6], [2, 4]].map(|cells| cells.map(CellId).into_iter().collect());
        let words = ["4x4", "4x4+killer:3=00.10", "4x4+diagonal", "4x4+killer:3=00.01"];
        assert_eq!(words.map(|word| Geometry::of(&rules(word)).can_swap(corners)), [true, true, false, false]);
    }
}
