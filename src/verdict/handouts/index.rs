//! Finding the handouts whose givens an answer may keep, without a look at each of them.

use crate::bits::ones;
use crate::grid::Puzzle;

/// The handouts are tried this many at a time, with a bit for each.
const GROUP: usize = 512;
type Bits = [u64; GROUP / 64];

/// For each group, each cell and each value there: the handouts that have no other given in the cell.
pub struct Index(Vec<Vec<[Bits; 17]>>);

impl Index {
    pub fn new(handouts: &[Puzzle]) -> Index {
        let area = handouts.iter().map(|handout| handout.values().len()).max().unwrap_or(0);
        let mut groups = vec![vec![[Bits::default(); 17]; area]; handouts.len().div_ceil(GROUP)];
        for (place, handout) in handouts.iter().enumerate() {
            for (by_value, &given) in groups[place / GROUP].iter_mut().zip(handout.values()) {
                let suitable = if given == 0 { 0..=16 } else { given.into()..=given.into() };
                by_value[suitable].iter_mut().for_each(|bits| bits[place % GROUP / 64] |= 1 << (place % 64));
            }
        }
        Index(groups)
    }

    /// The places of the handouts whose givens the answer keeps.
    pub fn places_for(&self, answer: &Puzzle) -> Vec<usize> {
        // A few cells rule out most groups, the sooner if they lie far apart. Steps of a prime reach every cell.
        let (values, mut places) = (answer.values(), Vec::new());
        let cells = (0..values.len()).map(|step| step * 31 % values.len());
        let entries: Vec<(usize, usize)> = cells.map(|cell| (cell, values[cell].into())).collect();
        for (number, group) in self.0.iter().enumerate() {
            let left = entries.iter().try_fold([u64::MAX; _], |left: Bits, &(cell, value)| {
                let suited = &group.get(cell)?[value];
                let left: Bits = std::array::from_fn(|word| left[word] & suited[word]);
                (left.iter().fold(0, |any, word| any | word) != 0).then_some(left)
            });
            for (word, bits) in left.into_iter().flatten().enumerate() {
                places.extend(ones(bits).map(|bit| number * GROUP + word * 64 + bit));
            }
        }
        places
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{puzzle, seeded};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn every_handout_whose_givens_are_kept_is_found(
            lines in prop::collection::vec("[.]{16}|[12.]{16}|(1|\\.|\\.|\\.){16}|(1|\\.|\\.){36}", 1..60),
            answer in "1{12}[12.]{4}|1{36}",
        ) {
            let read = |line: &String| puzzle(line, if line.len() == 16 { "4x4" } else { "6x6" });
            let handouts: Vec<Puzzle> = lines.iter().map(read).collect();
            let found: Vec<usize> = Index::new(&handouts).places_for(&read(&answer));
            for (place, line) in lines.iter().enumerate().filter(|(_, line)| line.len() == answer.len()) {
                let is_kept = line.chars().zip(answer.chars()).all(|(given, value)| given == '.' || given == value);
                prop_assert_eq!(is_kept, found.contains(&place));
            }
        }
    }

    #[test]
    fn each_of_many_handouts_is_found_by_its_own_givens() {
        let handouts: Vec<Puzzle> = crate::generate(&Default::default(), 1, 0..1100).unwrap().flatten().collect();
        let index = Index::new(&handouts);
        assert!(handouts.iter().enumerate().all(|(place, handout)| index.places_for(handout) == [place]));
    }
}
