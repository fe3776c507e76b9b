//! The search behind naked sets, hidden sets and fish: n masks that have only n bits between them.

use crate::bits::ones;
use crate::logic::{Flow, GO_ON, Table, count};

/// The masks that can be part of a set of this size: those with two bits at least, and that many at most.
#[inline]
pub(super) fn eligible(masks: &impl Table<u16>, size: usize) -> u16 {
    (0..masks.as_ref().len()).fold(0, |chosen, i| chosen | u16::from((2..=size).contains(&count(masks[i]))) << i)
}

/// Visits each choice of `size` masks that have `size` bits between them, as (the choice, those bits).
#[inline]
pub(super) fn closed(masks: &impl Table<u16>, size: usize, mut visit: impl FnMut(u16, u16) -> Flow) -> Flow {
    let among = eligible(masks, size);
    if count(among) < size { GO_ON } else { extend(masks, among, size, [0, 0], size, &mut visit) }
}

/// Visits each way to add `more` of the masks in `among` to those that are `chosen`, so that their `union` has `size`
/// bits. It goes in ascending order of the choice's bits.
pub(super) fn extend(
    masks: &impl Table<u16>,
    among: u16,
    more: usize,
    [chosen, union]: [u16; 2],
    size: usize,
    visit: &mut dyn FnMut(u16, u16) -> Flow,
) -> Flow {
    if more == 0 {
        return if count(union) == size { visit(chosen, union) } else { GO_ON };
    }
    // The lowest few are needed for the rest of the choice.
    for highest in ones((1..more).fold(among, |left, _| left & left.wrapping_sub(1))) {
        let next = [chosen | 1 << highest, union | masks[highest]];
        // Most choices end here, and a call for each would cost more than all the rest.
        if count(next[1]) == size || more > 1 && count(next[1]) < size {
            extend(masks, among & ((1 << highest) - 1), more - 1, next, size, visit)?;
        }
    }
    GO_ON
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_search_finds_what_trying_every_choice_finds(
            masks in prop::array::uniform9((0..64u16, 0..64u16).prop_map(|(a, b)| a & b)),
            size in 2..=4usize,
        ) {
            let union = |choice: u16| ones(choice).fold(0, |union, i| union | masks[i]);
            let expected: Vec<(u16, u16)> = (0..512)
                .filter(|&choice| count(choice) == size && count(union(choice)) == size)
                .filter(|&choice| ones(choice).all(|i| count(masks[i]) >= 2))
                .map(|choice| (choice, union(choice)))
                .collect();
            let mut found = Vec::new();
            let _ = closed(&masks, size, |choice, union| {
                found.push((choice, union));
                GO_ON
            });
            prop_assert_eq!(found, expected);
        }
    }
}
