//! Deduction: a sweep over the nine boxes, in every lane at once, with no branch and no shuffle.
//!
//! Locked candidates, and with them the rules for rows and columns, come free with the routes. What is left is
//! that a box's digits need a cell each.

use super::board::{Chute, FIRST_STACK, beside, chutes, in_two, line_of, stack_of, triads};
use crate::solve::lanes::{Digits, LaneSet, MAX_LANES, Vectors, but_lowest, each, lanes_where};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// Signs that a box cannot be filled.
pub(super) struct Faults<V> {
    /// Zero where a cell has no candidate.
    least_cell: V,
    /// Not zero where a triad must hold four digits. Without this sign, some sparse grids all but hang.
    crowded: V,
}

impl<V> Faults<V> {
    #[inline(always)]
    pub(super) fn none<S: Simd>(simd: S) -> Faults<V>
    where
        V: Digits<S>,
    {
        Faults { least_cell: V::splat(simd, u16::MAX), crowded: V::splat(simd, 0) }
    }

    #[inline(always)]
    pub(super) fn lanes<S: Simd>(self) -> V::Mask
    where
        V: Digits<S>,
    {
        self.least_cell.simd_eq(0) | self.crowded.simd_ne(0)
    }
}

/// Strikes out routes that no solution follows. Returns the lanes in which a box cannot be filled.
#[simd]
#[inline(never)]
pub(super) fn sweep<S: Simd>(simd: S, boards: &mut Vectors<S>) -> LaneSet {
    let mut faults = Faults::none(simd);
    let (bands, stacks) = chutes(boards).split_at_mut(FIRST_STACK);
    // The boxes of a diagonal share no chute, so the CPU can overlap them.
    for diagonal in 0..3 {
        for (number, band) in bands.iter_mut().enumerate() {
            narrow_box(simd, [band, &mut stacks[stack_of(number, diagonal)]], &mut faults);
        }
    }
    lanes_where::<S>(faults.lanes())
}

/// Narrows the box where a band and a stack cross, as if it lay on diagonal 0. Then renumbers their routes so that
/// the same code serves the next diagonal; after three, the numbers are back where they began.
#[inline(always)]
fn narrow_box<S: Simd>(simd: S, chutes: [&mut Chute<S>; 2], faults: &mut Faults<S::u16s>) {
    let lines = narrow_triads(simd, each!(way < 2 => triads::<S>(chutes[way], 0)), faults);
    each!(way < 2 => *chutes[way] = each!(route < 6 => {
        let line = line_of(route, 2);
        chutes[way][route / 3 * 3 + line] & lines[way][line]
    }));
}

/// Narrows the digits of a box's rows and of its columns.
#[inline(always)]
pub(super) fn narrow_triads<S: Simd, V: Digits<S>>(simd: S, lines: [[V; 3]; 2], faults: &mut Faults<V>) -> [[V; 3]; 2] {
    place_singles(simd, each!(way < 2 => close_full_triads(simd, lines[way], faults)), faults)
}

/// A triad that must hold three digits can hold no other.
#[inline(always)]
fn close_full_triads<S: Simd, V: Digits<S>>(simd: S, triads: [V; 3], faults: &mut Faults<V>) -> [V; 3] {
    each!(line < 3 => {
        let own = triads[line] & !beside(&triads, line);
        // Only the widest vectors count bits in one instruction.
        if S::u16s::LEN == MAX_LANES {
            let count = own.count_ones();
            faults.crowded |= count & !3;
            count.simd_eq(3).select(own, triads[line])
        } else {
            let past_two = but_lowest(but_lowest(own));
            faults.crowded |= but_lowest(past_two);
            own | past_two.simd_eq(0).select(triads[line], V::splat(simd, 0))
        }
    })
}

/// A digit with one row and one column takes that cell from all others (a hidden single), and a cell with one
/// candidate takes that digit from all other cells (a naked single). Two digits that need the same cell both vanish.
#[inline(always)]
fn place_singles<S: Simd, V: Digits<S>>(simd: S, [rows, columns]: [[V; 3]; 2], faults: &mut Faults<V>) -> [[V; 3]; 2] {
    let zero = V::splat(simd, 0);
    let roaming = in_two(rows) | in_two(columns);
    let (mut open, mut settled) = ([[zero; 3]; 2], [[zero; 3]; 2]);
    each!(i < 9 => {
        let lines = [i / 3, i % 3];
        let cell = rows[lines[0]] & columns[lines[1]];
        faults.least_cell = faults.least_cell.min(cell);
        let hidden = cell & !roaming;
        let free = hidden.simd_eq(0).select(cell, zero);
        let single = but_lowest(free | hidden).simd_eq(0).select(free | hidden, zero);
        each!(way < 2 => {
            open[way][lines[way]] |= free;
            settled[way][lines[way]] |= single;
        });
    });
    each!(way < 2 => each!(line < 3 => (open[way][line] | settled[way][line]) & !beside(&settled[way], line)))
}
