//! Seeded chance that never changes.
//!
//! A seed stands for the same puzzles in every release. ChaCha8's output is fixed by its specification, but a crate
//! is free to change how it turns that into ranges and shuffles, so those two are written here.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

/// One stream of random choices.
pub(crate) struct Random(ChaCha8Rng);

/// What a stream is for. Streams for different purposes have nothing in common, even with one seed.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// Making a puzzle. The number stands for the request.
    Puzzle(u64),
    /// Disguising a grid. The number is that of the copy.
    Disguise(u64),
    /// Spoiling a solution.
    Flaw,
    /// Finishing a puzzle that a setter has started.
    Start,
}

impl Random {
    /// The stream for the `index`th puzzle or record of a seed.
    pub fn new(seed: u64, purpose: Purpose, index: u64) -> Random {
        let words = match purpose {
            Purpose::Puzzle(request) => [seed, index, 0, request],
            Purpose::Disguise(copy) => [seed, index, 1, copy],
            Purpose::Flaw => [seed, index, 2, 0],
            Purpose::Start => [seed, index, 3, 0],
        };
        let mut key = [0; 32];
        key.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
        Random(ChaCha8Rng::from_seed(key))
    }

    /// Turns to another of the streams that share this one's key, before the first choice. The first is number 0.
    pub fn attempt(mut self, number: u64) -> Random {
        self.0.set_stream(number);
        self
    }

    /// A number from 0 up to but not including `bound`, each as likely as the next (Lemire's method).
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// One of the items, of which there must be some.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Puts the items in any order, each as likely as the next (Fisher and Yates's method).
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers below `N`, shuffled.
    #[inline]
    pub fn order<const N: usize>(&mut self) -> [usize; N] {
        let mut order = std::array::from_fn(|i| i);
        self.shuffle(&mut order);
        order
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{HashMap, HashSet};

    #[test]
    fn the_generator_is_chacha8_as_published() {
        // The first bytes of ChaCha8's key stream for the key and nonce of all zeros.
        let first = Random::new(0, Purpose::Puzzle(0), 0).0.next_u32();
        assert_eq!(first.to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f]);
    }

    #[test]
    fn the_seed_the_purpose_and_the_index_each_change_the_stream() {
        use Purpose::*;
        let keys = [(0, Puzzle(0), 0), (1, Puzzle(0), 0), (0, Puzzle(1), 0), (0, Disguise(0), 0), (0, Puzzle(0), 1)];
        let orders: HashSet<[usize; 20]> = keys.map(|(seed, why, i)| Random::new(seed, why, i).order()).into();
        assert_eq!(orders.len(), keys.len());
    }

    #[test]
    fn each_attempt_has_a_stream_of_its_own() {
        let order = |attempt| Random::new(1, Purpose::Puzzle(0), 0).attempt(attempt).order::<20>();
        assert!(order(0) != order(1) && order(1) == order(1));
    }

    #[test]
    fn every_order_of_three_is_about_as_likely_as_the_next() {
        let mut random = Random::new(1, Purpose::Puzzle(0), 0);
        let mut counts = HashMap::new();
        (0..60_000).for_each(|_| *counts.entry(random.order::<3>()).or_insert(0) += 1);
        assert!(counts.len() == 6 && counts.values().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
    }

    #[test]
    fn a_bound_that_does_not_divide_the_words_evenly_favours_no_number() {
        // Without redrawing, multiples of three would come up half of the time.
        let mut random = Random::new(1, Purpose::Puzzle(0), 0);
        let multiples = (0..9_000).filter(|_| random.below(3 << 30).is_multiple_of(3)).count();
        assert!((2_850..3_150).contains(&multiples), "{multiples}");
    }
}
