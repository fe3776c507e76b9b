//! The rules of a puzzle: its side, its houses and its cages.

use super::{Digit, DigitSet, House, HouseKind, Square};
use std::fmt;
use std::sync::{Arc, LazyLock};

/// The sides that a board may have.
pub const SIDES: std::ops::RangeInclusive<usize> = 4..=16;

/// What divides the board besides its rows and columns.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum Blocks {
    Boxes {
        rows: usize,
        columns: usize,
    },
    /// A jigsaw: each square's region, in reading order.
    Regions(Vec<u8>),
}

impl Blocks {
    /// The boxes that a side has unless others are named: as square as can be, and wider than tall.
    pub fn usual(side: usize) -> Option<Blocks> {
        let rows = (2..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows))?;
        Some(Blocks::Boxes { rows, columns: side / rows })
    }
}

/// Squares that hold different digits with a given sum.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Cage {
    pub sum: usize,
    pub squares: Vec<Square>,
}

/// Rules as someone states them. [`Rules::new`] checks them.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Terms {
    pub side: usize,
    pub blocks: Blocks,
    pub diagonals: bool,
    pub windows: bool,
    pub cages: Vec<Cage>,
}

impl Terms {
    /// These blocks, and no other rule.
    pub fn new(side: usize, blocks: Blocks) -> Terms {
        Terms { side, blocks, diagonals: false, windows: false, cages: Vec::new() }
    }

    /// The usual boxes, and no other rule.
    pub fn plain(side: usize) -> Result<Terms, BadRules> {
        if !SIDES.contains(&side) {
            return Err(BadRules::Side(side));
        }
        Ok(Terms::new(side, Blocks::usual(side).ok_or(BadRules::NoBoxes(side))?))
    }
}

/// Rules that make sense, with their houses worked out. A clone is cheap.
///
/// They print as one word, such as `sudoku:9x9+diagonal`.
#[derive(Clone)]
pub struct Rules(Arc<Checked>);

struct Checked {
    terms: Terms,
    is_plain: bool,
    houses: Vec<House>,
    /// The squares of one house after another.
    members: Vec<Square>,
    /// For each square in reading order, a bit for each house that it lies in.
    memberships: Vec<u64>,
    /// For each square in reading order, the place of its cage.
    cages: Vec<Option<u8>>,
}

impl Rules {
    /// Checks the terms. Regions and cages are put in reading order, so that equal rules compare equal.
    pub fn new(mut terms: Terms) -> Result<Rules, BadRules> {
        let side = terms.side;
        if !SIDES.contains(&side) {
            return Err(BadRules::Side(side));
        } else if terms.windows && side.isqrt().pow(2) != side {
            return Err(BadRules::Windows(side));
        }
        check_blocks(side, &mut terms.blocks)?;
        let cages = check_cages(side, &mut terms.cages)?;
        let (houses, members) = list_houses(&terms);
        let mut memberships = vec![0; side * side];
        for (place, square) in members.iter().enumerate() {
            memberships[square.row() * side + square.column()] |= 1 << (place / side);
        }
        let is_plain = Terms::plain(side).is_ok_and(|plain| plain == terms);
        Ok(Rules(Arc::new(Checked { terms, is_plain, houses, members, memberships, cages })))
    }

    /// The usual boxes for this side, and no other rule.
    pub fn plain(side: usize) -> Result<&'static Rules, BadRules> {
        static PLAIN: [std::sync::OnceLock<Result<Rules, BadRules>>; 17] = [const { std::sync::OnceLock::new() }; 17];
        let rules = PLAIN.get(side).ok_or(BadRules::Side(side))?.get_or_init(|| Rules::new(Terms::plain(side)?));
        rules.as_ref().map_err(Clone::clone)
    }

    /// Nine by nine, with boxes of three by three.
    #[inline]
    pub fn classic() -> &'static Rules {
        static CLASSIC: LazyLock<&Rules> = LazyLock::new(|| Rules::plain(9).expect("9 has boxes"));
        &CLASSIC
    }

    #[inline]
    pub fn terms(&self) -> &Terms {
        &self.0.terms
    }

    /// How many rows, columns and digits there are.
    #[inline]
    pub fn side(&self) -> usize {
        self.0.terms.side
    }

    /// How many squares there are.
    #[inline]
    pub fn area(&self) -> usize {
        self.side() * self.side()
    }

    /// Whether the side says it all, so that a record needs no word for its rules.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.0.is_plain
    }

    #[inline]
    pub fn is_classic(&self) -> bool {
        self.is_plain() && self.side() == 9
    }

    /// The digits from 1 to the side.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.side())
    }

    /// The digit with this value, if it is from 1 to the side.
    #[inline]
    pub fn digit(&self, value: usize) -> Option<Digit> {
        (1..=self.side()).contains(&value).then(|| Digit::from_index(value - 1))
    }

    /// The squares, in reading order.
    #[inline]
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        // The rows come first among the houses.
        self.0.members[..self.area()].iter().copied()
    }

    /// The square at this place in reading order.
    #[inline]
    pub fn square(&self, index: usize) -> Square {
        self.0.members[..self.area()][index]
    }

    /// A square's place in reading order.
    #[inline]
    pub fn index(&self, square: Square) -> usize {
        square.row() * self.side() + square.column()
    }

    /// The rows, columns, boxes or regions, diagonals and windows in that order, each with its squares.
    pub fn houses(&self) -> impl ExactSizeIterator<Item = (House, &[Square])> + Clone {
        self.0.houses.iter().copied().zip(self.0.members.chunks_exact(self.side()))
    }

    /// A house's squares, in reading order. A house that these rules lack has none.
    pub fn squares_of(&self, house: House) -> &[Square] {
        self.houses().find(|found| found.0 == house).map_or(&[], |found| found.1)
    }

    /// The houses that a square lies in, as a bit for each place in [`Rules::houses`].
    #[inline]
    pub fn houses_of(&self, square: Square) -> u64 {
        self.0.memberships[self.index(square)]
    }

    /// The number of a square's box or region.
    pub fn block_of(&self, square: Square) -> usize {
        (self.houses_of(square) >> (2 * self.side())).trailing_zeros() as usize
    }

    /// The first house that holds both squares.
    pub fn shared_house(&self, a: Square, b: Square) -> Option<House> {
        self.0.houses.get((self.houses_of(a) & self.houses_of(b)).trailing_zeros() as usize).copied()
    }

    /// The cages, in the order of their first squares.
    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.0.terms.cages
    }

    /// The place in [`Rules::cages`] of a square's cage.
    #[inline]
    pub fn cage_of(&self, square: Square) -> Option<usize> {
        self.0.cages[self.index(square)].map(usize::from)
    }

    /// Whether two different squares share a house or a cage, and so cannot hold one digit.
    #[inline]
    pub fn sees(&self, a: Square, b: Square) -> bool {
        let share_cage = self.cage_of(a).is_some() && self.cage_of(a) == self.cage_of(b);
        a != b && (self.houses_of(a) & self.houses_of(b) != 0 || share_cage)
    }
}

/// Checks the boxes or regions, and numbers the regions as they first appear.
fn check_blocks(side: usize, blocks: &mut Blocks) -> Result<(), BadRules> {
    match blocks {
        &mut Blocks::Boxes { rows, columns } if rows.min(columns) < 2 || rows.checked_mul(columns) != Some(side) => {
            Err(BadRules::Boxes { side, rows, columns })
        }
        Blocks::Boxes { .. } => Ok(()),
        Blocks::Regions(regions) if regions.len() != side * side => {
            Err(BadRules::RegionCount { side, found: regions.len() })
        }
        Blocks::Regions(regions) => {
            let mut seen = Vec::new();
            for (index, region) in regions.iter().enumerate() {
                if !seen.contains(region) {
                    let size = regions.iter().filter(|other| *other == region).count();
                    if size != side {
                        return Err(BadRules::RegionSize { at: Square::at(index / side, index % side), size, side });
                    }
                    seen.push(*region);
                }
            }
            regions.iter_mut().for_each(|region| *region = seen.iter().take_while(|s| *s != region).count() as u8);
            Ok(())
        }
    }
}

/// Checks and sorts the cages, and gives the place of each square's cage.
fn check_cages(side: usize, cages: &mut [Cage]) -> Result<Vec<Option<u8>>, BadRules> {
    cages.iter_mut().for_each(|cage| cage.squares.sort_unstable());
    cages.sort_unstable_by_key(|cage| cage.squares.first().copied());
    let mut places = vec![None; side * side];
    for (place, &Cage { sum, ref squares }) in cages.iter().enumerate() {
        for &square in squares {
            if square.row().max(square.column()) >= side {
                return Err(BadRules::OffBoard { at: square, side });
            } else if places[square.row() * side + square.column()].replace(place as u8).is_some() {
                return Err(BadRules::Overlap(square));
            }
        }
        let (at, size) = (*squares.first().ok_or(BadRules::EmptyCage)?, squares.len());
        let least = size * (size + 1) / 2;
        if size > side || !(least..=least + size * (side - size)).contains(&sum) {
            return Err(BadRules::Sum { at, size, sum, side });
        }
    }
    Ok(places)
}

/// The houses, and the squares of one after another.
fn list_houses(terms: &Terms) -> (Vec<House>, Vec<Square>) {
    let side = terms.side;
    let (mut houses, mut members) = (Vec::new(), Vec::new());
    // Adds houses of one kind, given the square at each place of each.
    let mut add = |kind, count: usize, square: &dyn Fn(usize, usize) -> Square| {
        houses.extend((0..count as u8).map(|number| House { kind, number }));
        members.extend((0..count).flat_map(|number| (0..side).map(move |place| square(number, place))));
    };
    add(HouseKind::Row, side, &Square::at);
    add(HouseKind::Column, side, &|column, row| Square::at(row, column));
    match &terms.blocks {
        &Blocks::Boxes { rows, columns } => add(HouseKind::Box, side, &|number, place| {
            Square::at(number / rows * rows + place / columns, number % rows * columns + place % columns)
        }),
        Blocks::Regions(regions) => {
            let mut indices: Vec<usize> = (0..side * side).collect();
            indices.sort_by_key(|&index| regions[index]);
            add(HouseKind::Region, side, &|number, place| {
                let index = indices[number * side + place];
                Square::at(index / side, index % side)
            });
        }
    }
    if terms.diagonals {
        add(HouseKind::Diagonal, 2, &|number, row| Square::at(row, if number == 0 { row } else { side - 1 - row }));
    }
    if terms.windows {
        // Windows are the size of a box, with one square between them and around them.
        let (width, across) = (side.isqrt(), side.isqrt() - 1);
        add(HouseKind::Window, across * across, &|number, place| {
            let start = |step: usize| 1 + step * (width + 1);
            Square::at(start(number / across) + place / width, start(number % across) + place % width)
        });
    }
    (houses, members)
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.terms() == other.terms()
    }
}

impl Eq for Rules {}

impl std::hash::Hash for Rules {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.terms().hash(state);
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Terms { side, blocks, diagonals, windows, cages } = self.terms();
        write!(f, "sudoku:{side}x{side}")?;
        match blocks {
            Blocks::Boxes { .. } if Blocks::usual(*side).as_ref() == Some(blocks) => {}
            Blocks::Boxes { rows, columns } => write!(f, "+boxes:{rows}x{columns}")?,
            Blocks::Regions(regions) => {
                let symbol = |&region: &u8| char::from(Digit::from_index(region.into()).symbol());
                write!(f, "+jigsaw:{}", regions.iter().map(symbol).collect::<String>())?;
            }
        }
        f.write_str(if *diagonals { "+diagonal" } else { "" })?;
        f.write_str(if *windows { "+windoku" } else { "" })?;
        for (place, Cage { sum, squares }) in cages.iter().enumerate() {
            write!(f, "{}{sum}", if place == 0 { "+killer:" } else { "/" })?;
            for (place, square) in squares.iter().enumerate() {
                write!(f, "{}{:x}{:x}", if place == 0 { '=' } else { '.' }, square.row(), square.column())?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why stated rules make no sense.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum BadRules {
    Side(usize),
    NoBoxes(usize),
    Boxes { side: usize, rows: usize, columns: usize },
    Windows(usize),
    RegionCount { side: usize, found: usize },
    RegionSize { at: Square, size: usize, side: usize },
    EmptyCage,
    OffBoard { at: Square, side: usize },
    Overlap(Square),
    Sum { at: Square, size: usize, sum: usize, side: usize },
}

impl fmt::Display for BadRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            BadRules::Side(side) => write!(f, "a grid of {side}x{side} is outside the sizes from 4x4 to 16x16"),
            BadRules::NoBoxes(side) => write!(f, "{side}x{side} cannot be divided into boxes, so it must be a jigsaw"),
            BadRules::Boxes { side, rows, columns } => {
                write!(
                    f,
                    "boxes of {rows}x{columns} do not fit {side}x{side}: each needs {side} cells, in two rows and columns or more"
                )
            }
            BadRules::Windows(side) => write!(f, "windoku is for 4x4, 9x9 and 16x16, not {side}x{side}"),
            BadRules::RegionCount { side, found } => {
                write!(f, "the jigsaw gives a region for {found} cells, but {side}x{side} has {}", side * side)
            }
            BadRules::RegionSize { at, size, side } => write!(f, "the region at {at} has {size} cells, not {side}"),
            BadRules::EmptyCage => write!(f, "a cage has no cells"),
            BadRules::OffBoard { at, side } => write!(f, "a cage holds {at}, which is outside {side}x{side}"),
            BadRules::Overlap(at) => write!(f, "cages overlap at {at}"),
            BadRules::Sum { at, size, sum, side } => {
                write!(f, "the cage at {at} cannot add up to {sum} with {size} different digits from 1 to {side}")
            }
        }
    }
}

impl std::error::Error for BadRules {}
