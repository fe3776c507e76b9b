//! Remembering which classes have been seen.

use crate::grid::Puzzle;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// Up to 81 decimal digits, twelve to every five bytes.
type Packed = [u8; 34];

/// A table that grows holds its old and its new storage at once: 120 bytes a class. With many small tables only one
/// of them is in that state, and the others take 40 to 80 bytes a class.
const TABLES: usize = 64;

/// An exact set of canonical forms.
pub(crate) struct Classes {
    tables: [HashSet<Packed>; TABLES],
    table_hasher: RandomState,
}

impl Default for Classes {
    fn default() -> Classes {
        Classes { tables: std::array::from_fn(|_| HashSet::new()), table_hasher: RandomState::new() }
    }
}

impl Classes {
    /// Adds a canonical form, and tells whether it is new.
    pub fn insert(&mut self, canonical: &Puzzle) -> bool {
        let mut packed: Packed = [0; 34];
        for (bytes, values) in packed.chunks_mut(5).zip(canonical.values().chunks(12)) {
            let number = values.iter().fold(0, |number, &value| 10 * number + u64::from(value));
            bytes.copy_from_slice(&number.to_le_bytes()[..bytes.len()]);
        }
        // A smaller grid leaves the last byte free for the shape of its boxes, with a bit that no 9x9 sets.
        if let (None, Some((rows, columns))) = (canonical.classic(), canonical.rules().boxes()) {
            packed[33] = (0x80 | rows << 4 | columns) as u8;
        }
        self.tables[self.table_hasher.hash_one(packed) as usize % TABLES].insert(packed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Grid;
    use crate::canon::shuffled;
    use crate::samples::{PUZZLE, grid, rules};

    #[test]
    fn grids_that_differ_in_any_one_cell_are_told_apart_and_each_is_new_only_once() {
        let mut classes = Classes::default();
        for is_new in [true, false] {
            for (cell, value) in (0..81).flat_map(|cell| (0..9).map(move |value| (cell, value))) {
                let mut values = [9; 81];
                values[cell] = value;
                assert_eq!(classes.insert(&Grid::from_values(values).into()), is_new);
            }
        }
    }

    #[test]
    fn empty_grids_of_different_sizes_or_boxes_are_different_classes() {
        let mut classes = Classes::default();
        for is_new in [true, false] {
            for word in ["4x4", "6x6", "6x6+boxes:3x2", "9x9"] {
                assert_eq!(classes.insert(&Puzzle::empty(&rules(word))), is_new);
            }
        }
    }

    #[test]
    fn a_class_takes_at_most_100_bytes_even_while_a_table_grows() {
        // A table has eight slots for every seven entries that it can hold, and a control byte for each slot.
        let bytes = |table: &HashSet<Packed>| table.capacity() * 8 / 7 * (size_of::<Packed>() + 1);
        let mut classes = Classes::default();
        for count in 1..40_000 {
            assert!(classes.insert(&shuffled(&grid(PUZZLE), 0, count as u64, 0).into()));
            let sizes = classes.tables.iter().map(bytes);
            let peak = sizes.clone().sum::<usize>() + sizes.max().unwrap() / 2;
            assert!(count < 1_000 || peak <= 100 * count, "{peak} bytes for {count} classes");
        }
    }
}
