//! What the search knows of the rules: all that they state, and some things that follow from them.

use super::pairs::{Pair, pairs};
use super::sums::{Group, Sum, groups_and_sums, listed, runs};
use crate::grid::{Cells, Rules};
use std::cell::OnceCell;

/// Cells are named by their places in reading order, and sets of digits are bits.
pub(super) struct Plan {
    pub side: usize,
    pub digits: u16,
    /// The cells of one house after another: the rows, the columns, the blocks, and then any others.
    pub houses: Vec<u8>,
    pub groups: Vec<Group>,
    /// Cells that hold different digits, two by two.
    pub unlike: Vec<[u8; 2]>,
    pub pairs: Vec<Pair>,
    pub sums: Vec<Sum>,
    pub derived_sums: Vec<Sum>,
    /// Whether the values of the digits matter.
    pub tells_digits_apart: bool,
    twins: OnceCell<Vec<Twins>>,
}

/// Two sets of cells that hold the same digits.
pub(super) type Twins = [Vec<u8>; 2];

impl Plan {
    pub(super) fn new(rules: &Rules) -> Plan {
        let (side, mut houses) = (rules.side(), all_houses(rules));
        let full = rules.other_constraints().filter(|it| it.is_about_repeats() && it.cells.len() == side);
        houses.extend(full.flat_map(|it| &it.cells).map(|&cell| rules.index(cell) as u8));
        let (groups, sums, derived_sums) =
            if rules.has_only_houses() { Default::default() } else { groups_and_sums(rules, &as_sets(&houses, side)) };
        let unlike = rules.other_constraints().filter(|it| it.is_about_repeats() && it.cells.len() == 2);
        let is_summed = |cells: &[crate::Cell]| rules.distinct_sums().iter().any(|sum| sum.cells == cells);
        Plan {
            side,
            digits: rules.digits().bits(),
            houses,
            groups,
            unlike: unlike
                .filter(|it| !is_summed(&it.cells))
                .map(|it| [0, 1].map(|end| rules.index(it.cells[end]) as u8))
                .collect(),
            pairs: pairs(rules),
            sums,
            derived_sums,
            tells_digits_apart: rules.tells_digits_apart(),
            twins: OnceCell::new(),
        }
    }

    #[inline(always)]
    pub(super) fn area(&self) -> usize {
        self.side * self.side
    }

    /// Some houses hold the same digits as as many others, and so they do without the cells that they share. For two
    /// houses that is locked candidates, and for a run of lines and some regions it is the jigsaw's law of leftovers.
    pub(super) fn twins(&self) -> &[Twins] {
        self.twins.get_or_init(|| {
            let (side, houses) = (self.side, as_sets(&self.houses, self.side));
            let mut pairs = Vec::new();
            for (number, &house) in houses.iter().enumerate() {
                let crossing = houses[..number].iter().filter(|&&other| (house & other).len() > 1);
                pairs.extend(crossing.map(|&other| (house, other)));
            }
            let mut blocks = houses[2 * side..3 * side].to_vec();
            for (lines, count) in runs(&houses[..side]).chain(runs(&houses[side..2 * side])) {
                blocks.sort_by_key(|&block| (block - lines).len());
                pairs.push((lines, blocks[..count].iter().fold(Cells::NONE, |all, &block| all | block)));
            }
            let mut twins: Vec<_> = pairs.into_iter().map(|(a, b)| [(a - b).min(b - a), (a - b).max(b - a)]).collect();
            // Larger sets nearly always have every digit.
            twins.retain(|[a, _]| (1..=side + side / 2).contains(&a.len()));
            twins.sort_unstable();
            twins.dedup();
            twins.into_iter().map(|twins| twins.map(listed)).collect()
        })
    }
}

/// The places of one house after another: those that the rules state, and then those that follow from them.
pub(crate) fn all_houses(rules: &Rules) -> Vec<u8> {
    rules.houses().flat_map(|house| house.1).chain(rules.implied_houses()).map(|&at| rules.index(at) as u8).collect()
}

fn as_sets(houses: &[u8], side: usize) -> Vec<Cells> {
    houses.chunks(side).map(|house| house.iter().map(|&place| usize::from(place)).collect()).collect()
}
