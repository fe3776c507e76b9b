//! Guessing: judging every lane's board after a sweep, and splitting those where deduction has run dry.

use super::board::{ALL, SIZE, chutes};
use super::lanes::{Dock, Vectors, each};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// The size of a solved board: one route for each digit in each chute.
const SOLVED: u16 = 6 * 9;

/// What became of each lane's board, as sets of lanes.
pub(super) struct Verdicts {
    pub(super) dead: u32,
    pub(super) solved: u32,
    pub(super) split: u32,
}

#[simd]
#[inline(never)]
pub(super) fn judge<S: Simd>(simd: S, boards: &mut Vectors<S>, rest: &mut Dock, live: u32, stall: u16) -> Verdicts {
    let zero = S::u16s::splat(simd, 0);
    let (mut size, mut routed, mut best, mut digits) = (zero, !zero, !zero, zero);
    for (chute, routes) in chutes(boards).iter().enumerate() {
        let (mut one, mut two, mut three, mut count) = (zero, zero, zero, zero);
        each!(route < 6 => {
            let x = routes[route];
            (one, two, three) = (one | x, two | one & x, three | two & x);
            count += x.count_ones();
        });
        size += count;
        routed &= one;
        let pairs = two & !three;
        let key = (count - 10) << 3 | chute as u16;
        let key = pairs.simd_eq(0).select(key | 0x400, key);
        digits = key.simd_lt(best).select(pairs.simd_eq(0).select(two, pairs), digits);
        best = best.min(key);
    }
    let live = live & routed.simd_eq(ALL).to_bitmask() as u32;
    let full = size.simd_eq(SOLVED);
    let gain = boards.as_flattened_mut()[SIZE] - size;
    let solved = live & (full & gain.simd_eq(0)).to_bitmask() as u32;
    let splits = !full & gain.simd_le(stall);
    let split = live & splits.to_bitmask() as u32;
    boards.as_flattened_mut()[SIZE] = size;
    if solved | split != 0 {
        let digit = splits.select(digits & (zero - digits), zero);
        let mut others = *boards;
        for (chute, (routes, others)) in chutes(boards).iter_mut().zip(chutes(&mut others)).enumerate() {
            let digit = (best & 7).simd_eq(chute as u16).select(digit, zero);
            let mut untaken = digit;
            for (route, other) in routes.iter_mut().zip(others) {
                *other = *route & !untaken;
                (*route, untaken) = (*route & !(digit ^ untaken), untaken & !*route);
            }
        }
        rest.store(simd, &others);
    }
    Verdicts { dead: !live, solved, split }
}
