//! Guessing: judging every lane's board after a sweep, and splitting those on which deduction has run dry.
//!
//! A guess is about one digit in one chute: it follows its first route there, or it does not.

use super::board::{self, ALL, Chute, ROUTES, chutes, in_two};
use crate::solve::lanes::{LaneSet, Vectors, each, lanes_where};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// The spare word in which a board remembers its doubt, from one sweep to the next.
const DOUBT: usize = ROUTES;

/// A board is split once a sweep takes no more than this from its doubt. To wait for none wastes a sweep.
const STALL: u16 = 3;

/// Several times the sweeps that the hardest known puzzles take.
const PATIENCE: u64 = 8192;

/// What became of the boards. Those in none of these lanes go on as they are.
pub(super) struct Verdicts {
    pub(super) dead: LaneSet,
    pub(super) solved: LaneSet,
    pub(super) split: LaneSet,
}

/// What the routes of a board say about it.
struct Survey<S: Simd> {
    /// Roughly, how many routes have yet to be struck out; zero when no digit has a choice.
    doubt: S::u16s,
    /// The digits that have a route in every chute.
    routed: S::u16s,
    /// The best chute to guess in, and the best digits in it.
    chute: S::u16s,
    digits: S::u16s,
}

/// The chute to guess in first, once so many boards have been swept without a solution or a new puzzle.
///
/// A sparse grid can hide a small contradiction in a chute that the usual choice comes to last, so that it is found
/// again under millions of guesses that have no bearing on it. Few branches wait at any time, and the right chute
/// refutes each at once. So a search that gets nowhere tries each chute in turn, for longer and longer.
#[inline(always)]
pub(super) fn focus(fruitless: u64) -> Option<u16> {
    (fruitless >= PATIENCE).then(|| ((fruitless / (PATIENCE / 4)).isqrt() % 6) as u16)
}

/// Judges the boards in the `live` lanes, and calls all others dead. A board that is split keeps its guess, and the
/// other branch goes to the same lane of `rest`. So does a copy of a solved board.
#[simd]
#[inline(never)]
pub(super) fn judge<S: Simd>(
    simd: S,
    boards: &mut Vectors<S>,
    rest: &mut Vectors<S>,
    live: LaneSet,
    focus: Option<u16>,
) -> Verdicts {
    let survey = survey(simd, chutes(boards), focus);
    let mut live = live & lanes_where::<S>(survey.routed.simd_eq(ALL));
    let decided = survey.doubt.simd_eq(0);
    if live & lanes_where::<S>(decided) != 0 {
        live &= !with_an_empty_cell(simd, chutes(boards));
    }
    let stalled = !decided & (boards.as_flattened()[DOUBT] - survey.doubt).simd_le(STALL);
    boards.as_flattened_mut()[DOUBT] = survey.doubt;
    rest.as_flattened_mut()[DOUBT] = survey.doubt;

    let (solved, split) = (live & lanes_where::<S>(decided), live & lanes_where::<S>(stalled));
    if solved | split != 0 {
        let zero = S::u16s::splat(simd, 0);
        let digit = stalled.select(survey.digits & (zero - survey.digits), zero);
        for (number, (chute, rest)) in (0..).zip(chutes(boards).iter_mut().zip(chutes(rest))) {
            split_chute::<S>(chute, rest, survey.chute.simd_eq(number).select(digit, zero));
        }
    }
    Verdicts { dead: !live, solved, split }
}

/// The best guess is at a digit with two routes, in the chute with the least doubt: finishing one chute before
/// starting another meets contradictions soonest.
#[inline(always)]
fn survey<S: Simd>(simd: S, chutes: &[Chute<S>], focus: Option<u16>) -> Survey<S> {
    let zero = S::u16s::splat(simd, 0);
    let (mut total, mut routed, mut best, mut digits) = (zero, !zero, !zero, zero);
    for (number, &[a, b, c, d, e, f]) in (0..).zip(chutes) {
        // The digits with at least one route, two, three and four, from the counts in each half.
        let (one, two) = ([a | b | c, d | e | f], [in_two([a, b, c]), in_two([d, e, f])]);
        let two_or_more = two[0] | two[1] | one[0] & one[1];
        let three_or_more = two[0] & one[1] | two[1] & one[0] | a & b & c | d & e & f;
        let doubt = two_or_more.count_ones() + (three_or_more.count_ones() << 1) + (two[0] & two[1]).count_ones();
        total += doubt;
        routed &= one[0] | one[1];

        let pairs = two_or_more & !three_or_more;
        let no_pair = pairs.simd_eq(0);
        // The lowest rank wins. A finished chute wraps round to the highest.
        let out_of_focus = u16::from(focus != Some(number)) << 11;
        let rank = (doubt - 1) << 3 | no_pair.select(zero + (1 << 10), zero) | (out_of_focus | number);
        digits = rank.simd_lt(best).select(no_pair.select(two_or_more, pairs), digits);
        best = best.min(rank);
    }
    Survey { doubt: total, routed, chute: best & 7, digits }
}

/// A sweep can settle a box after it has passed it. This check is cheaper than one more sweep.
#[inline(always)]
fn with_an_empty_cell<S: Simd>(simd: S, chutes: &[Chute<S>]) -> LaneSet {
    let mut least = S::u16s::splat(simd, u16::MAX);
    for band in 0..3 {
        each!(diagonal < 3 => {
            let [a, b, c, d, e, f, g, h, i] = board::cells::<S>(chutes, band, diagonal);
            least = least.min(a.min(b).min(c).min(d.min(e).min(f)).min(g.min(h).min(i)));
        });
    }
    lanes_where::<S>(least.simd_eq(0))
}

/// Leaves the digit only its first route in `chute`, and only its other routes in `rest`.
#[inline(always)]
fn split_chute<S: Simd>(chute: &mut Chute<S>, rest: &mut Chute<S>, digit: S::u16s) {
    let mut unrouted = digit;
    for (route, other) in chute.iter_mut().zip(rest) {
        *other = *route & !unrouted;
        (*route, unrouted) = (*route & !(digit ^ unrouted), unrouted & !*route);
    }
}
