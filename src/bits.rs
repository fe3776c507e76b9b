//! Sets that are kept as the bits of a number.

/// The numbers of the bits that are set, ascending.
#[inline(always)]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn set_bits_are_listed_from_the_lowest() {
        assert!(ones(1u64 << 63 | 0b101).eq([0, 2, 63]));
        assert_eq!(ones(0u16).next(), None);
    }
}
