//! Fills cells that all see each other, where only their set of digits matters. It keeps a bit for every such set.

use crate::DigitSet;
use crate::bits::BitSet;
use crate::grid::Condition;
use std::array::from_fn;
use std::sync::OnceLock;

/// For each of the first six digits, the places in a word of the sets that lack it. The others choose the word.
const LACKING: [u64; 6] =
    [u64::MAX / 3, u64::MAX / 5, u64::MAX / 0x11, u64::MAX / 0x101, u64::MAX / 0x1_0001, u64::MAX / 0x1_0000_0001];

/// Of each cell's options, those that are in some way to meet a one-of constraint, or a sum whose weights are all 1 or
/// all -1. `WORDS` must leave room for every set of the options.
pub(super) fn usable<const WORDS: usize>(condition: &Condition, options: &[DigitSet]) -> Vec<DigitSet> {
    // What the cells before each one may hold, if the others are to complete a set.
    let mut wanted = vec![BitSet::<WORDS>::NONE; options.len() + 1];
    wanted[options.len()] = allowed(condition);
    for (at, digits) in options.iter().enumerate().rev() {
        wanted[at] =
            digits.iter().fold(BitSet::NONE, |all, digit| all | toggled::<_, false>(&wanted[at + 1], digit.index()));
    }
    let (mut held, mut usable) = (BitSet::NONE, options.to_vec());
    held.insert(0);
    for (digits, &wanted) in usable.iter_mut().zip(&wanted[1..]) {
        let before = std::mem::replace(&mut held, BitSet::NONE);
        for digit in digits.iter() {
            let after = toggled::<_, true>(&before, digit.index()) & wanted;
            held |= after;
            *digits -= if after.is_empty() { digit.into() } else { DigitSet::EMPTY };
        }
    }
    usable
}

/// The sets that meet the condition. For a sum they are of any size.
fn allowed<const WORDS: usize>(condition: &Condition) -> BitSet<WORDS> {
    static BY_SUM: [OnceLock<Box<BitSet<1024>>>; 137] = [const { OnceLock::new() }; _];
    let mut all = BitSet::NONE;
    if let Condition::OneOf(sets) = condition {
        sets.iter().map(|set| set.bits().into()).filter(|&it| it < 64 * WORDS).for_each(|it| _ = all.insert(it));
    } else if let Condition::Sum { weights, total } = condition
        && let Ok(sum @ ..137) = usize::try_from(total * weights[0])
    {
        let sets = BY_SUM[sum].get_or_init(|| {
            let (mut sets, digits) = (Box::new(BitSet::NONE), DigitSet::up_to(16));
            (1..=16)
                .flat_map(|size| digits.subsets_with_sum(size, sum))
                .for_each(|it| _ = sets.insert(it.bits().into()));
            sets
        });
        all.0.copy_from_slice(&sets.0[..WORDS]);
    }
    all
}

/// With `ADDS`, the sets that lack the digit with this index, with it added. Else those that have it, with it taken out.
#[inline(always)]
fn toggled<const WORDS: usize, const ADDS: bool>(sets: &BitSet<WORDS>, digit: usize) -> BitSet<WORDS> {
    let moved = |word: usize, bit: usize| if (word & bit != 0) == ADDS { sets.0[(word ^ bit) % WORDS] } else { 0 };
    BitSet(match digit {
        ..6 if ADDS => from_fn(|word| (sets.0[word] & LACKING[digit]) << (1 << digit)),
        ..6 => from_fn(|word| sets.0[word] >> (1 << digit) & LACKING[digit]),
        // With a constant, the compiler just moves words.
        6 => from_fn(|word| moved(word, 1)),
        7 => from_fn(|word| moved(word, 2)),
        8 => from_fn(|word| moved(word, 4)),
        _ => from_fn(|word| moved(word, 1 << (digit - 6))),
    })
}
