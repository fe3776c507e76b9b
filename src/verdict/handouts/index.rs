//! Finding the handouts whose givens an answer may keep, without a look at each of them.
//!
//! A handout is filed under a few of its givens. Handouts share those few cells wherever they can, so there are not
//! many such sets, or shelves, and an answer is looked up once on each shelf.

use crate::grid::Puzzle;
use std::collections::HashMap;

/// Eight givens tell nearly all handouts apart.
const MOST_CELLS: usize = 8;

/// A shelf has as many cells as leave it this likely to suit another handout with as many givens.
const LEAST_CHANCE: f64 = 0.005;

pub struct Index {
    /// Each shelf's cells.
    shelves: Vec<Vec<u8>>,
    /// The handouts' places, by their [`key`].
    places: HashMap<u64, Vec<usize>>,
    /// A bit for each key in use. Nearly every look-up finds nothing, and this says so from the processor's cache.
    in_use: Vec<u64>,
}

impl Index {
    pub fn new(handouts: &[Puzzle]) -> Index {
        // A word for each handout leaves few bits set.
        let in_use = vec![0; handouts.len().next_power_of_two()];
        let mut index = Index { shelves: Vec::new(), places: HashMap::new(), in_use };
        for (place, handout) in handouts.iter().enumerate() {
            let values = padded(handout);
            let shelf = index.shelf_for(&values, some_givens(handout.values()));
            let key = key(shelf, &index.shelves[shelf], &values);
            let (word, bit) = index.bit_of(key);
            index.in_use[word] |= bit;
            index.places.entry(key).or_default().push(place);
        }
        index
    }

    /// The places of all the handouts whose givens the answer keeps, and of a few others.
    pub fn places_for(&self, answer: &Puzzle) -> impl Iterator<Item = usize> {
        let values = padded(answer);
        let keys = self.shelves.iter().enumerate().map(move |(shelf, cells)| key(shelf, cells, &values));
        let likely = keys.filter(|&key| {
            let (word, bit) = self.bit_of(key);
            self.in_use[word] & bit != 0
        });
        likely.filter_map(|key| self.places.get(&key)).flatten().copied()
    }

    /// The first shelf whose cells are all given, and no fewer than the proposed ones. Else those become a new shelf.
    fn shelf_for(&mut self, values: &Values, proposed: Vec<u8>) -> usize {
        let all_given = |cells: &[u8]| cells.iter().fold(true, |all, &cell| all & (values[usize::from(cell)] != 0));
        self.shelves.iter().position(|cells| cells.len() >= proposed.len() && all_given(cells)).unwrap_or_else(|| {
            self.shelves.push(proposed);
            self.shelves.len() - 1
        })
    }

    fn bit_of(&self, key: u64) -> (usize, u64) {
        // Fibonacci hashing: the product's high bits depend on all of the key.
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((hash / 64) as usize & (self.in_use.len() - 1), 1 << (hash % 64))
    }
}

/// A grid of any size, with blanks after its end.
type Values = [u8; 256];

fn padded(puzzle: &Puzzle) -> Values {
    std::array::from_fn(|cell| puzzle.values().get(cell).copied().unwrap_or(0))
}

/// A shelf's number and then the values in its cells, as the digits of a number in base 32.
fn key(shelf: usize, cells: &[u8], values: &Values) -> u64 {
    cells.iter().fold(shelf as u64, |key, &cell| key << 5 | u64::from(values[usize::from(cell)]))
}

/// Cells for a new shelf. They lie far apart, because neighbours' digits depend on each other.
fn some_givens(values: &[u8]) -> Vec<u8> {
    let givens: Vec<usize> = (0..values.len()).filter(|&cell| values[cell] != 0).collect();
    let density = givens.len() as f64 / values.len() as f64;
    let count = (1..=MOST_CELLS.min(givens.len())).take_while(|&n| density.powi(n as i32) >= LEAST_CHANCE).count();
    (0..count).map(|step| givens[step * givens.len() / count] as u8).collect()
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
            let found: Vec<usize> = Index::new(&handouts).places_for(&read(&answer)).collect();
            for (place, line) in lines.iter().enumerate().filter(|(_, line)| line.len() == answer.len()) {
                let is_kept = line.chars().zip(answer.chars()).all(|(given, value)| given == '.' || given == value);
                prop_assert!(!is_kept || found.contains(&place));
            }
        }

        #[test]
        fn an_answer_is_compared_with_few_of_many_handouts(lines in prop::collection::vec("([1-9]|\\.){81}", 100)) {
            let handouts: Vec<Puzzle> = lines.iter().map(|line| puzzle(line, "9x9")).collect();
            prop_assert!((1..=3).contains(&Index::new(&handouts).places_for(&handouts[50]).count()));
        }
    }
}
