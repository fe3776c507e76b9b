//! The rules of a puzzle: its side and its clues, and the constraints that those come down to.

use super::clues::{Boxes, usual_boxes};
use super::lowering::Lowering;
use super::{Cell, Cells, Clue, Condition, Constraint, Digit, DigitSet, DistinctSum, House, Notation, Shape, Variant};
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock, OnceLock};

/// The sides that a board may have.
pub const SIDES: RangeInclusive<usize> = 4..=16;

/// Far more than any puzzle has, and few enough that every job on them is quick.
const MOST_CLUES: usize = 2000;
const MOST_CELLS_OF_A_CLUE: usize = 256;

/// A puzzle's rules: its side and its clues. A clone is cheap.
///
/// They print as one word, and are parsed from it.
///
/// ```
/// use sudoku_filters::clues::{AntiKing, Cage};
/// use sudoku_filters::{Cell, Rules};
///
/// let cells = vec![Cell::new(0, 0).unwrap(), Cell::new(0, 1).unwrap()];
/// let rules = Rules::new(6, vec![Cage { cells, sum: Some(7) }.into(), AntiKing.into()])?;
/// assert_eq!(rules.to_string(), "sudoku:6x6+anti-king+killer:7=00.01");
/// assert_eq!(rules.sheet_lines(), ["anti-king", "cage 7 r1c1 r1c2"]);
/// assert_eq!(rules, rules.to_string().parse()?);
/// # Ok::<(), sudoku_filters::BadRules>(())
/// ```
#[derive(Clone)]
pub struct Rules(Arc<Lowering>);

/// Why stated rules make no sense. The message names cells as `r1c1`.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadRules(pub(crate) String);

impl BadRules {
    /// For a side that is not among [`SIDES`].
    pub(crate) fn side(side: usize) -> BadRules {
        BadRules(format!("a grid of {side}x{side} is outside the sizes from 4x4 to 16x16"))
    }
}

impl Clue {
    /// Checks that the cells which it names are on the board.
    pub(super) fn check_cells(&self, side: usize) -> Result<(), BadRules> {
        let cells = self.cells();
        let fault = match cells.iter().find(|cell| cell.row().max(cell.column()) >= side) {
            Some(&cell) => format!("holds {}, which is outside {side}x{side}", Notation::R1c1.cell(cell)),
            None if cells.len() > MOST_CELLS_OF_A_CLUE => format!("lists more than {MOST_CELLS_OF_A_CLUE} cells"),
            None => return Ok(()),
        };
        Err(BadRules(format!("{} {fault}", self.name(Notation::R1c1))))
    }
}

impl Rules {
    /// Rules with these clues, in any order. There are the usual boxes, unless a clue gives other boxes or regions.
    ///
    /// # Errors
    ///
    /// If the side is not from 4 to 16, or a clue does not fit the board or another clue.
    pub fn new(side: usize, mut clues: Vec<Clue>) -> Result<Rules, BadRules> {
        if !SIDES.contains(&side) {
            return Err(BadRules::side(side));
        } else if clues.len() > MOST_CLUES {
            return Err(BadRules(format!("the rules have more than {MOST_CLUES} clues")));
        }
        clues.iter().try_for_each(|clue| clue.check_cells(side))?;
        Clue::tidy(&mut clues, side)?;
        if clues.iter().filter(|clue| clue.divides_the_board()).count() > 1 {
            return Err(BadRules("the rules give boxes or regions twice".to_owned()));
        }
        let usual = usual_boxes(side).map(|(rows, columns)| Clue::from(Boxes { rows, columns }));
        clues.retain(|clue| Some(clue) != usual.as_ref());
        let clues: Arc<[Clue]> = clues.into();
        let mut lowering = Lowering::new(side, clues.clone());
        if !clues.iter().any(Clue::divides_the_board) {
            let no_boxes = || BadRules(format!("{side}x{side} cannot be divided into boxes, so it must be a jigsaw"));
            usual.ok_or_else(no_boxes)?.lower(&mut lowering)?;
        }
        for (place, clue) in clues.iter().enumerate() {
            lowering.clue = Some(place);
            clue.lower(&mut lowering)?;
            lowering.picture.extend(clue.picture(side));
        }
        let rules = Rules(Arc::new(lowering));
        Clue::check_together(&rules).map(|()| rules)
    }

    /// The usual boxes for this side, and no other rule.
    ///
    /// # Errors
    ///
    /// If the side is not from 4 to 16, or is a prime.
    pub fn plain(side: usize) -> Result<&'static Rules, BadRules> {
        static PLAIN: [OnceLock<Result<Rules, BadRules>>; 17] = [const { OnceLock::new() }; 17];
        let rules = PLAIN.get(side).ok_or_else(|| BadRules::side(side))?.get_or_init(|| Rules::new(side, Vec::new()));
        rules.as_ref().map_err(Clone::clone)
    }

    /// Nine by nine, with boxes of three by three.
    pub fn classic() -> &'static Rules {
        static CLASSIC: LazyLock<&Rules> = LazyLock::new(|| Rules::plain(9).expect("9 has boxes"));
        &CLASSIC
    }

    /// The same rules with more clues.
    ///
    /// # Errors
    ///
    /// As for [`Rules::new`].
    pub fn with(&self, clues: impl IntoIterator<Item = Clue>) -> Result<Rules, BadRules> {
        Rules::new(self.side(), self.clues().iter().cloned().chain(clues).collect())
    }

    /// The clues, in a standard order. The usual boxes are not among them.
    pub fn clues(&self) -> &[Clue] {
        &self.0.clues
    }

    /// Whether the rules are of this variant, among any others.
    pub fn has(&self, variant: Variant) -> bool {
        match variant.clues() {
            Some(clues) => clues.iter().all(|clue| self.clues().contains(clue)),
            None => self.clues().iter().any(|clue| clue.variant() == Some(variant)),
        }
    }

    /// The rows, the columns and the boxes or regions come first, and then the constraints of one clue after another.
    pub(crate) fn constraints(&self) -> &[Constraint] {
        &self.0.constraints
    }

    /// The constraints that are not houses.
    pub(crate) fn other_constraints(&self) -> impl Iterator<Item = &Constraint> + Clone {
        self.0.constraints[3 * self.side()..].iter().filter(|it| !matches!(it.condition, Condition::House(_)))
    }

    /// Whether every constraint is a house.
    pub(crate) fn has_only_houses(&self) -> bool {
        self.0.constraints.len() == self.0.houses.len()
    }

    /// Whether the rows, columns and boxes, of any shape, are all that there is.
    pub(crate) fn has_only_boxes(&self) -> bool {
        self.boxes().is_some() && self.constraints().len() == 3 * self.side()
    }

    /// Whether the digits' values matter, so that they cannot be renamed.
    pub(crate) fn tells_digits_apart(&self) -> bool {
        !self.other_constraints().all(Constraint::is_about_repeats)
    }

    /// In the order of their first cells.
    pub(crate) fn distinct_sums(&self) -> &[DistinctSum] {
        &self.0.distinct_sums
    }

    pub(crate) fn clue_of(&self, constraint: &Constraint) -> Option<&Clue> {
        Some(&self.clues()[constraint.clue?])
    }

    /// The first clue with a distinct constraint that holds all these cells.
    pub(crate) fn clue_apart(&self, cells: &[Cell]) -> Option<&Clue> {
        let holds_them = |it: &&Constraint| it.is_about_repeats() && cells.iter().all(|cell| it.cells.contains(cell));
        self.clue_of(self.other_constraints().find(holds_them)?)
    }

    /// The cells of houses that no rule states but that follow from the others, one house after another.
    pub(crate) fn implied_houses(&self) -> &[Cell] {
        &self.0.implied
    }

    /// The rows and columns of a box. A jigsaw has none.
    pub fn boxes(&self) -> Option<(usize, usize)> {
        self.0.boxes
    }

    /// What is drawn for the clues, in the order of drawing.
    pub(crate) fn picture(&self) -> &[Shape] {
        &self.0.picture
    }

    /// How many rows, columns and digits there are.
    pub fn side(&self) -> usize {
        self.0.side
    }

    /// How many cells there are.
    pub(crate) fn area(&self) -> usize {
        self.side() * self.side()
    }

    /// Whether the side says it all, so that a record needs no word for its rules.
    pub fn is_plain(&self) -> bool {
        self.0.clues.is_empty()
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.is_plain() && self.side() == 9
    }

    /// The digits from 1 to the side.
    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.side())
    }

    /// The digit with this value, if it is from 1 to the side.
    pub fn digit(&self, value: usize) -> Option<Digit> {
        (1..=self.side()).contains(&value).then(|| Digit::from_index(value - 1))
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        // The rows come first among the houses.
        self.0.members[..self.area()].iter().copied()
    }

    /// The cell at this row and column, counted from 0, if the board has it.
    pub fn cell_at(&self, row: usize, column: usize) -> Option<Cell> {
        (row.max(column) < self.side()).then(|| Cell::at(row, column))
    }

    /// The cell at this place in reading order.
    pub(crate) fn cell(&self, index: usize) -> Cell {
        self.0.members[..self.area()][index]
    }

    /// A cell's place in reading order.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        assert!(cell.column() < self.side(), "a cell of a larger board");
        cell.row() * self.side() + cell.column()
    }

    /// The same for several cells, as a set.
    pub(crate) fn places(&self, cells: &[Cell]) -> Cells {
        cells.iter().map(|&cell| self.index(cell)).collect()
    }

    /// The rows, columns, and boxes or regions, and then any other houses, each with its cells.
    pub fn houses(&self) -> impl ExactSizeIterator<Item = (House, &[Cell])> + Clone {
        self.0.houses.iter().copied().zip(self.0.members.chunks_exact(self.side()))
    }

    /// A house's cells, in reading order. A house that these rules lack has none.
    pub fn cells_of(&self, house: House) -> &[Cell] {
        self.houses().find(|found| found.0 == house).map_or(&[], |found| found.1)
    }

    /// The houses that a cell lies in, as a bit for each place in [`Rules::houses`].
    pub(crate) fn houses_of(&self, cell: Cell) -> u64 {
        self.0.memberships[self.index(cell)]
    }

    /// The same for each cell in reading order.
    pub(crate) fn memberships(&self) -> &[u64] {
        &self.0.memberships
    }

    /// The number of a cell's box or region.
    pub(crate) fn block_of(&self, cell: Cell) -> usize {
        self.0.block_of(cell)
    }

    /// The first house that holds both cells.
    pub(crate) fn shared_house(&self, a: Cell, b: Cell) -> Option<House> {
        self.0.houses.get((self.houses_of(a) & self.houses_of(b)).trailing_zeros() as usize).copied()
    }

    /// The other cells that share a house or a distinct constraint with the one at this place in reading order.
    pub(crate) fn peers(&self, place: usize) -> Cells {
        self.0.peers[place]
    }

    /// Whether two different cells cannot hold one digit, because they share a house or a distinct constraint.
    pub(crate) fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers(self.index(a)).contains(self.index(b))
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.side(), self.clues()) == (other.side(), other.clues())
    }
}

impl Eq for Rules {}

impl std::hash::Hash for Rules {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.side(), self.clues()).hash(state);
    }
}

prints!(Debug for Rules, |rules| rules);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::HouseKind;
    use crate::samples::rules;

    fn members(word: &str, kind: HouseKind, number: u8) -> String {
        rules(word)
            .cells_of(House { kind, number })
            .iter()
            .map(|cell| format!("{:x}{:x} ", cell.row(), cell.column()))
            .collect()
    }

    #[test]
    fn the_classic_houses_are_in_the_order_of_the_tuned_code() {
        let bits = |cell: Cell| cell.classic_houses().iter().map(|house| 1 << house).sum::<u64>();
        assert!(Cell::all_classic().all(|cell| Rules::classic().houses_of(cell) == bits(cell)));
        assert!(Rules::classic().is_classic() && !rules("9x9+diagonal").is_plain() && !rules("6x6").is_classic());
    }

    #[test]
    fn boxes_regions_diagonals_and_windows_have_their_cells_in_reading_order() {
        assert_eq!(members("6x6", HouseKind::Box, 3), "23 24 25 33 34 35 ");
        assert_eq!(members("6x6+boxes:3x2", HouseKind::Box, 3), "30 31 40 41 50 51 ");
        assert_eq!(members("4x4+jigsaw:1112132233243444", HouseKind::Region, 1), "03 12 13 22 ");
        assert_eq!(members("4x4+diagonal", HouseKind::Diagonal, 1), "03 12 21 30 ");
        assert_eq!(members("9x9+windoku", HouseKind::Window, 1), "15 16 17 25 26 27 35 36 37 ");
        assert_eq!(members("9x9", HouseKind::Window, 1), "");
    }

    #[test]
    fn the_largest_rules_know_every_house_of_every_cell() {
        let rules = rules("16x16+diagonal+windoku");
        assert_eq!(rules.houses().len(), 3 * 16 + 2 + 9);
        for (index, cell) in rules.cells().enumerate() {
            let houses = rules.houses().enumerate().filter(|(_, house)| house.1.contains(&cell));
            assert_eq!(rules.houses_of(cell), houses.map(|(place, _)| 1 << place).sum::<u64>());
            assert_eq!((rules.index(cell), rules.cell(index)), (index, cell));
            assert_eq!(rules.block_of(cell), cell.row() / 4 * 4 + cell.column() / 4);
        }
    }

    #[test]
    fn cells_see_each_other_through_a_house_or_a_cage() {
        let (a, b) = (Cell::at(1, 1), Cell::at(2, 2));
        let sees = |word| (rules(word).sees(a, b), rules(word).shared_house(a, b).map(|house| house.to_string()));
        assert_eq!(sees("4x4"), (false, None));
        assert_eq!(sees("4x4+diagonal"), (true, Some("diagonal 0".to_owned())));
        assert_eq!(sees("4x4+killer:5=11.22"), (true, None));
        assert!(!rules("4x4").sees(a, a));
    }

    #[test]
    fn the_cells_go_up_to_the_side() {
        let found = [(5, 5), (6, 0), (0, 6)].map(|(row, column)| rules("6x6").cell_at(row, column));
        assert_eq!(found, [Some(Cell::at(5, 5)), None, None]);
    }

    #[test]
    fn the_digits_go_up_to_the_side() {
        let rules = rules("12x12");
        assert_eq!([0, 1, 12, 13].map(|value| rules.digit(value).map(Digit::get)), [None, Some(1), Some(12), None]);
        assert_eq!(rules.digits().len(), 12);
    }

    #[test]
    fn rules_are_equal_however_their_regions_and_cages_were_listed() {
        let word = "4x4+jigsaw:1112132233243444+diagonal+killer:3=00.01/4=33";
        assert_eq!(rules("4x4+killer:4=33/3=01.00+diagonal+jigsaw:4443423322312111"), rules(word));
        assert_eq!(rules(word).to_string(), format!("sudoku:{word}"));
        assert_eq!(rules("6x6+boxes:2x3").to_string(), "sudoku:6x6");
    }
}
