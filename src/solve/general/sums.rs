//! The sums and the groups of different digits that the rules state, and the sums that follow from them.
//!
//! Houses that do not overlap have a known sum. Take away the sums that lie in them, and a few cells may be left whose
//! sum is then known too. A hard killer takes about fifty times as many guesses without these.

use crate::grid::{Cells, Condition, DigitSet, DistinctSum, Rules};
use std::ops::Range;

/// A derived sum of more than `SHORT` cells usually costs more than it tells. But where the stated sums leave gaps, few
/// are that short, and longer ones make up the number that is wanted.
const SHORT: usize = 6;
const LONGEST: usize = 8;
const WANTED: usize = 32;

/// Only so many of a sum's parts are joint. They come first.
pub(super) const JOINT_PARTS: usize = 4;

/// Cells with different digits.
pub(super) struct Group {
    pub cells: Vec<u8>,
    /// The sets that the digits may be, unless any will do.
    pub sets: Option<Vec<u16>>,
    /// The cells outside that see all of these.
    pub watchers: Vec<u8>,
}

/// The digits of some cells, each times its weight, come to a total.
pub(super) struct Sum {
    /// The cells of one part after another.
    pub cells: Vec<u8>,
    pub parts: Vec<Part>,
    pub total: i32,
}

/// Cells of a sum that have the same weight.
pub(super) struct Part {
    pub cells: Range<usize>,
    pub weight: i32,
    /// Whether they all see each other.
    pub is_joint: bool,
}

impl Sum {
    /// From the cells of each weight, and for each cell of the board those that it sees, with itself.
    fn new(mut loose: Vec<(i32, Cells)>, total: i32, seen: &[Cells]) -> Sum {
        let mut sum = Sum { cells: Vec::with_capacity(LONGEST), parts: Vec::new(), total };
        for (weight, left) in &mut loose {
            for first in left.iter() {
                let joint = if left.contains(first) { joint_with(first, *left, seen) } else { Cells::NONE };
                if joint.iter().nth(1).is_some() && sum.parts.len() < JOINT_PARTS {
                    sum.add(joint, *weight, true);
                    *left -= joint;
                }
            }
        }
        loose.into_iter().filter(|term| !term.1.is_empty()).for_each(|(weight, cells)| sum.add(cells, weight, false));
        sum
    }

    fn add(&mut self, cells: Cells, weight: i32, is_joint: bool) {
        let start = self.cells.len();
        self.cells.extend(cells.iter().map(|place| place as u8));
        self.parts.push(Part { cells: start..self.cells.len(), weight, is_joint });
    }
}

/// Some of the cells that all see each other, and the first.
fn joint_with(first: usize, cells: Cells, seen: &[Cells]) -> Cells {
    let among = cells & seen[first];
    among.iter().fold(among, |kept, next| if kept.contains(next) { kept & seen[next] } else { kept })
}

/// The same with sets, to calculate with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Equation {
    added: Cells,
    taken: Cells,
    total: i32,
}

impl Equation {
    fn len(&self) -> usize {
        (self.added | self.taken).len()
    }
}

/// The groups, the stated sums and the derived sums. A sum whose cells all see each other becomes a group.
pub(super) fn groups_and_sums(rules: &Rules, houses: &[Cells]) -> (Vec<Group>, Vec<Sum>, Vec<Sum>) {
    let mut seen: Vec<Cells> = (0..rules.area()).map(|place| rules.peers(place) | Cells::from_iter([place])).collect();
    for &house in &houses[rules.houses().len()..] {
        house.iter().for_each(|place| seen[place] |= house);
    }
    let seen_by_all = |cells: Cells| cells.iter().fold(Cells::ALL, |all, place| all & seen[place]);
    let group = |cells: Cells, sets| Group { cells: listed(cells), sets, watchers: listed(seen_by_all(cells) - cells) };
    let equation =
        |sum: &DistinctSum| Equation { added: rules.places(&sum.cells), taken: Cells::NONE, total: sum.sum as i32 };
    let disjoint: Vec<Equation> = rules.distinct_sums().iter().map(equation).collect();
    let is_summed = |cells: Cells| disjoint.iter().any(|sum| sum.added == cells);
    let mut equations = if disjoint.is_empty() { Vec::new() } else { derive(rules.side(), houses, &disjoint) };

    let (mut groups, mut sums, mut derived, mut stated) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for constraint in rules.other_constraints() {
        let cells = rules.places(&constraint.cells);
        match &constraint.condition {
            Condition::Distinct if cells.len() > 2 && cells.len() < rules.side() && !is_summed(cells) => {
                groups.push(group(cells, None))
            }
            Condition::OneOf(sets) => groups.push(group(cells, Some(sets.iter().map(|set| set.bits()).collect()))),
            &Condition::Sum { ref weights, total } => {
                let with_weight = |weight: i32| {
                    let alike = constraint.cells.iter().zip(weights).filter(|term| *term.1 == weight);
                    alike.map(|term| rules.index(*term.0)).collect::<Cells>()
                };
                if weights.iter().all(|weight| weight.abs() == 1) {
                    let added = with_weight(1);
                    stated.push(Equation { added, taken: cells - added, total });
                } else {
                    let firsts =
                        weights.iter().enumerate().filter(|&(place, weight)| !weights[..place].contains(weight));
                    let by_weight = firsts.map(|(_, &weight)| (weight, with_weight(weight)));
                    sums.push(Sum::new(by_weight.collect(), total, &seen));
                }
            }
            _ => {}
        }
    }
    equations.extend(&stated);
    equations.sort_unstable();
    equations.dedup();
    for equation @ Equation { added, taken, total } in equations {
        // With many digits, five cells can make a sum in hundreds of ways.
        let is_worth_listing = rules.side() <= 10 || added.len() <= 4 || is_summed(added);
        if taken.is_empty() && !added.is_empty() && added.is_within(seen_by_all(added)) && is_worth_listing {
            let sets = rules.digits().subsets_with_sum(added.len(), total.max(0) as usize);
            groups.push(group(added, Some(sets.map(DigitSet::bits).collect())));
        } else {
            let list = if stated.contains(&equation) { &mut sums } else { &mut derived };
            list.push(Sum::new(vec![(1, added), (-1, taken)], total, &seen));
        }
    }
    (groups, sums, derived)
}

/// Every run of neighbouring lines, and how many it has.
pub(super) fn runs(lines: &[Cells]) -> impl Iterator<Item = (Cells, usize)> {
    (0..lines.len()).flat_map(move |first| {
        let unions = lines[first..].iter().scan(Cells::NONE, |run, &line| {
            *run |= line;
            Some(*run)
        });
        unions.zip(1..)
    })
}

/// The places of the cells, ascending.
pub(super) fn listed(cells: Cells) -> Vec<u8> {
    cells.iter().map(|place| place as u8).collect()
}

/// The short equations that are left of each run of lines, each other house, and each pair of blocks.
fn derive(side: usize, houses: &[Cells], cages: &[Equation]) -> Vec<Equation> {
    let mut regions: Vec<(Cells, usize)> = runs(&houses[..side]).chain(runs(&houses[side..2 * side])).collect();
    regions.extend(houses[2 * side..].iter().map(|&house| (house, 1)));
    let blocks = &houses[2 * side..3 * side];
    regions.extend((0..side).flat_map(|a| (0..a).map(move |b| (blocks[a] | blocks[b], 2))));

    let is_covered = cages.iter().map(|cage| cage.added.len()).sum::<usize>() == side * side;
    let (longest, mut equations) = (if is_covered { SHORT } else { LONGEST }, Vec::new());
    for (region, count) in regions {
        let total = (count * side * (side + 1) / 2) as i32;
        // A cage across the border leaves its part inside, or is taken away and leaves its part outside. The three
        // equations always do the one, always do the other, and leave the smaller part.
        let mut ways = [Equation { added: region, taken: Cells::NONE, total }; 3];
        for cage in cages.iter().filter(|cage| !(cage.added & region).is_empty()) {
            let outside = cage.added - region;
            let takes =
                if outside.is_empty() { [true; 3] } else { [false, true, 2 * outside.len() < cage.added.len()] };
            for (way, _) in ways.iter_mut().zip(takes).filter(|way| way.1) {
                (way.added, way.taken, way.total) =
                    (way.added - cage.added, way.taken | outside, way.total - cage.total);
            }
        }
        for Equation { added, taken, total } in ways {
            // No cells with a total other than 0 prove that there is no solution.
            if (added | taken).len() <= longest && (!(added | taken).is_empty() || total != 0) {
                let negated = Equation { added: taken, taken: added, total: -total };
                equations.push(negated.max(Equation { added, taken, total }));
            }
        }
    }
    if !is_covered {
        equations.sort_unstable();
        equations.dedup();
        let short = equations.iter().filter(|it| it.len() <= SHORT).count();
        let shortest_first = (0..=LONGEST).flat_map(|length| equations.iter().filter(move |it| it.len() == length));
        equations = shortest_first.take(short.max(WANTED)).copied().collect();
    }
    equations
}
