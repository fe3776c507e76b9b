//! The groups of houses whose sums a killer player tries: each house, runs of rows or columns, and neighbouring boxes.

use super::tie::Tie;
use super::{CellId, CellSet, HouseId};
use crate::grid::{Cell, Rules};

/// Houses that do not overlap.
pub(crate) struct Zone {
    pub houses: Vec<HouseId>,
    pub cells: CellSet,
    /// The cells and the sum of each cage that lies partly inside.
    pub crossing: Vec<(CellSet, isize)>,
    /// The cells that are in no cage.
    pub loose: CellSet,
    /// The houses' sum, less that of the cages that lie wholly inside.
    pub rest: isize,
}

/// The zones, those of fewer houses first.
pub(super) fn list(rules: &Rules, cages: &[(usize, Tie)]) -> Vec<Zone> {
    if cages.is_empty() {
        return Vec::new();
    }
    let cells_of = |cells: &[Cell]| cells.iter().map(|&cell| CellId(rules.index(cell) as u8)).collect();
    let (side, houses): (_, Vec<CellSet>) = (rules.side(), rules.houses().map(|house| cells_of(house.1)).collect());
    let mut groups: Vec<Vec<usize>> = (0..houses.len()).map(|house| vec![house]).collect();
    for length in 2..side {
        for lines in [0, side] {
            groups.extend((lines..=lines + side - length).map(|first| (first..first + length).collect()));
        }
        groups.extend(if length == 2 { neighbouring_blocks(rules) } else { Vec::new() });
    }
    let zone = |group: Vec<usize>| {
        let cells: CellSet = group.iter().map(|&house| houses[house]).collect();
        let (houses, rest) = (group.iter().map(|&it| HouseId(it as u8)).collect(), group.len() * side * (side + 1) / 2);
        let mut zone = Zone { houses, cells, crossing: Vec::new(), loose: cells, rest: rest as isize };
        for ((_, tie), cage) in cages.iter().zip(rules.distinct_sums()).filter(|((_, tie), _)| tie.area.meets(cells)) {
            zone.loose -= tie.area;
            match tie.area.is_within(cells) {
                true => zone.rest -= cage.sum as isize,
                false => zone.crossing.push((tie.area, cage.sum as isize)),
            }
        }
        zone
    };
    groups.into_iter().map(zone).collect()
}

/// Each two boxes or regions that share a border, by their places among the houses.
fn neighbouring_blocks(rules: &Rules) -> Vec<Vec<usize>> {
    let mut pairs = std::collections::BTreeSet::new();
    for cells in rules.houses().take(2 * rules.side()).flat_map(|(_, line)| line.windows(2)) {
        let [one, other] = [cells[0], cells[1]].map(|cell| 2 * rules.side() + rules.block_of(cell));
        pairs.extend((one != other).then_some([one.min(other), one.max(other)]));
    }
    pairs.into_iter().map(Vec::from).collect()
}
