//! What a chain's size adds to its score.

/// For each number of tenths, the largest complexity that adds no more: 6, 8, 10, 14, 18, 26, 34, 50 and so on.
pub(super) fn ceilings() -> impl Iterator<Item = u32> {
    (0..56).map(|tenths| ((4 + tenths % 2 * 2) << (tenths / 2)) + 2)
}

pub fn tenths(complexity: u32) -> u8 {
    ceilings().take_while(|&ceiling| ceiling < complexity).count() as u8
}

/// The [`tenths`], summed in floating point as Explainer does.
pub(super) fn increment(complexity: u32) -> f64 {
    ceilings().take_while(|&ceiling| ceiling < complexity).fold(0.0, |sum, _| sum + 0.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_gains_a_tenth_each_time_it_grows_by_a_third_or_a_half() {
        assert!(ceilings().take(12).eq([6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194]));
        assert_eq!([4, 6, 7, 14, 15, 1026, u32::MAX].map(tenths), [0, 0, 1, 3, 4, 16, 56]);
    }
}
